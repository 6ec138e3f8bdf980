"""Fit one system with one seed, and predict the held-out utterances with the saved model."""

import shutil
import time

from pipeline.artifacts import MODEL, TRIALS, best_trial, save_prediction
from pipeline.job import Job, run_stage
from pipeline.stages.trainee import Trainee


def main(job: Job) -> None:
    trainee, trial = Trainee(job), {}
    data, features = trainee.data, trainee.features
    if trainee.spec.get("trials"):
        shutil.copyfile(job.input("tune", job.address.name) / TRIALS, job.folder / TRIALS)
        trial = best_trial(job.folder)
    block = trainee.block(trial)

    system = block.create(data.labels)
    system.fit(data.labelled("train", features), data.labelled("validation", features), trainee.run())
    system.save(job.folder / MODEL)

    saved = block.create(data.labels)
    saved.load(job.folder / MODEL)
    talk, started = data.talk(data.held_out, features), time.perf_counter()
    prediction = saved.predict(talk)
    job.run.notes["predicting_seconds"] = time.perf_counter() - started
    save_prediction(job.folder, prediction)


if __name__ == "__main__":
    run_stage(main)
