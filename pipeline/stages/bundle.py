"""Export a system's first seed as a bundle, and calibrate it on the validation split."""

import json

import numpy as np

from dialact.bundle import Bundle
from dialact.dialogue.conditions import Condition
from dialact.evaluation.calibration import fit_temperature
from dialact.training.export import write_bundle
from dialact.training.finetuned import spoken_rows
from pipeline.artifacts import Dataset
from pipeline.job import Job, run_stage
from pipeline.stages.saved_systems import load_system

CALIBRATION = [Condition(view="plain"), Condition(view="asr"), Condition(view="tidy")]


def main(job: Job) -> None:
    name = str(job.address.name)
    spec, seed = job.study_param(f"bundles.{name}"), job.study_param("seeds")[0]
    data = Dataset.load(job.input("split"))
    system = load_system(job, spec["system"], seed, data.labels)
    step = "distil" if job.study_param(f"systems.{spec['system']}").get("teacher") else "train"
    commit = json.loads(job.address.at(step, spec["system"], seed).record.read_text())["commit"]
    manifest = write_bundle(system, job.folder, name=name, licence=spec["licence"], commit=commit)

    bundle, validation = Bundle.open(job.folder), data.labelled("validation", [])
    probabilities, acts = [], []
    for condition in CALIBRATION:
        talk = condition.apply(validation.talk, np.random.default_rng(0))
        spoken = spoken_rows(talk.texts)
        probabilities.append(bundle.predict(talk).probabilities[spoken])
        acts.append(validation.acts[spoken])
    temperature = round(fit_temperature(np.concatenate(probabilities), np.concatenate(acts)), 4)
    manifest.model_copy(update={"temperature": temperature}).write(job.folder)
    job.run.notes.update(temperature=temperature, bytes=sum(path.stat().st_size for path in job.folder.iterdir()))


if __name__ == "__main__":
    run_stage(main)
