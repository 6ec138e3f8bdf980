rule tune:
    """Try a system's settings on a share of the training split."""
    input:
        stages.inputs("tune"),
    output:
        directory("build/{study}/tune/{name}"),
    params:
        command=stages.command("tune"),
    threads: stages.threads("tune")
    resources:
        mem_mb=4000,
        runtime=240,
        gpu=GPUS,
    shell:
        "{params.command}"


rule train:
    """Fit one system with one seed, and predict the held-out utterances."""
    input:
        stages.inputs("train"),
    output:
        directory("build/{study}/train/{name}/{seed}"),
    params:
        command=stages.command("train"),
    threads: stages.threads("train")
    resources:
        mem_mb=8000,
        runtime=480,
        gpu=GPUS,
    shell:
        "{params.command}"


rule ensemble:
    """Average several systems' predictions."""
    input:
        stages.inputs("ensemble"),
    output:
        directory("build/{study}/ensemble/{name}"),
    params:
        command=stages.command("ensemble"),
    threads: stages.threads("ensemble")
    resources:
        mem_mb=2000,
        runtime=15,
        gpu=0,
    shell:
        "{params.command}"


rule distil:
    """Train a student from its teacher."""
    input:
        stages.inputs("distil"),
    output:
        directory("build/{study}/distil/{name}/{seed}"),
    params:
        command=stages.command("distil"),
    threads: stages.threads("distil")
    resources:
        mem_mb=8000,
        runtime=480,
        gpu=GPUS,
    shell:
        "{params.command}"


rule select:
    """Build the ensemble that validation favours."""
    input:
        stages.inputs("select"),
    output:
        directory("build/{study}/select/{name}"),
    params:
        command=stages.command("select"),
    threads: stages.threads("select")
    resources:
        mem_mb=2000,
        runtime=15,
        gpu=0,
    shell:
        "{params.command}"


rule bundle:
    """Export a system for the tagger, and calibrate it."""
    input:
        stages.inputs("bundle"),
    output:
        directory("build/{study}/bundle/{name}"),
    params:
        command=stages.command("bundle"),
    threads: stages.threads("bundle")
    resources:
        mem_mb=4000,
        runtime=60,
        gpu=0,
    shell:
        "{params.command}"
