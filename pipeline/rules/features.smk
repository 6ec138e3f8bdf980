rule char_model:
    """Train or fetch a byte-level mLSTM."""
    input:
        stages.inputs("char_model"),
    output:
        directory("build/{study}/char_model/{name}"),
    params:
        command=stages.command("char_model"),
    threads: stages.threads("char_model")
    resources:
        mem_mb=4000,
        runtime=120,
        gpu=GPUS,
    shell:
        "{params.command}"


rule char_features:
    """Pool the mLSTM's states over each utterance."""
    input:
        stages.inputs("features"),
    output:
        directory("build/{study}/features/{name}"),
    wildcard_constraints:
        name=stages.features_made_by("char_features"),
    params:
        command=stages.command("features"),
    threads: stages.threads("features")
    resources:
        mem_mb=6000,
        runtime=1440,
        gpu=GPUS,
    shell:
        "{params.command}"


rule word_vectors:
    """Learn or fetch word vectors."""
    input:
        stages.inputs("word_vectors"),
    output:
        directory("build/{study}/word_vectors/{name}"),
    params:
        command=stages.command("word_vectors"),
    threads: stages.threads("word_vectors")
    resources:
        mem_mb=4000,
        runtime=60,
        gpu=0,
    shell:
        "{params.command}"


rule word_features:
    """Average the word vectors of each utterance."""
    input:
        stages.inputs("features"),
    output:
        directory("build/{study}/features/{name}"),
    wildcard_constraints:
        name=stages.features_made_by("word_features"),
    params:
        command=stages.command("features"),
    threads: stages.threads("features")
    resources:
        mem_mb=3000,
        runtime=30,
        gpu=0,
    shell:
        "{params.command}"


rule encoder_features:
    """Average a frozen transformer's states over each utterance."""
    input:
        stages.inputs("features"),
    output:
        directory("build/{study}/features/{name}"),
    wildcard_constraints:
        name=stages.features_made_by("encoder_features"),
    params:
        command=stages.command("features"),
    threads: stages.threads("features")
    resources:
        mem_mb=4000,
        runtime=240,
        gpu=GPUS,
    shell:
        "{params.command}"
