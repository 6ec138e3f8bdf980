"""Measure the effect of removing each utterance from the test windows of a system's first seed."""

import numpy as np

from dialact.training.occlusion import removal_effects
from pipeline.artifacts import Dataset
from pipeline.job import Job, run_stage
from pipeline.stages.saved_systems import load_system


def main(job: Job) -> None:
    name, data = str(job.address.name), Dataset.load(job.input("split"))
    system = load_system(job, name, job.study_param("seeds")[0], data.labels)
    features = [job.input("features", feature) for feature in job.study_param(f"systems.{name}.features")]
    np.save(job.folder / "effects.npy", removal_effects(system, data.talk(data.part("test"), features)))


if __name__ == "__main__":
    run_stage(main)
