"""Get a checked copy of the study's corpus."""

from pipeline.job import Job, run_stage


def main(job: Job) -> None:
    job.block(f"corpora.{job.study_param('corpus')}").create().fetch(job.folder, job.run)


if __name__ == "__main__":
    run_stage(main)
