"""Export a system's first seed as a bundle, and calibrate it on the validation split."""

import json

from dialact.training.calibrated import write_calibrated
from pipeline.artifacts import Dataset
from pipeline.job import Job, run_stage
from pipeline.stages.saved_systems import load_system


def main(job: Job) -> None:
    name = str(job.address.name)
    spec, seed = job.study_param(f"bundles.{name}"), job.study_param("seeds")[0]
    data = Dataset.load(job.input("split"))
    system = load_system(job, spec["system"], seed, data.labels)
    step = "distil" if job.study_param(f"systems.{spec['system']}").get("teacher") else "train"
    commit = json.loads(job.address.at(step, spec["system"], seed).record.read_text())["commit"]
    validation = data.labelled("validation", [])
    temperature = write_calibrated(
        system, validation, job.folder, name=name, licence=spec["licence"], commit=commit
    ).temperature
    job.run.notes.update(temperature=temperature, bytes=sum(path.stat().st_size for path in job.folder.iterdir()))


if __name__ == "__main__":
    run_stage(main)
