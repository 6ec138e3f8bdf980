"""The AMI Meeting Corpus's dialogue acts and adjacency pairs (Carletta et al., 2005), from its NXT files."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from zipfile import ZipFile

import pandas as pd

from dialact.corpora.archive import ArchivedCorpus, members
from dialact.corpora.base import COLUMNS, Terms
from dialact.corpora.narrowing import narrow
from dialact.corpora.wording import NO, YES
from dialact.dialogue import Act, LabelSet
from dialact.settings import Settings

_ID, _POINTER, _CHILD = (f"{{http://nite.sourceforge.net/}}{name}" for name in ("id", "pointer", "child"))
_REFERENCE = re.compile(r"id\((.*?)\)")

# By their ids in the corpus's ontologies.
_ACTS = {
    "ami_da_1": Act("bck", "Backchannel", "backchannel"),
    "ami_da_2": Act("stl", "Stall", "other"),
    "ami_da_3": Act("fra", "Fragment", "other"),
    "ami_da_4": Act("inf", "Inform", "statement"),
    "ami_da_5": Act("el.inf", "Elicit information", "question"),
    "ami_da_6": Act("sug", "Suggest", "directive"),
    "ami_da_7": Act("off", "Offer", "offer"),
    "ami_da_8": Act("el.sug", "Elicit an offer or suggestion", "question"),
    "ami_da_9": Act("ass", "Assess", "agreement"),
    "ami_da_11": Act("el.ass", "Elicit an assessment", "question"),
    "ami_da_12": Act("und", "Comment about understanding", "backchannel"),
    "ami_da_13": Act("el.und", "Elicit a comment about understanding", "question"),
    "ami_da_14": Act("be.pos", "Be positive", "social"),
    "ami_da_15": Act("be.neg", "Be negative", "social"),
    "ami_da_16": Act("oth", "Other", "other"),
}
_STANCES = {"apt_1": "support", "apt_2": "objection", "apt_3": "uncertain", "apt_4": "partial"}

_ALLOWS = {
    "bck": ("acknowledgement",),
    "stl": ("stall",),
    "fra": ("fragment", "stall"),
    "inf": ("statement", "yes_answer", "no_answer", "unsure"),
    "sug": ("suggestion", "request"),
    "off": ("offer", "commitment"),
    "ass": ("statement", "agreement", "disagreement", "reaction", "unsure"),
    "und": ("acknowledgement", "not_understood"),
    "el.inf": ("yes_no_question", "open_question"),
    "el.ass": ("yes_no_question", "open_question"),
    "el.sug": ("yes_no_question", "open_question", "request"),
    "el.und": ("yes_no_question",),
    "be.pos": ("greeting", "goodbye", "thanks", "apology", "courtesy", "reaction"),
}
# Where the coding guide draws a line elsewhere than the corpus does, its wording decides or the row is left out.
_FOR_TRAINING = _ALLOWS | {
    "bck": ("acknowledgement", "reaction"),
    "ass": ("statement", "agreement", "reaction", "unsure", "acknowledgement"),
    "inf": ("statement", "unsure"),
    "el.ass": ("yes_no_question", "open_question", "suggestion", "offer"),
    "el.inf": ("yes_no_question", "open_question", "not_understood"),
}
_BY_STANCE = {
    ("ass", "support"): (*YES, "statement", "reaction", "acknowledgement"),
    ("ass", "objection"): (*NO, "statement"),
    ("ass", "partial"): ("statement", "unsure"),
    ("ass", "uncertain"): ("statement", "unsure"),
    ("inf", "support"): (*YES, "no_answer", "statement", "unsure"),
    ("inf", "objection"): (*NO, "statement"),
}


class _Utterance(NamedTuple):
    start: float
    end: float
    speaker: str
    text: str
    act: str | None
    id: str


class Ami(ArchivedCorpus):
    """Adds `start` and `end` in seconds, `distance`, and the `stance` that a response takes."""

    class Config(Settings):
        url: str = (
            "https://github.com/ColingPaper2018/DialogueAct-Tagger/archive/4307e9899ed9058e80d0861530de124d4f134317.zip"
        )

    archive = "ami.zip"
    content_sha256 = "d59a56cbe0748507ec9914cc4b697ec91b74f8ba6b1a04d484a4985e7b9bdb9b"
    labels = LabelSet(tuple(_ACTS.values()))
    allows = _ALLOWS
    terms = Terms(
        "AMI Meeting Corpus",
        "Carletta et al., 2005",
        "CC BY 4.0",
        "https://creativecommons.org/licenses/by/4.0/",
        commercial=True,
        share_alike=False,
    )

    def general_acts(self, table: pd.DataFrame) -> pd.Series:
        labels = zip(table["act"], table["stance"], strict=True)
        return narrow(table, (_BY_STANCE.get(label) or _FOR_TRAINING.get(label[0], ()) for label in labels))

    @classmethod
    def parse(cls, archive: ZipFile) -> pd.DataFrame:
        table = pd.DataFrame(_rows(archive), columns=[*COLUMNS, "start", "end", "distance", "stance"])
        return table.astype({"distance": "Int64"})


def _rows(archive: ZipFile) -> Iterator[tuple[object, ...]]:
    (index,) = members(archive, r"AMI/corpus/corpusResources/meetings\.xml")
    top = index.string.removesuffix("corpusResources/meetings.xml")
    splits = {meeting.attrib["observation"]: _split(meeting) for meeting in _xml(archive, index.string)}
    with_pairs = {file[1] for file in members(archive, r"AMI/corpus/dialogueActs/(\w+)\.adjacency-pairs\.xml")}
    speakers = defaultdict(list)
    for file in members(archive, r"AMI/corpus/dialogueActs/(\w+)\.(\w)\.dialog-act\.xml"):
        speakers[file[1]].append(file[2])

    for meeting, present in speakers.items():
        spoken = [utterance for speaker in present for utterance in _utterances(archive, top, meeting, speaker)]
        spoken.sort(key=lambda utterance: utterance.start)
        links = {}
        if meeting in with_pairs:
            links = _links(_xml(archive, f"{top}dialogueActs/{meeting}.adjacency-pairs.xml"), spoken)
        for row, (start, end, speaker, text, act, _) in enumerate(spoken):
            link = links.get(row, (0 if links else None, None))
            yield meeting, row, speaker, text, act, splits[meeting], start, end, *link


def _split(meeting: ElementTree.Element) -> str:
    if meeting.get("visibility") == "unseen":
        return "test"
    return "validation" if meeting.get("seen_type") == "development" else "train"


def _utterances(archive: ZipFile, top: str, meeting: str, speaker: str) -> Iterator[_Utterance]:
    """One speaker's acts that have timed words."""
    tokens = list(_xml(archive, f"{top}words/{meeting}.{speaker}.words.xml"))
    position = {token.attrib[_ID]: i for i, token in enumerate(tokens)}
    for act in _xml(archive, f"{top}dialogueActs/{meeting}.{speaker}.dialog-act.xml"):
        ends = [position[id_] for child in act.findall(_CHILD) for id_ in _REFERENCE.findall(child.attrib["href"])]
        words = [token for token in tokens[min(ends) : max(ends) + 1] if token.tag == "w"] if ends else []
        if timed := [word.attrib for word in words if "starttime" in word.attrib and not word.get("punc")]:
            label = _ACTS.get(_pointers(act).get("da-aspect", ""))
            start, end = float(timed[0]["starttime"]), float(timed[-1]["endtime"])
            yield _Utterance(start, end, speaker, _text(words), label.code if label else None, act.attrib[_ID])


