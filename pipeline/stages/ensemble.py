"""Average the members' predicted probabilities, seed by seed."""

import numpy as np

from dialact.dialogue import Prediction
from pipeline.artifacts import load_prediction, save_prediction
from pipeline.job import Job, run_stage


def main(job: Job) -> None:
    members = job.study_param(f"ensembles.{job.address.name}")
    job.run.notes["members"] = members
    for seed in job.study_param("seeds"):
        probabilities = [load_prediction(job.input("train", name, seed)).probabilities for name in members]
        save_prediction(job.folder / str(seed), Prediction(np.mean(probabilities, axis=0)))


if __name__ == "__main__":
    run_stage(main)
