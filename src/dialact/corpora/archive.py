"""A corpus that comes as a zip archive. It is checked by the rows read from it, so a repacked copy is accepted."""

import csv
import hashlib
import io
import re
import zlib
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import ClassVar
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

import pandas as pd

from dialact.corpora.base import Corpus
from dialact.downloads import fetch
from dialact.errors import DialactError
from dialact.run import Run

# What corpora call their splits.
SPLITS = {"train": "train", "dev": "validation", "val": "validation", "test": "test"}


class ArchivedCorpus(Corpus):
    """Its `Config` has the `url` of the archive."""

    archive: ClassVar[str]
    content_sha256: ClassVar[str]

    @classmethod
    @abstractmethod
    def parse(cls, archive: ZipFile) -> pd.DataFrame:
        """The utterances, each conversation's in spoken order."""

    def fetch(self, folder: Path, run: Run) -> None:
        fetch(folder / self.archive, self.config.url, run.search, check_content=self.check_content)

    def read(self, folder: Path) -> pd.DataFrame:
        return self.read_archive(folder / self.archive)

    @classmethod
    def read_archive(cls, path: Path) -> pd.DataFrame:
        try:
            with ZipFile(path) as archive:
                table = cls.parse(archive)
        except (BadZipFile, zlib.error, EOFError, csv.Error, ParseError, ValueError, LookupError, TypeError) as error:
            raise DialactError(f"it cannot be read as {cls.archive} ({error!r}).") from None
        return table.sort_values("conversation", kind="stable", ignore_index=True)

    @classmethod
    def check_content(cls, path: Path) -> None:
        if content_hash(cls.read_archive(path)) != cls.content_sha256:
            raise DialactError("its conversations, text or labels differ from the published corpus.")


def content_hash(table: pd.DataFrame) -> str:
    rows = table.astype(object).to_numpy(na_value="").tolist()
    return hashlib.sha256("".join("\t".join(map(str, row)) + "\n" for row in rows).encode()).hexdigest()


def members(archive: ZipFile, pattern: str) -> Iterator[re.Match[str]]:
    """The members whose path ends in `pattern`, below any top folder. A match's `string` is the whole path."""
    path = re.compile(rf"(?!__MACOSX/)(?:.*/)?{pattern}")
    return filter(None, map(path.fullmatch, sorted(archive.namelist())))


def read_tsv(archive: ZipFile, member: str) -> Iterator[dict[str, str]]:
    return csv.DictReader(io.StringIO(archive.read(member).decode(), newline=""), delimiter="\t", restval="")


def draw_splits(keys: Iterable[str], *, validation: float, test: float) -> dict[str, str]:
    """A split for each key. They are shuffled by their hashes, which no library's release can change."""
    shuffled = sorted(set(keys), key=lambda key: hashlib.sha256(key.encode()).digest())
    held_out = ["validation"] * round(validation * len(shuffled)) + ["test"] * round(test * len(shuffled))
    return dict.fromkeys(shuffled, "train") | dict(zip(shuffled, held_out, strict=False))
