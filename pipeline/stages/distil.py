"""Train a student from its teacher, with one seed."""

import numpy as np

from dialact.dialogue.conditions import Condition
from pipeline.artifacts import MODEL, Dataset, save_prediction
from pipeline.job import Job, run_stage
from pipeline.stages.saved_systems import load_system


def main(job: Job) -> None:
    spec = job.study_param(f"systems.{job.address.name}")
    data = Dataset.load(job.input("split"))
    student = job.block(f"models.{spec['model']}", spec.get("with")).create(data.labels)
    student.teacher = load_system(job, spec["teacher"], job.address.seed, data.labels)
    student.fit(data.labelled("train", []), data.labelled("validation", []), job.resumable_run())
    student.save(job.folder / MODEL)
    # A student may never have seen the raw text.
    talk = Condition(view=student.config.validation_view).apply(data.talk(data.held_out, []), np.random.default_rng(0))
    save_prediction(job.folder, student.predict(talk))


if __name__ == "__main__":
    run_stage(main)
