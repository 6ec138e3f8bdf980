"""Read the corpus into one table, and hold out conversations for validation."""

from dialact.corpora.base import hold_out
from dialact.downloads import sha256
from pipeline.artifacts import UTTERANCES, Dataset
from pipeline.job import Job


def main(job: Job) -> None:
    corpus = job.block(f"corpora.{job.study.corpus}").create()
    split = job.study.split
    shares = {"validation": split.validation, "unseen": split.unseen}
    Dataset(hold_out(corpus.read(job.input("download")), shares, split.seed), corpus.labels).save(job.folder)
    job.run.notes["data_hash"] = sha256(job.folder / UTTERANCES)
