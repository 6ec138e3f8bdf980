rule probe:
    """Predict under another view, other speakers or word errors."""
    input:
        stages.inputs("probe"),
    output:
        directory("build/{study}/probe/{name}"),
    params:
        command=stages.command("probe"),
    threads: stages.threads("probe")
    resources:
        mem_mb=4000,
        runtime=60,
        gpu=GPUS,
    shell:
        "{params.command}"


rule segment:
    """Score a bundle's splitting of turns."""
    input:
        stages.inputs("segment"),
    output:
        directory("build/{study}/segment/{name}"),
    params:
        command=stages.command("segment"),
    threads: stages.threads("segment")
    resources:
        mem_mb=2000,
        runtime=30,
        gpu=0,
    shell:
        "{params.command}"


rule occlude:
    """Measure the effect of removing each utterance of a window."""
    input:
        stages.inputs("occlude"),
    output:
        directory("build/{study}/occlude/{name}"),
    params:
        command=stages.command("occlude"),
    threads: stages.threads("occlude")
    resources:
        mem_mb=3000,
        runtime=30,
        gpu=GPUS,
    shell:
        "{params.command}"
