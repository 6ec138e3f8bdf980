"""The system that a `trial` or `train` stage fits, and what it learns from."""

from dataclasses import replace
from typing import Any

from dialact.run import Run
from pipeline.artifacts import Dataset
from pipeline.job import Job
from pipeline.study.sweep import Changes


class Trainee:
    def __init__(self, job: Job, name: str, trial: Changes) -> None:
        self.job, spec = job, job.study.learners[name].changed(trial)
        if name in job.study.systems:
            self.data = Dataset.load(job.input("split"))
            self.features = [job.input("features", feature) for feature in spec.features]
        else:
            self.features = [job.input("pairs", name)]
            self.data = Dataset.load(self.features[0])
        job.run.notes["features"] = "+".join(spec.features)
        self.block = job.block(f"models.{spec.model}", spec.changes)
        self.resource = job.resource(self.block)

    def run(self, *settings: Any) -> Run:
        """Its curves and notes are the job's."""
        return replace(self.job.resumable_run(*settings), resource=self.resource)
