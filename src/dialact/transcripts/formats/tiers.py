"""Praat's TextGrids and ELAN's files, and the choice of their tiers of speech."""

import re
import tempfile
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from dialact.transcripts.layouts.names import Look, look
from dialact.transcripts.prose import ends_sentence
from dialact.transcripts.source import Origin, Source, excerpt
from dialact.transcripts.tables.headings import heading_key, listed
from dialact.transcripts.timed_words import Word, turns_from_words
from dialact.transcripts.transcript import Layout, Transcript, Turn

_NOT_SPEECH = re.compile(
    r"(?i)(?<![a-z])(?:act|action|comment|event|gaze|gesture|gloss|hand|noise|note|posture|ref|translation"
    r"|phone|phoneme|syllable|tone|pitch|silence|pos|topic|emotion|code|label|tag|task|section|language)s?(?![a-z])"
)
# Aligners name tiers as "Ana - words" and "Ana - phones".
_UNIT = re.compile(r"[\W_]*(?<![a-z])(words?|utterances?|sentences?|speech|transcript(?:ion)?|text|ortho?)$", re.I)
_PAUSES = {"", "sil", "sp", "spn", "<sil>", "<eps>", "<p:>", "#", "_"}
# Both forms are the same strings and numbers. The long one has names between them.
_VALUE = re.compile(r'"((?:[^"]|"")*+)"|(?<![^\s=])(-?\d+(?:\.\d*)?(?:e[-+]?\d+)?)(?!\S)|![^\n]*')
# PriMock57 and others mark doubt and noise with tags.
_TAG = re.compile(r"</?UNSURE>|<(?:UNIN|INAUDIBLE_SPEECH)/>")


class Tier(NamedTuple):
    name: str
    participant: str | None
    may_be_speech: bool
    turns: list[Turn]


def _read_tiers(origin: Origin, tiers: Sequence[Tier]) -> Transcript:
    names = next((tier for tier in tiers if len(tiers) > 1 and _holds_names(tier)), None)
    others = [tier for tier in tiers if tier is not names]
    chosen = _named_tiers(origin, tiers) if origin.choices.tiers else _speech_tiers(origin, others)
    turns = sorted((turn for tier in chosen for turn in tier.turns), key=lambda turn: turn.start or 0)
    if names and len(chosen) == 1 and chosen[0] is not names:
        for turn in turns:
            middle = ((turn.start or 0) + (turn.end or 0)) / 2
            position = bisect(names.turns, middle, key=lambda name: name.start or 0)
            if position and middle <= (names.turns[position - 1].end or 0):
                turn.speaker = names.turns[position - 1].text
    return Transcript(turns, Layout.FRAGMENTS, format=f"the tiers {listed([tier.name for tier in chosen])}")


def _holds_names(tier: Tier) -> bool:
    """A tier "speaker" may say who speaks on another."""
    is_named_so = heading_key(tier.name).removesuffix("s") in ("speaker", "spk", "who", "participant")
    return is_named_so and not any(look(t.text[:100]) is Look.SPEECH or ends_sentence(t.text) for t in tier.turns)


def _named_tiers(origin: Origin, tiers: Sequence[Tier]) -> list[Tier]:
    names = {tier.name.casefold() for tier in tiers}
    if missing := [name for name in origin.choices.tiers if name.casefold() not in names]:
        raise origin.error(f"there is no tier {missing[0]!r}. Give --tier one of {_described(tiers)}")
    return [tier for tier in tiers if tier.name.casefold() in map(str.casefold, origin.choices.tiers)]


