rule check:
    """Check params.yaml before any work is done."""
    input:
        stages.inputs("check"),
    output:
        directory("build/{study}/check"),
    params:
        command=stages.command("check"),
    threads: stages.threads("check")
    resources:
        mem_mb=1500,
        runtime=10,
        gpu=0,
    shell:
        "{params.command}"


rule download:
    """Get the corpus from a local folder or its address, and check it."""
    input:
        stages.inputs("download"),
    output:
        directory("build/{study}/download"),
    params:
        command=stages.command("download"),
    threads: stages.threads("download")
    resources:
        mem_mb=1500,
        runtime=30,
        gpu=0,
    shell:
        "{params.command}"


rule split:
    """Read the corpus into a table of training, validation and test utterances."""
    input:
        stages.inputs("split"),
    output:
        directory("build/{study}/split"),
    params:
        command=stages.command("split"),
    threads: stages.threads("split")
    resources:
        mem_mb=2000,
        runtime=15,
        gpu=0,
    shell:
        "{params.command}"


rule pairs:
    """Get a corpus of answers and what they answer, and turn its utterances into vectors."""
    input:
        stages.inputs("pairs"),
    output:
        directory("build/{study}/pairs/{name}"),
    params:
        command=stages.command("pairs"),
    threads: stages.threads("pairs")
    resources:
        mem_mb=3000,
        runtime=30,
        gpu=0,
    shell:
        "{params.command}"
