"""The system that a `tune` or `train` stage is named after, and what it learns from."""

from dataclasses import replace
from typing import Any

from dialact.run import Run
from dialact.settings import Block
from pipeline.artifacts import Dataset
from pipeline.job import Job
from pipeline.study.params_file import merged


class Trainee:
    def __init__(self, job: Job) -> None:
        self.job, name = job, job.address.name
        if name in job.study_param("systems"):
            self.spec = job.study_param(f"systems.{name}")
            self.data = Dataset.load(job.input("split"))
            self.features = [job.input("features", feature) for feature in self.spec.get("features", [])]
        else:
            self.spec = job.study_param(f"pointers.{name}")
            self.features = [job.input("pairs", name)]
            self.data = Dataset.load(self.features[0])
        block = self.block({})
        self.resource = job.input(block.target.needs, block.config.resource) if block.target.needs else None

    def block(self, trial: dict[str, Any]) -> Block:
        return self.job.block(f"models.{self.spec['model']}", merged(self.spec.get("with", {}), trial))

    def run(self) -> Run:
        """For the latest block. Its curves and notes are the job's."""
        return replace(self.job.resumable_run(), resource=self.resource)
