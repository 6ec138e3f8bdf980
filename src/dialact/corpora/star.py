"""STAR (Mosig et al., 2020): people typing to a person who plays an assistant. It has no act labels."""

import json
from collections.abc import Iterator
from zipfile import ZipFile

import pandas as pd

from dialact.corpora.archive import ArchivedCorpus, draw_splits, members
from dialact.corpora.base import COLUMNS, Terms
from dialact.corpora.sentences import sentences
from dialact.dialogue import LabelSet
from dialact.settings import Settings

# A quarter of the dialogues is more than is labelled.
_EVERY = 4
# The other events, such as searches and instructions, were not shown to the other party.
_SPEAKERS = {("User", "utter"): "user", ("Wizard", "utter"): "assistant", ("Wizard", "pick_suggestion"): "assistant"}


class Star(ArchivedCorpus):
    """A row is a sentence."""

    class Config(Settings):
        url: str = "https://github.com/RasaHQ/STAR/archive/3058975092cdd09798e4a3a9e4ae135755824545.zip"

    archive = "star.zip"
    content_sha256 = "bf04d3b5e8bcb94743dc5ef19d67e6d48df897358df33fa4c0bca6a7ad3b3e85"
    labels = LabelSet(())
    terms = Terms(
        "STAR", "Mosig et al., 2020", "MIT", "https://opensource.org/license/mit", commercial=True, share_alike=False
    )

    @classmethod
    def parse(cls, archive: ZipFile) -> pd.DataFrame:
        return pd.DataFrame(_rows(archive), columns=COLUMNS)


def _rows(archive: ZipFile) -> Iterator[tuple[object, ...]]:
    files = {file[1]: file.string for file in members(archive, r"dialogues/(\d+)\.json") if int(file[1]) % _EVERY == 0}
    splits = draw_splits(files, validation=0.1, test=0.1)
    for number, file in files.items():
        said = (
            (speaker, text)
            for event in json.loads(archive.read(file))["Events"]
            if (speaker := _SPEAKERS.get((event["Agent"], event["Action"])))
            for text in sentences(event["Text"])
        )
        for index, (speaker, text) in enumerate(said):
            yield number, index, speaker, text, None, splits[number]
