"""ELAN's annotation files."""

import re
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from dialact.transcripts.source import Source, excerpt
from dialact.transcripts.transcript import Layout, Transcript, Turn

_SIGNATURE = re.compile(r"\s*+(?:<[?!][^>]*+>\s*+)*+<ANNOTATION_DOCUMENT")
_SCHEMA_LOCATION = "{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation"
_NOT_SPEECH = re.compile(
    r"(?<![a-z])(?:action|comment|event|gaze|gesture|gloss|hand|noise|note|posture|ref|translation)s?(?![a-z])",
    re.IGNORECASE,
)


class _Tier(NamedTuple):
    name: str
    participant: str | None
    may_be_speech: bool
    turns: list[Turn]


def recognises(source: Source) -> bool:
    return _SIGNATURE.match(source.text) is not None


def read(source: Source) -> Transcript:
    tiers = _tiers(source)
    chosen = _named_tiers(source, tiers) if source.choices.tiers else _speech_tiers(source, tiers)
    turns = sorted((turn for tier in chosen for turn in tier.turns), key=lambda turn: turn.start or 0)
    return Transcript(turns, Layout.FRAGMENTS)


def _tiers(source: Source) -> list[_Tier]:
    from pympi import Eaf

    # The library reads only paths, needs a schema location, and does not say where XML is broken.
    try:
        root = ElementTree.fromstring(source.text.lstrip())
    except ElementTree.ParseError as error:
        raise source.error("the XML is broken. Save it again from ELAN", f"line {error.position[0]}") from error
    root.set(_SCHEMA_LOCATION, "")
    try:
        with tempfile.TemporaryDirectory() as folder:
            ElementTree.ElementTree(root).write(path := Path(folder, "transcript.eaf"), encoding="utf-8")
            document = Eaf(str(path), suppress_version_warning=True)
        return [_tier(document, name) for name in document.get_tier_names()]
    except (LookupError, ValueError, RecursionError) as error:
        raise source.error(f"a part is missing or wrong ({error}). Save it again from ELAN") from error


def _tier(document: Any, name: str) -> _Tier:
    attributes = document.get_parameters_for_tier(name)
    kind = document.linguistic_types.get(attributes.get("LINGUISTIC_TYPE_REF"), {})
    participant = attributes.get("PARTICIPANT", "").strip() or None
    turns: list[Turn] = []
    for start, end, text, *_ in document.get_annotation_data_for_tier(name):
        if text.strip():
            # The parts of a subdivided annotation may have no times of their own.
            seconds = start / 1000 if start is not None else turns[-1].start if turns else None
            turns.append(Turn(text.strip(), participant or name, seconds, None if end is None else end / 1000))
    is_code = "PARENT_REF" in attributes or "CONTROLLED_VOCABULARY_REF" in kind or _NOT_SPEECH.search(name)
    return _Tier(name, participant, not is_code, turns)


def _named_tiers(source: Source, tiers: Sequence[_Tier]) -> list[_Tier]:
    names = {tier.name.casefold() for tier in tiers}
    if missing := [name for name in source.choices.tiers if name.casefold() not in names]:
        raise source.error(f"there is no tier {missing[0]!r}. Give --tier one of {_described(tiers)}")
    wanted = {name.casefold() for name in source.choices.tiers}
    return [tier for tier in tiers if tier.name.casefold() in wanted]


def _speech_tiers(source: Source, tiers: Sequence[_Tier]) -> list[_Tier]:
    """The one tier of each participant that could be speech. A guess among several would be a silent one."""
    filled = [tier for tier in tiers if tier.turns]
    candidates = [tier for tier in filled if tier.may_be_speech]
    chosen = [tier for tier in candidates if tier.participant] or candidates
    if filled and set(Counter(tier.participant for tier in chosen).values()) != {1}:
        raise source.error(f"it is not clear which tiers are speech. Give --tier for each: {_described(filled)}")
    names = {tier.name for tier in chosen}
    if skipped := [tier for tier in filled if tier.name not in names]:
        source.warn(f"skipped the tiers {_described(skipped)}. If one is speech, choose with --tier")
    return chosen


def _described(tiers: Sequence[_Tier]) -> str:
    return ", ".join(f"{tier.name!r} ({excerpt(tier.turns[0].text, 25) if tier.turns else 'empty'})" for tier in tiers)
