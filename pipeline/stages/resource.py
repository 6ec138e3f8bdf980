"""Learn a character model or word vectors from the training split, or fetch pre-trained ones."""

from pipeline.artifacts import Dataset
from pipeline.job import Job


def main(job: Job) -> None:
    resource = job.block(f"resources.{job.name}").create()
    texts = Dataset.load(job.input("split")).part("train")["text"].tolist()
    resource.make(job.folder, texts, job.resumable_run())
