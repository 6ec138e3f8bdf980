rule report:
    """Write the tables, figures and test predictions."""
    input:
        stages.inputs("report"),
    output:
        directory("reports/{study}"),
    params:
        command=stages.command("report"),
    threads: stages.threads("report")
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
    shell:
        "{params.command}"
