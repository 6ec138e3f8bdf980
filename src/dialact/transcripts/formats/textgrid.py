"""Praat's TextGrids, in the long and the short text form."""

import re
from collections.abc import Mapping
from typing import Any

from dialact.transcripts.formats.tiers import NOT_SPEECH, Tier, read_tiers
from dialact.transcripts.source import Source
from dialact.transcripts.timed_words import Word, turns_from_words
from dialact.transcripts.transcript import Transcript, Turn

_SIGNATURE = re.compile(r'\s*+File type\s*=\s*"ooTextFile', re.IGNORECASE)
# Aligners name tiers as "Ana - words" and "Ana - phones".
_UNIT = re.compile(r"[\W_]*(?<![a-z])(words?|utterances?|sentences?|speech|transcript(?:ion)?|text|ortho?)$", re.I)
_PAUSES = {"", "sil", "sp", "spn", "<sil>", "<eps>", "<p:>", "#", "_"}
_DECLARED = re.compile(r'^\s*intervals: size = (\d{1,9})|^"IntervalTier"\n.*\n.*\n.*\n(\d{1,9})', re.MULTILINE)


def recognises(source: Source) -> bool:
    return _SIGNATURE.match(source.text) is not None


def read(source: Source) -> Transcript:
    from praatio.utilities.errors import PraatioException
    from praatio.utilities.textgrid_io import parseTextgridStr

    remedy = "Save it again from Praat, as a text file"
    # The library counts the lines of the header, with the blank one that Praat writes third.
    lines = list(filter(None, source.lines))
    text = "\n".join([*lines[:2], "", *lines[2:], ""])
    try:
        found = parseTextgridStr(text, includeEmptyIntervals=True)["tiers"]
        intervals = [tier for tier in found if tier["class"] == "IntervalTier"]
        tiers = [_tier(tier) for tier in intervals]
    except (PraatioException, LookupError, ValueError, TypeError, AttributeError) as error:
        raise source.error(f"this is not a TextGrid that can be read. {remedy}") from error
    # The library reads what it finds, and a file that was cut off has less.
    if sum(int(long or short) for long, short in _DECLARED.findall(text)) > sum(len(t["entries"]) for t in intervals):
        raise source.error(f"it holds fewer intervals than it declares. {remedy}")
    by_phrase = {t.participant for t in tiers if t.may_be_speech and t.turns and not t.turns[0].words}
    tiers = [
        t._replace(may_be_speech=False) if t.turns and t.turns[0].words and t.participant in by_phrase else t
        for t in tiers
    ]
    return read_tiers(source, tiers)


def _tier(tier: Mapping[str, Any]) -> Tier:
    name, unit = tier["name"], _UNIT.search(tier["name"])
    speaker = (name[: unit.start()] if unit else name) or None
    words = [
        Word(" ".join(text.split()), float(start), float(end), speaker)
        for start, end, text in tier["entries"]
        if text.strip().casefold() not in _PAUSES
    ]
    is_of_words = unit and unit[1].casefold().startswith("word")
    turns = turns_from_words(words) if is_of_words else [Turn(w.text, speaker, w.start, w.end) for w in words]
    return Tier(name, speaker, not NOT_SPEECH.search(name), turns)
