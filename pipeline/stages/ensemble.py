"""Average the members' predicted probabilities, seed by seed."""

import numpy as np

from dialact.dialogue import Prediction
from pipeline.artifacts import load_prediction, save_prediction
from pipeline.job import Job


def main(job: Job) -> None:
    members = job.study.ensembles[job.name]
    job.run.notes["members"] = members
    for seed in job.study.seeds:
        probabilities = [load_prediction(job.input("train", name, seed)).probabilities for name in members]
        save_prediction(job.folder / str(seed), Prediction(np.mean(probabilities, axis=0)))
