"""MultiDoGO (Peskov et al., 2019): what customers typed to six kinds of service, without the agents' turns."""

from collections.abc import Iterator
from zipfile import ZipFile

import pandas as pd

from dialact.corpora.archive import SPLITS, ArchivedCorpus, members, read_tsv
from dialact.corpora.base import COLUMNS, Terms
from dialact.corpora.narrowing import narrow
from dialact.dialogue import Act, LabelSet
from dialact.settings import Settings

_FILES = r"paper_splits/splits_annotated_at_sentence_level/\w+/(train|dev|test)\.tsv"

_GENERIC = (
    Act("openinggreeting", "Opening greeting", "social"),
    Act("closinggreeting", "Closing greeting", "social"),
    Act("thankyou", "Thanks", "social"),
    Act("confirmation", "Confirmation", "agreement"),
    Act("rejection", "Rejection", "disagreement"),
    Act("contentonly", "Content only", "statement"),
    Act("outofdomain", "Out of domain", "other"),
)
# The intents of single services, such as `bookflight`, collapse into these by their first word.
_TASKS = (
    Act("problem", "Problem", "statement"),
    Act("enquiry", "Enquiry", "question"),
    Act("task", "Task", "directive"),
)
_TASK_OF = {"report": "problem", "dispute": "problem", "check": "enquiry", "get": "enquiry", "view": "enquiry"}

_ALLOWS = {
    "openinggreeting": ("greeting",),
    "closinggreeting": ("goodbye", "courtesy"),
    "thankyou": ("thanks",),
    "confirmation": ("yes_answer", "agreement", "acknowledgement"),
    "rejection": ("no_answer", "disagreement"),
    "contentonly": ("statement",),
    "problem": ("statement", "request"),
    "enquiry": ("request", "open_question", "yes_no_question"),
    "task": ("request",),
}
# A wish such as "I want a large one" is often labelled as mere content.
_FOR_TRAINING = _ALLOWS | {"contentonly": ("statement", "request")}


class MultiDoGO(ArchivedCorpus):
    class Config(Settings):
        url: str = (
            "https://github.com/awslabs/multi-domain-goal-oriented-dialogues-dataset/archive/"
            "baa30639c4b271f394b81443c842193407cdf26d.zip"
        )

    archive = "multidogo.zip"
    content_sha256 = "cc613398e029252ca0a5bb610af587676f2b32e4945c8c9911f5d6dd5269948c"
    labels = LabelSet((*_GENERIC, *_TASKS))
    allows = _ALLOWS
    terms = Terms(
        "MultiDoGO",
        "Peskov et al., 2019",
        "CDLA-Permissive-1.0",
        "https://cdla.dev/permissive-1-0/",
        commercial=True,
        share_alike=False,
    )

    def general_acts(self, table: pd.DataFrame) -> pd.Series:
        return narrow(table, (_FOR_TRAINING.get(act, ()) for act in table["act"]))

    @classmethod
    def parse(cls, archive: ZipFile) -> pd.DataFrame:
        table = pd.DataFrame(sorted(_rows(archive)), columns=COLUMNS)
        return table.assign(index=table.groupby("conversation").cumcount())


def _rows(archive: ZipFile) -> Iterator[tuple[str, tuple[int, int], str, str, str, str]]:
    for file in members(archive, _FILES):
        for row in read_tsv(archive, file.string):
            if text := " ".join(row["utterance"].split()):
                place = int(row["turnNumber"]), int(row["sentenceNumber"])
                yield row["conversationId"], place, "customer", text, _label(row["intent"]), SPLITS[file[1]]


def _label(intent: str) -> str:
    if any(intent == act.code for act in _GENERIC):
        return intent
    return next((label for word, label in _TASK_OF.items() if intent.startswith(word)), "task")
