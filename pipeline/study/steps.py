"""The steps that make each kind of resource and of features, and the script that each step runs."""

from dialact.features.resources import CharacterModel, WordVectors

RESOURCE_STEPS: dict[type, str] = {CharacterModel: "char_model", WordVectors: "word_vectors"}
# By the resource that they read. They share the step `features`, and differ in what they ask of a cluster.
FEATURE_RULES: dict[type | None, str] = {
    CharacterModel: "char_features",
    WordVectors: "word_features",
    None: "encoder_features",
}


def script(step: str) -> str:
    """The module whose `main` does the step's work."""
    return f"pipeline.stages.{'resource' if step in RESOURCE_STEPS.values() else step}"
