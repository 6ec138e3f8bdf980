"""The AMI Meeting Parallel Corpus (Rikters et al., 2020): ten AMI meetings, translated into Japanese."""

import json
import re
from collections.abc import Iterator
from typing import Literal
from zipfile import ZipFile

import pandas as pd

from dialact.corpora.archive import members
from dialact.corpora.licences import cc_by_sa
from dialact.corpora.parallel import PARALLEL_COLUMNS, ParallelCorpus, parallel_rows
from dialact.corpora.rows import Row
from dialact.settings import Settings

# AMI's own split, whatever file a meeting is in, so that none is held out here and trained on there.
_VALIDATION = {"ES2003a", "IS1008c", "TS3004a", "TS3006a"}
# Marks around repeated words, and between spelt-out letters.
_MARKS = re.compile("[≪≫_]")


class AmiJapanese(ParallelCorpus):
    """A row is the corpus's own sentence. It has no test split and no act labels."""

    class Config(Settings):
        url: str = (
            "https://github.com/tsuruoka-lab/AMI-Meeting-Parallel-Corpus"
            "/archive/3f72877bf50b8ca83df79eb8d729e2dd5d79bea5.zip"
        )
        language: Literal["en", "ja"] = "en"

    archive = "ami_ja.zip"
    content_sha256 = "1fa9efab3b87a5b9c878328814c74697199d4d34353218422c1af752daaf79f8"
    # Its licence file is CC BY 4.0, but its README says ShareAlike. This is the stricter.
    terms = cc_by_sa("AMI Meeting Parallel Corpus", "Rikters et al., 2020")

    @classmethod
    def parse(cls, archive: ZipFile) -> pd.DataFrame:
        return pd.DataFrame(_rows(archive), columns=PARALLEL_COLUMNS)


def _rows(archive: ZipFile) -> Iterator[Row]:
    for file in members(archive, r"(?:dev|test)\.json"):
        for meeting in json.loads(archive.read(file.string)):
            turns = (
                (said["en_speaker"], {language: [_plain(said[f"{language}_sentence"])] for language in ("en", "ja")})
                for said in meeting["conversation"]
            )
            yield from parallel_rows(meeting["id"], turns, "validation" if meeting["id"] in _VALIDATION else "train")


def _plain(sentence: str) -> str:
    return " ".join(_MARKS.sub("", sentence).split())
