"""Log a bundle as an MLflow model."""

from pipeline.job import Job
from pipeline.tracking.registry import register


def main(job: Job) -> None:
    (job.folder / "address.txt").write_text(register(job.input("bundle", job.name)) + "\n")