def _text(words: list[ElementTree.Element]) -> str:
    """Running text: a cut-off word ends in a hyphen, and the spelt-out `T_V_` is `TV`."""
    spaced = (f"{'' if word.get('punc') else ' '}{word.text}{'-' if word.get('trunc') else ''}" for word in words)
    return "".join(spaced).replace("_", "").lstrip(" ,.?")


def _links(pairs: ElementTree.Element, spoken: list[_Utterance]) -> dict[int, tuple[int | None, str | None]]:
    """The distance and stance of each response. Of several first parts, the latest counts."""
    row_of = {utterance.id: row for row, utterance in enumerate(spoken)}
    links: dict[int, tuple[int | None, str | None]] = {}
    for pair in map(_pointers, pairs):
        if (row := row_of.get(pair.get("target", ""))) is None:
            continue
        source, stance = row_of.get(pair.get("source", "")), _STANCES.get(pair.get("type", ""))
        if source is None or source >= row or spoken[source].speaker == spoken[row].speaker:
            # It responds, but to no earlier row of someone else's.
            links.setdefault(row, (None, stance))
        elif row - source <= (links.get(row, (None,))[0] or row):
            links[row] = row - source, stance
    return links


def _pointers(element: ElementTree.Element) -> dict[str, str]:
    return {p.attrib["role"]: _REFERENCE.findall(p.attrib["href"])[0] for p in element.findall(_POINTER)}


def _xml(archive: ZipFile, member: str) -> ElementTree.Element:
    return ElementTree.fromstring(archive.read(member))
