"""Gather the scores of a system's trials, for `train` to take the best."""

import json

from pipeline.artifacts import TRIALS, best_trial, read_trials
from pipeline.job import Job


def main(job: Job) -> None:
    trials = [trial for name in job.study.trials_of(job.name) for trial in read_trials(job.input("trial", name))]
    (job.folder / TRIALS).write_text(json.dumps(trials, indent=1))
    job.run.notes["winner"] = best_trial(job.folder)
