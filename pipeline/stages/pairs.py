"""Get a pointer's corpus of pairs, and turn its utterances into vectors with the study's own resource."""

from dialact.dialogue.text import VIEWS
from dialact.features.store import write_features
from pipeline.artifacts import VECTORS, Dataset
from pipeline.job import Job


def main(job: Job) -> None:
    spec = job.study.pointers[job.name]
    corpus = job.block(f"corpora.{spec.corpus}").create()
    corpus.fetch(job.folder, job.run)
    table = corpus.read(job.folder)
    Dataset(table, corpus.labels).save(job.folder)

    block = job.block(f"features.{spec.features[0]}")
    resource = job.resource(block)
    texts = [VIEWS[block.config.view](text) for text in table["text"]]
    write_features(job.folder / VECTORS, len(texts), block.create(resource).encode(texts, job.run))
