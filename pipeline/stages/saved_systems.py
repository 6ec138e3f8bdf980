"""Opening a system that an earlier stage trained."""

from typing import Any

from dialact.dialogue import LabelSet
from dialact.settings import Block
from pipeline.artifacts import MODEL, best_trial
from pipeline.job import Job
from pipeline.study.design import SystemSpec


def trained_spec(job: Job, name: str, seed: int | None) -> SystemSpec:
    """The system as it was trained: with its best trial's changes, if it was tuned."""
    spec = job.study.systems[name]
    return spec.changed(best_trial(job.address.at(spec.step, name, seed).folder)) if spec.candidates else spec


def load_system(job: Job, name: str, seed: int | None, labels: LabelSet) -> Any:
    spec = trained_spec(job, name, seed)
    system = job.parsed(Block, f"models.{spec.model}", spec.changes).create(labels)
    system.load(job.input(spec.step, name, seed) / MODEL)
    return system
