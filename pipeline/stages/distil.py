"""Train a student from its teacher, with one seed."""

import numpy as np

from dialact.dialogue.conditions import Condition
from pipeline.artifacts import MODEL, Dataset, save_prediction
from pipeline.job import Job
from pipeline.stages.saved_systems import load_system


def main(job: Job) -> None:
    spec = job.study.systems[job.name]
    data = Dataset.load(job.input("split"))
    student = job.block(f"models.{spec.model}", spec.changes).create(data.labels)
    student.teacher = load_system(job, str(spec.teacher), job.address.seed, data.labels)
    student.fit(data.labelled("train", []), data.labelled("validation", []), job.resumable_run())
    student.save(job.folder / MODEL)
    # A student may never have seen the raw text.
    talk = Condition(view=student.config.validation_view).apply(data.talk(data.held_out, []), np.random.default_rng(0))
    save_prediction(job.folder, student.predict(talk))
