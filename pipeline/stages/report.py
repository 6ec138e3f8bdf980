"""Write the study's report."""

from pipeline.job import Job
from pipeline.reporting.results import Results
from pipeline.study.params import load_params


def main(job: Job) -> None:
    report = job.block(f"studies.{job.address.study}.report").create()
    report.write(Results(load_params(), job.address.study), job.folder)
