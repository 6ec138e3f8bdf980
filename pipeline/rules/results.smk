rule report:
    """Write the tables, figures and test predictions."""
    input:
        stages.inputs("report"),
    output:
        directory("reports/{study}"),
    params:
        command=stages.command("report"),
    threads: stages.threads("report")
    resources:
        mem_mb=4000,
        runtime=30,
        gpu=0,
    shell:
        "{params.command}"


rule track:
    """Log every run to MLflow."""
    input:
        stages.inputs("track"),
    output:
        directory("build/{study}/track"),
    params:
        command=stages.command("track"),
    threads: stages.threads("track")
    resources:
        mem_mb=3000,
        runtime=60,
        gpu=0,
    shell:
        "{params.command}"


rule register:
    """Log a bundle as an MLflow model."""
    input:
        stages.inputs("register"),
    output:
        directory("build/{study}/register/{name}"),
    params:
        command=stages.command("register"),
    threads: stages.threads("register")
    resources:
        mem_mb=2000,
        runtime=15,
        gpu=0,
    shell:
        "{params.command}"
