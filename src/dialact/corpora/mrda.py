"""The ICSI Meeting Recorder Dialog Act corpus (Shriberg et al., 2004), in Nathan Duran's distribution."""

from pathlib import Path
from typing import Literal
from zipfile import ZipFile

import pandas as pd

from dialact.corpora.archive import SPLITS, ArchivedCorpus, members
from dialact.corpora.base import COLUMNS, Terms
from dialact.corpora.narrowing import narrow
from dialact.corpora.wording import NO, QUESTIONS, YES
from dialact.dialogue import Act, LabelSet
from dialact.settings import Settings

ARCHIVE = "mrda.zip"
# Published scores use 51 / 11 / 11 meetings, without these.
UNUSED_MEETINGS = ("Bmr013", "Bmr018")
# No hash of the archive is published. This one is of the rows that are read from it.
CONTENT_SHA256 = "5f499bcfc3525439e0801ada0b56471e109e3073fff2d16c13e93d1ffb77b11c"

_MEETING = r"mrda_data/(?P<split>train|val|test)/(?P<name>\w+)\.txt"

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


# `rt`, `j`, `t`, `tc`, `r`, `t1`, `t3`, `2` and `qh` describe the tone, subject or hearer, and hide the act.
_FULL_ALLOWS = {
    "s": ("statement",),
    "df": ("statement",),
    "e": ("statement",),
    "bsc": ("statement",),
    "bs": ("statement", "yes_no_question"),
    "b": ("acknowledgement",),
    "bk": ("acknowledgement",),
    "m": ("acknowledgement", "agreement"),
    "ba": ("reaction", "agreement", "statement"),
    "bh": ("reaction", "acknowledgement"),
    "fe": ("reaction",),
    "fh": ("stall",),
    "fg": ("stall",),
    "h": ("stall",),
    "%": ("fragment",),
    "qy": ("yes_no_question",),
    "bu": ("yes_no_question",),
    "g": ("yes_no_question",),
    "f": ("yes_no_question",),
    "qw": ("open_question",),
    "qr": QUESTIONS,
    "qrr": QUESTIONS,
    "qo": QUESTIONS,
    "d": QUESTIONS,
    "br": ("not_understood",),
    "aa": ("agreement", "yes_answer"),
    "aap": ("agreement", "yes_answer"),
    "na": ("yes_answer", "agreement"),
    "ar": ("disagreement", "no_answer"),
    "arp": ("disagreement", "no_answer"),
    "nd": ("disagreement", "no_answer"),
    "ng": ("no_answer", "disagreement"),
    "bc": ("disagreement",),
    "no": ("unsure",),
    "am": ("unsure",),
    "co": ("request", "suggestion"),
    "cs": ("suggestion",),
    "cc": ("commitment", "offer"),
    "fa": ("apology",),
    "ft": ("thanks",),
    "fw": ("courtesy",),
    "bd": ("courtesy", "statement"),
    "by": ("apology", "reaction", "courtesy"),
}
# Where the coding guide draws a line elsewhere than the corpus does, its wording decides or the row is left out.
_FOR_TRAINING = _FULL_ALLOWS | {
    "rt": ("statement", "acknowledgement", *QUESTIONS),
    "m": (),
    "bs": (),
    "bd": ("courtesy",),
    "cs": ("suggestion", "request"),
    **dict.fromkeys(("aap", "na"), (*YES, "statement")),
    **dict.fromkeys(("arp", "nd", "ng", "bc"), (*NO, "statement")),
}


class Meetings(ArchivedCorpus):
    class Config(Settings):
        labels: Literal["basic", "general", "full"] = "basic"
        url: str = "https://github.com/NathanDuran/MRDA-Corpus/archive/58006b32d4e36ca518e365899924cd56035466a2.zip"

    archive = ARCHIVE
    content_sha256 = CONTENT_SHA256
    terms = Terms(
        "ICSI Meeting Recorder Dialog Act corpus (MRDA)",
        "Shriberg et al., 2004",
        "CC BY 4.0",
        "https://groups.inf.ed.ac.uk/ami/icsi/license.shtml",
        commercial=True,
        share_alike=False,
    )
    has_validation = True

    def __init__(self, config: Config) -> None:
        super().__init__(config)
        self.labels = LABEL_SETS[config.labels]
        self.allows = _FULL_ALLOWS if config.labels == "full" else {}

    def read(self, folder: Path) -> pd.DataFrame:
        return super().read(folder).rename(columns={self.config.labels: "act"})[COLUMNS]

    def general_acts(self, table: pd.DataFrame) -> pd.Series:
        by_label = _FOR_TRAINING if self.allows else {}
        # The transcribers left the final mark off an utterance that was broken off.
        broken_off = ~table["text"].str.contains(r"[.?!]$|(?:\S+ ){6}") & ~table["act"].isin(["%", "fh", "fg", "h"])
        return narrow(table, (by_label.get(act, ()) for act in table["act"].mask(broken_off)))

    @classmethod
    def parse(cls, archive: ZipFile) -> pd.DataFrame:
        rows = (
            (name, index, SPLITS[meeting["split"]], *line.split("|"))
            for meeting in members(archive, _MEETING)
            if (name := meeting["name"]) not in UNUSED_MEETINGS
            for index, line in enumerate(archive.read(meeting.string).decode().splitlines())
        )
        return pd.DataFrame(rows, columns=["conversation", "index", "split", "speaker", "text", *LABEL_SETS])


def read_archive(path: Path) -> pd.DataFrame:
    """The utterances, with a column for each label set."""
    return Meetings.read_archive(path)
