"""Turn every utterance into a vector."""

from dialact.dialogue.text import VIEWS
from dialact.features.store import write_features
from pipeline.artifacts import VECTORS, Dataset
from pipeline.job import Job


def main(job: Job) -> None:
    block = job.block(f"features.{job.name}")
    resource = job.resource(block)
    texts = [VIEWS[block.config.view](text) for text in Dataset.load(job.input("split")).table["text"]]
    write_features(job.folder / VECTORS, len(texts), block.create(resource).encode(texts, job.run))
