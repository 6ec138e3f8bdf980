"""Write the study's report."""

from pipeline.job import Job, run_stage
from pipeline.reporting.results import Results
from pipeline.study.params import load_params


def main(job: Job) -> None:
    report = job.block(f"studies.{job.address.study}.report").create()
    report.write(Results(load_params(), job.address.study), job.folder)


if __name__ == "__main__":
    run_stage(main)
