"""Molweni (Li et al., 2020): excerpts of the Ubuntu help channel, with typed links between their messages."""

import json
import re
from collections.abc import Iterator
from typing import Any
from zipfile import ZipFile

import pandas as pd

from dialact.corpora.archive import ArchivedCorpus, draw_splits, members
from dialact.corpora.base import COLUMNS, Terms
from dialact.corpora.narrowing import narrow
from dialact.dialogue import Act, LabelSet
from dialact.settings import Settings

_RESPONSES = (
    Act("QAP", "Answer", "answer"),
    Act("Clarification_question", "Clarifying question", "question"),
    Act("Q-Elab", "Follow-up question", "question"),
    Act("Acknowledgement", "Acknowledgement", "backchannel"),
    Act("Correction", "Correction", "disagreement"),
    Act("Comment", "Comment", "statement"),
)
_RESPONSE_TYPES = {act.code for act in _RESPONSES}
# fmt: off
_OTHER_TYPES = (
    "Continuation", "Result", "Explanation", "Elaboration", "Contrast", "Conditional", "Parallel", "Alternation",
    "Background", "Narration",
)
# fmt: on

# The other types say how two messages relate, and not what the later one does.
_ALLOWS = {
    "QAP": ("statement", "yes_answer", "no_answer", "unsure", "suggestion", "request"),
    "Clarification_question": ("yes_no_question", "open_question", "not_understood"),
    "Q-Elab": ("yes_no_question", "open_question"),
    "Acknowledgement": ("acknowledgement", "agreement", "thanks", "yes_answer"),
    "Correction": ("disagreement", "no_answer", "statement"),
    "Explanation": ("statement",),
    "Elaboration": ("statement",),
}
# An answer here is often a bare command, such as "boot from the live cd", which no cue can tell from a statement.
_FOR_TRAINING = _ALLOWS | {"QAP": ("unsure", "suggestion", "request")}

# The corpus is tokenised in the Penn Treebank's way.
_UNTOKENISED = (
    (re.compile(r"`` ?| ?''"), '"'),
    (re.compile(r" (?=(?:n't|'(?:s|m|d|re|ve|ll))\b|[,.?!:;)\]%]+(?: |$))|(?<=[(\[]) "), ""),
    (re.compile(r"\b(gon|wan) (na)\b"), r"\1\2"),
)


class Molweni(ArchivedCorpus):
    """A message's `act` is the type of its link to the nearest earlier one. Adds `distance`."""

    class Config(Settings):
        url: str = "https://github.com/HIT-SCIR/Molweni/archive/2eb681d7e610ee3fda4ab3b4cc364554bd17ee67.zip"

    archive = "molweni.zip"
    content_sha256 = "7375cae2c34b777935144496e1ca2e798eb8e4e426135c7203ca4a18c11e03a4"
    labels = LabelSet((*_RESPONSES, *(Act(code, code, "statement") for code in _OTHER_TYPES)))
    allows = _ALLOWS
    terms = Terms(
        "Molweni",
        "Li et al., 2020",
        "Apache-2.0",
        "https://www.apache.org/licenses/LICENSE-2.0",
        commercial=True,
        share_alike=False,
    )

    def general_acts(self, table: pd.DataFrame) -> pd.Series:
        return narrow(table, (_FOR_TRAINING.get(act, ()) for act in table["act"]))

    @classmethod
    def parse(cls, archive: ZipFile) -> pd.DataFrame:
        dev, test = (json.loads(archive.read(file.string)) for file in members(archive, r"DP/(?:dev|test)\.json"))
        stretches = _stretches(dev)
        drawn = draw_splits(stretches.values(), validation=0.2, test=0)
        splits = {excerpt: drawn[stretch] for excerpt, stretch in stretches.items()}
        rows = (row for dialogue in dev + test for row in _rows(dialogue, splits.get(dialogue["id"], "test")))
        return pd.DataFrame(rows, columns=[*COLUMNS, "distance"]).astype({"distance": "Int64"})


def _stretches(dialogues: list[dict[str, Any]]) -> dict[str, str]:
    """One name for all the excerpts that share messages. Most overlap, and must not be split apart."""
    stretches: dict[str, str] = {}
    first_seen: dict[tuple[str, str], str] = {}
    for dialogue in dialogues:
        name = stretches[dialogue["id"]] = dialogue["id"]
        joined = {stretches[first_seen.setdefault((m["speaker"], m["text"]), name)] for m in dialogue["edus"]}
        stretches |= {excerpt: name for excerpt, stretch in stretches.items() if stretch in joined}
    return stretches


def _rows(dialogue: dict[str, Any], split: str) -> Iterator[tuple[object, ...]]:
    speakers = [message["speaker"] for message in dialogue["edus"]]
    for index, message in enumerate(dialogue["edus"]):
        links = sorted((index - r["x"], r["type"]) for r in dialogue["relations"] if r["x"] < r["y"] == index)
        responses = (
            back for back, kind in links if kind in _RESPONSE_TYPES and speakers[index - back] != speakers[index]
        )
        act = links[0][1] if links else None
        yield dialogue["id"], index, speakers[index], _running_text(message["text"]), act, split, next(responses, 0)


def _running_text(text: str) -> str:
    for pattern, replacement in _UNTOKENISED:
        text = pattern.sub(replacement, text)
    return " ".join(text.split())
