"""Turn every utterance into a vector."""

from dialact.dialogue.text import VIEWS
from dialact.features.store import write_features
from pipeline.artifacts import VECTORS, Dataset
from pipeline.job import Job, run_stage


def main(job: Job) -> None:
    block = job.block(f"features.{job.address.name}")
    resource = job.input(block.target.needs, block.config.resource) if block.target.needs else None
    texts = [VIEWS[block.config.view](text) for text in Dataset.load(job.input("split")).table["text"]]
    write_features(job.folder / VECTORS, len(texts), block.create(resource).encode(texts, job.run))


if __name__ == "__main__":
    run_stage(main)
