"""Learn a character model or word vectors from the training split, or fetch pre-trained ones."""

from pipeline.artifacts import Dataset
from pipeline.job import Job, run_stage


def main(job: Job) -> None:
    resource = job.block(f"resources.{job.address.name}").create()
    texts = Dataset.load(job.input("split")).part("train")["text"].tolist()
    resource.make(job.folder, texts, job.resumable_run())


if __name__ == "__main__":
    run_stage(main)