def _speech_tiers(origin: Origin, tiers: Sequence[Tier]) -> list[Tier]:
    """The one tier of each participant that could be speech. A guess among several would be a silent one."""
    filled = [tier for tier in tiers if tier.turns]
    candidates = [tier for tier in filled if tier.may_be_speech]
    chosen = [tier for tier in candidates if tier.participant] or candidates
    if filled and set(Counter(tier.participant for tier in chosen).values()) != {1}:
        raise origin.error(f"it is not clear which tiers are speech. Give --tier for each: {_described(filled)}")
    if skipped := [tier for tier in filled if tier not in chosen]:
        origin.warn(f"skipped the tiers {_described(skipped)}. If one is speech, choose with --tier")
    return chosen


def _described(tiers: Sequence[Tier]) -> str:
    return ", ".join(f"{tier.name!r} ({excerpt(tier.turns[0].text, 25) if tier.turns else 'empty'})" for tier in tiers)


def read_textgrid(source: Source) -> Transcript:
    try:
        tiers = list(_interval_tiers(source.text))
    except (LookupError, ValueError) as error:
        raise source.error("this TextGrid is damaged or cut off. Save it again from Praat, as a text file") from error
    by_phrase = {t.participant for t in tiers if t.may_be_speech and t.turns and not t.turns[0].words}
    twice = [t for t in tiers if t.turns and t.turns[0].words and t.participant in by_phrase]
    tiers = [tier._replace(may_be_speech=False) if tier in twice else tier for tier in tiers]
    return _read_tiers(source, tiers)


def _interval_tiers(text: str) -> Iterator[Tier]:
    """The interval tiers. praatio's reader is thrown by speech that holds the format's own words, as "item [2]"."""
    values = [found[2] or found[1].replace('""', '"') for found in _VALUE.finditer(text) if found[0][0] != "!"]
    position = 5
    for _ in range(int(values[4])):
        kind, name, _, _, count = values[position : position + 5]
        width, position = 3 if kind == "IntervalTier" else 2, position + 5
        cells = values[position : (position := position + width * int(count))]
        if len(cells) < width * int(count):
            raise ValueError(name)
        if width == 3:
            yield _interval_tier(name, zip(cells[::3], cells[1::3], cells[2::3], strict=True))


def _interval_tier(name: str, intervals: Iterable[tuple[str, str, str]]) -> Tier:
    unit = _UNIT.search(name)
    speaker = (name[: unit.start()] if unit else name) or None
    spoken = ((start, end, " ".join(_TAG.sub("", text).split())) for start, end, text in intervals)
    words = [Word(text, float(a), float(b), speaker) for a, b, text in spoken if text.casefold() not in _PAUSES]
    is_of_words = unit and unit[1].casefold().startswith("word")
    turns = turns_from_words(words) if is_of_words else [Turn(w.text, speaker, w.start, w.end) for w in words]
    return Tier(name, speaker, not _NOT_SPEECH.search(name), turns)


def is_elan(source: Source) -> bool:
    return re.match(r"\s*+(?:<[?!][^>]*+>\s*+)*+<ANNOTATION_DOCUMENT", source.text) is not None


def read_elan(source: Source) -> Transcript:
    from pympi import Eaf

    # The library reads only paths, needs a schema location, and does not say where XML is broken.
    try:
        root = ElementTree.fromstring(source.text.lstrip())
    except ElementTree.ParseError as error:
        raise source.error("the XML is broken. Save it again from ELAN", f"line {error.position[0]}") from error
    root.set("{http://www.w3.org/2001/XMLSchema-instance}noNamespaceSchemaLocation", "")
    try:
        with tempfile.TemporaryDirectory() as folder:
            ElementTree.ElementTree(root).write(path := Path(folder, "transcript.eaf"), encoding="utf-8")
            document = Eaf(str(path), suppress_version_warning=True)
        tiers = [_elan_tier(document, name) for name in document.get_tier_names()]
    except (LookupError, ValueError, RecursionError) as error:
        raise source.error(f"a part is missing or wrong ({error}). Save it again from ELAN") from error
    return _read_tiers(source, tiers)


def _elan_tier(document: Any, name: str) -> Tier:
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
    return Tier(name, participant, not is_code, turns)
