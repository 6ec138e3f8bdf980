rule train:
    """Fit one system with one seed, and predict the held-out utterances."""
    input:
        stages.inputs("train"),
    output:
        directory("build/{study}/train/{name}/{seed}"),
    params:
        command=stages.command("train"),
    threads: stages.threads("train")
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
    shell:
        "{params.command}"
