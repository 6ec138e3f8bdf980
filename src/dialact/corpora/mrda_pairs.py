"""MRDA's adjacency pairs: which earlier utterance each one answers, from the original rows in its archive."""

import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from pathlib import Path

import pandas as pd

from dialact.corpora import mrda
from dialact.corpora.base import PAIR_COLUMNS, Corpus
from dialact.dialogue import LabelSet
from dialact.downloads import fetch
from dialact.errors import DialactError
from dialact.run import Run
from dialact.settings import Settings

CONTENT_SHA256 = "1c6c9b2f24dbe063eec11391d778290de0de53e7ed4ffa47ee374dace62d39bf"

_ROWS = re.compile(r"(?P<top>.*mrda_archive)/database/(?P<name>\w+)\.dadb")
_SPEAKER, _PAIRS = 7, 10
# `9a` opens pair 9 and `9b` answers it. `9_a` is another pair, put in later. What follows the letter is not needed.
_PART = re.compile(r"(\d+_*)([ab])")
_MARKS = re.compile(r"==|\||@reject@")


class AdjacencyPairs(Corpus):
    class Config(Settings):
        url: str = mrda.Meetings.Config().url

    task = "pairs"
    labels = LabelSet(())

    def fetch(self, folder: Path, run: Run) -> None:
        fetch(folder / mrda.ARCHIVE, self.config.url, run.search, check_content=_check_content)

    def read(self, folder: Path) -> pd.DataFrame:
        return read_archive(folder / mrda.ARCHIVE)


def distances(marks: Iterable[str]) -> Iterator[int]:
    """How far back each row's first part is, or 0. Where that is several rows, the latest counts."""
    opened: dict[str, int] = {}
    for row, mark in enumerate(marks):
        parts = _PART.findall(mark)
        yield row - max((opened[pair] for pair, part in parts if part == "b" and pair in opened), default=row)
        opened |= {pair: row for pair, part in parts if part == "a"}


def read_archive(path: Path) -> pd.DataFrame:
    splits = mrda.read_archive(path).groupby("conversation")["split"].first()
    try:
        table = pd.DataFrame(_utterances(path, splits.to_dict()), columns=PAIR_COLUMNS)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, LookupError) as error:
        raise DialactError(f"its adjacency pairs cannot be read ({error!r}).") from None
    return table.sort_values("conversation", kind="stable", ignore_index=True)


def _check_content(path: Path) -> None:
    if mrda.content_hash(read_archive(path)) != CONTENT_SHA256:
        raise DialactError("its adjacency pairs or their text differ from the published corpus.")


def _utterances(path: Path, splits: dict[str, str]) -> Iterator[tuple[object, ...]]:
    with zipfile.ZipFile(path) as archive:
        for member in archive.namelist():
            if (meeting := _ROWS.fullmatch(member)) and (name := meeting["name"]) in splits:
                rows, texts = (
                    [line.split(",") for line in archive.read(file).decode().splitlines()]
                    for file in (member, f"{meeting['top']}/transcripts/{name}.trans")
                )
                back = distances(row[_PAIRS] for row in rows)
                for index, (row, text, distance) in enumerate(zip(rows, texts, back, strict=True)):
                    yield name, index, row[_SPEAKER], " ".join(_MARKS.sub(" ", text[1]).split()), distance, splits[name]
