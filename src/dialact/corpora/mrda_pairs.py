"""MRDA's adjacency pairs: which earlier utterance each one answers, from the original rows in its archive."""

import re
from collections.abc import Iterable, Iterator
from zipfile import ZipFile

import pandas as pd

from dialact.corpora import mrda
from dialact.corpora.archive import ArchivedCorpus, members
from dialact.corpora.base import PAIR_COLUMNS
from dialact.dialogue import LabelSet
from dialact.settings import Settings

CONTENT_SHA256 = "1c6c9b2f24dbe063eec11391d778290de0de53e7ed4ffa47ee374dace62d39bf"

_ROWS = r"mrda_archive/database/(?P<name>\w+)\.dadb"
_SPEAKER, _PAIRS = 7, 10
# `9a` opens pair 9 and `9b` answers it. `9_a` is another pair, put in later. What follows the letter is not needed.
_PART = re.compile(r"(\d+_*)([ab])")
_MARKS = re.compile(r"==|\||@reject@")


class AdjacencyPairs(ArchivedCorpus):
    class Config(Settings):
        url: str = mrda.Meetings.Config().url

    archive = mrda.ARCHIVE
    content_sha256 = CONTENT_SHA256
    terms = mrda.Meetings.terms
    task = "pairs"
    labels = LabelSet(())

    @classmethod
    def parse(cls, archive: ZipFile) -> pd.DataFrame:
        return pd.DataFrame(_utterances(archive), columns=PAIR_COLUMNS)


def distances(marks: Iterable[str]) -> Iterator[int]:
    """How far back each row's first part is, or 0. Where that is several rows, the latest counts."""
    opened: dict[str, int] = {}
    for row, mark in enumerate(marks):
        parts = _PART.findall(mark)
        yield row - max((opened[pair] for pair, part in parts if part == "b" and pair in opened), default=row)
        opened |= {pair: row for pair, part in parts if part == "a"}


def _utterances(archive: ZipFile) -> Iterator[tuple[object, ...]]:
    splits = mrda.Meetings.parse(archive).groupby("conversation")["split"].first()
    for meeting in members(archive, _ROWS):
        if (name := meeting["name"]) in splits:
            rows, texts = (
                [line.split(",") for line in archive.read(file).decode().splitlines()]
                for file in (
                    meeting.string,
                    meeting.string.replace(f"database/{name}.dadb", f"transcripts/{name}.trans"),
                )
            )
            back = distances(row[_PAIRS] for row in rows)
            for index, (row, text, distance) in enumerate(zip(rows, texts, back, strict=True)):
                yield name, index, row[_SPEAKER], " ".join(_MARKS.sub(" ", text[1]).split()), distance, splits[name]
