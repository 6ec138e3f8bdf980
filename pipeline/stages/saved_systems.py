"""Opening a system that an earlier stage trained."""

from typing import Any

from dialact.dialogue import LabelSet
from dialact.settings import Block
from pipeline.artifacts import MODEL, best_trial
from pipeline.job import Job
from pipeline.study.params_file import merged


def load_system(job: Job, name: str, seed: int | None, labels: LabelSet) -> Any:
    spec = job.study_param(f"systems.{name}")
    folder = job.input("distil" if spec.get("teacher") else "train", name, seed)
    changes = merged(spec.get("with", {}), best_trial(folder) if spec.get("trials") else {})
    system = Block.model_validate(merged(job.param(f"models.{spec['model']}"), changes)).create(labels)
    system.load(folder / MODEL)
    return system
