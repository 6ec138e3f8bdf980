"""Train a student from its teacher, with one seed."""

import numpy as np

from dialact.dialogue.conditions import Condition
from pipeline.artifacts import MODEL, save_prediction
from pipeline.job import Job
from pipeline.stages.saved_systems import load_system
from pipeline.stages.trainee import Trainee


def main(job: Job) -> None:
    trainee = Trainee(job, job.name, {})
    data = trainee.data
    student = trainee.block.create(data.labels)
    student.teacher = load_system(job, str(job.study.systems[job.name].teacher), job.address.seed, data.labels)
    student.fit(trainee.learning_from(data.part("train")), data.labelled("validation", []), trainee.run())
    student.save(job.folder / MODEL)
    # A student may never have seen the raw text.
    talk = Condition(view=student.config.validation_view).apply(data.talk(data.held_out, []), np.random.default_rng(0))
    save_prediction(job.folder, student.predict(talk))
