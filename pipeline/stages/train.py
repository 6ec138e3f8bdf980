"""Fit one system with one seed, and predict the held-out utterances with the saved model."""

from pipeline.artifacts import MODEL, Dataset, save_prediction
from pipeline.job import Job, run_stage


def main(job: Job) -> None:
    spec = job.study_param(f"systems.{job.address.name}")
    block = job.block(f"models.{spec['model']}", spec.get("with"))
    data = Dataset.load(job.input("split"))
    features = [job.input("features", name) for name in spec.get("features", [])]

    system = block.create(data.labels)
    system.fit(data.labelled("train", features), data.labelled("validation", features), job.resumable_run())
    system.save(job.folder / MODEL)

    saved = block.create(data.labels)
    saved.load(job.folder / MODEL)
    save_prediction(job.folder, saved.predict(data.talk(data.held_out, features)))


if __name__ == "__main__":
    run_stage(main)
