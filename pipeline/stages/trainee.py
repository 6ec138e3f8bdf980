"""The system that a `trial`, `train` or `distil` stage fits, and what it learns from."""

from dataclasses import replace
from typing import Any

import pandas as pd

from dialact.dialogue import LabelledTalk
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
        self.extra = Dataset.load(job.input("extra", spec.extra)).table if spec.extra else None
        job.run.notes["features"] = "+".join(spec.features)
        self.block = job.block(f"models.{spec.model}", spec.changes)
        self.resource = job.resource(self.block)

    def learning_from(self, rows: pd.DataFrame) -> LabelledTalk:
        """These rows of the study's corpus, which is a source under its own name, and then the extra ones."""
        if self.extra is not None:
            allowed = [[] if pd.isna(act) else [act] for act in rows["act"]]
            rows = pd.concat([rows.assign(allowed=allowed, source=self.job.study.corpus, single=1), self.extra])
        return self.data.labelled_rows(rows, self.features)

    def run(self, *settings: Any) -> Run:
        """Its curves and notes are the job's."""
        return replace(self.job.resumable_run(*settings), resource=self.resource)
