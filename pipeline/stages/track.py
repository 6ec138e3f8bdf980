"""Log the study's runs to MLflow."""

from pipeline.job import Job
from pipeline.reporting.results import Results
from pipeline.study.params import load_params
from pipeline.tracking.finished_runs import log_study


def main(job: Job) -> None:
    names = log_study(Results(load_params(), job.address.study))
    (job.folder / "runs.txt").write_text("".join(f"{name}\n" for name in names))
