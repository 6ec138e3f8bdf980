"""Log a bundle as an MLflow model."""

from pipeline.job import Job, run_stage
from pipeline.tracking.registry import register


def main(job: Job) -> None:
    (job.folder / "address.txt").write_text(register(job.input("bundle", job.address.name)) + "\n")


if __name__ == "__main__":
    run_stage(main)
