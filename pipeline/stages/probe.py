"""Predict the held-out utterances under a condition: another view, other speakers, or word errors."""

import numpy as np

from dialact.bundle import Bundle
from dialact.dialogue.conditions import Condition
from pipeline.artifacts import Dataset, save_prediction
from pipeline.job import Job, run_stage
from pipeline.stages.saved_systems import load_system


def main(job: Job) -> None:
    spec = dict(job.study_param(f"probes.{job.address.name}"))
    source, seed = spec.pop("of"), job.study_param("seeds")[0]
    data = Dataset.load(job.input("split"))
    if source in job.study_param("systems"):
        system = load_system(job, source, seed, data.labels)
    else:
        system = Bundle.open(job.input("bundle", source))
    condition = Condition(**spec)
    job.run.notes.update(of=source, **condition.model_dump())
    talk = condition.apply(data.talk(data.held_out, []), np.random.default_rng(0))
    save_prediction(job.folder / str(seed), system.predict(talk))


if __name__ == "__main__":
    run_stage(main)
