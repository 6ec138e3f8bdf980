"""Get a checked copy of the study's corpus."""

from pipeline.job import Job


def main(job: Job) -> None:
    job.block(f"corpora.{job.study.corpus}").create().fetch(job.folder, job.run)
