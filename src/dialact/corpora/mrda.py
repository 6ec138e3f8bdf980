"""The ICSI Meeting Recorder Dialog Act corpus (Shriberg et al., 2004), in Nathan Duran's distribution."""

import hashlib
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import pandas as pd

from dialact.corpora.base import COLUMNS, Corpus
from dialact.dialogue import Act, LabelSet
from dialact.downloads import fetch
from dialact.errors import DialactError
from dialact.run import Run
from dialact.settings import Settings

ARCHIVE = "mrda.zip"
# Published scores use 51 / 11 / 11 meetings, without these.
UNUSED_MEETINGS = ("Bmr013", "Bmr018")
# No hash of the archive is published. This one is of the rows that are read from it.
CONTENT_SHA256 = "5f499bcfc3525439e0801ada0b56471e109e3073fff2d16c13e93d1ffb77b11c"

_MEETING = re.compile(r"(?:.*/)?mrda_data/(?P<split>train|val|test)/(?P<name>\w+)\.txt")

_BASIC = (
    Act("S", "Statement", "statement"),
    Act("B", "Backchannel", "backchannel"),
    Act("D", "Disruption", "other"),
    Act("F", "Taking or holding the floor", "other"),
    Act("Q", "Question", "question"),
)
_GENERAL = (
    Act("s", "Statement", "statement"),
    Act("b", "Backchannel", "backchannel"),
    Act("fh", "Holding the floor", "other"),
    Act("qy", "Yes-no question", "question"),
    Act("%", "Abandoned or uninterpretable", "other"),
    Act("fg", "Taking the floor", "other"),
    Act("qw", "Wh-question", "question"),
    Act("h", "Hold before an answer", "other"),
    Act("qrr", "Or-clause", "question"),
    Act("qh", "Rhetorical question", "question"),
    Act("qr", "Or-question", "question"),
    Act("qo", "Open question", "question"),
)
_SPECIFIC = {
    "statement": {
        "df": "Defence or explanation",
        "e": "Elaboration",
        "rt": "Rising tone",
        "j": "Joke",
        "t": "About the task",
        "tc": "Change of topic",
        "r": "Repetition of oneself",
        "bsc": "Correction of oneself",
        "bc": "Correction of another",
    },
    "backchannel": {
        "bk": "Acknowledgement",
        "ba": "Appreciation",
        "2": "Completion of another's utterance",
        "m": "Repetition of another",
        "bh": "Backchannel as a question",
        "bs": "Summary",
    },
    "question": {
        "bu": "Check of understanding",
        "d": "Declarative question",
        "br": "Signal of not understanding",
        "f": "Check that others follow",
        "g": "Tag question",
    },
    "answer": {"na": "Affirmative answer without yes", "ng": "Negative answer without no", "no": "Other answer"},
    "agreement": {"aa": "Agreement", "aap": "Partial agreement", "am": "Maybe"},
    "disagreement": {"ar": "Rejection", "arp": "Partial rejection", "nd": "Dispreferred answer"},
    "directive": {"co": "Command", "cs": "Suggestion"},
    "offer": {"cc": "Commitment"},
    "social": {"bd": "Downplayer", "fa": "Apology", "ft": "Thanks", "by": "Sympathy", "fw": "Welcome"},
    "other": {"fe": "Exclamation", "t1": "Self-talk", "t3": "Talk to a third party"},
}
_FULL = (*_GENERAL, *(Act(code, name, group) for group, acts in _SPECIFIC.items() for code, name in acts.items()))
LABEL_SETS = {"basic": LabelSet(_BASIC), "general": LabelSet(_GENERAL), "full": LabelSet(_FULL)}


class Meetings(Corpus):
    class Config(Settings):
        labels: Literal["basic", "general", "full"] = "basic"
        url: str = "https://github.com/NathanDuran/MRDA-Corpus/archive/58006b32d4e36ca518e365899924cd56035466a2.zip"

    has_validation = True

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.labels = LABEL_SETS[config.labels]

    def fetch(self, folder: Path, run: Run) -> None:
        fetch(folder / ARCHIVE, self.config.url, run.search, check_content=_check_content)

    def read(self, folder: Path) -> pd.DataFrame:
        return read_archive(folder / ARCHIVE).rename(columns={self.config.labels: "act"})[COLUMNS]


def read_archive(path: Path) -> pd.DataFrame:
    """The utterances, with a column for each label set."""
    try:
        table = pd.DataFrame(
            _utterances(path), columns=["conversation", "index", "split", "speaker", "text", *LABEL_SETS]
        )
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError) as error:
        raise DialactError(f"it cannot be read as the MRDA archive ({error!r}).") from None
    return table.sort_values("conversation", kind="stable", ignore_index=True)


def content_hash(table: pd.DataFrame) -> str:
    rows = table.to_numpy().tolist()
    return hashlib.sha256("".join("\t".join(map(str, row)) + "\n" for row in rows).encode()).hexdigest()


def _check_content(path: Path) -> None:
    if content_hash(read_archive(path)) != CONTENT_SHA256:
        raise DialactError("its meetings, text or labels differ from the published corpus.")


def _utterances(path: Path) -> Iterator[tuple[object, ...]]:
    with zipfile.ZipFile(path) as archive:
        for member in archive.namelist():
            if (meeting := _MEETING.fullmatch(member)) and meeting["name"] not in UNUSED_MEETINGS:
                split = "validation" if meeting["split"] == "val" else meeting["split"]
                for index, line in enumerate(archive.read(member).decode().splitlines()):
                    yield meeting["name"], index, split, *line.split("|")
