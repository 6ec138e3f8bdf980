"""Pre-trained word vectors, such as ConceptNet Numberbatch, from any word2vec text file."""

import logging
from collections.abc import Sequence
from pathlib import Path

from dialact.downloads import fetch, sha256
from dialact.features.resources import WordVectors
from dialact.features.word2vec import read_vectors
from dialact.run import Run

log = logging.getLogger(__name__)


class WordVectorFile(WordVectors):
    class Config(WordVectors.Config):
        file: str
        url: str | None = None
        sha256: str | None = None

    def make(self, folder: Path, training_texts: Sequence[str], run: Run) -> None:
        file = Path(self.config.file)
        path = folder / file.name
        search = [file.parent] if file.is_file() else run.search
        expected = self.config.sha256
        # With no published checksum, later copies are held to the first one seen.
        record = run.cache / f"{file.name}.sha256" if run.cache and self.config.url else None
        if not expected and record and record.exists():
            log.info("Expecting the hash recorded in %s; delete that file to accept another", record)
            expected = record.read_text().strip()
        fetch(path, self.config.url, search, expected_hash=expected)
        read_vectors(path, wanted=())
        run.notes["sha256"] = sha256(path)
        if record:
            record.write_text(run.notes["sha256"] + "\n")
