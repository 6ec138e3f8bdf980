"""Which tiers are speech: what ELAN's and Praat's files share."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from dialact.transcripts.layouts.names import Look, look
from dialact.transcripts.layouts.patterns import ends_sentence
from dialact.transcripts.source import Origin, excerpt
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.transcript import Layout, Transcript, Turn

NOT_SPEECH = re.compile(
    r"(?<![a-z])(?:act|action|comment|event|gaze|gesture|gloss|hand|noise|note|posture|ref|translation"
    r"|phone|phoneme|syllable|tone|pitch|silence|pos|topic|emotion|code|label|tag|task|section|language)s?(?![a-z])",
    re.IGNORECASE,
)


class Tier(NamedTuple):
    name: str
    participant: str | None
    may_be_speech: bool
    turns: list[Turn]


def read_tiers(origin: Origin, tiers: Sequence[Tier]) -> Transcript:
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
    return Transcript(turns, Layout.FRAGMENTS)


def _holds_names(tier: Tier) -> bool:
    """A tier "speaker" may say who speaks on another."""
    is_named_so = heading_key(tier.name).removesuffix("s") in ("speaker", "spk", "who", "participant")
    return is_named_so and not any(look(t.text[:100]) is Look.SPEECH or ends_sentence(t.text) for t in tier.turns)


def _named_tiers(origin: Origin, tiers: Sequence[Tier]) -> list[Tier]:
    names = {tier.name.casefold() for tier in tiers}
    if missing := [name for name in origin.choices.tiers if name.casefold() not in names]:
        raise origin.error(f"there is no tier {missing[0]!r}. Give --tier one of {_described(tiers)}")
    wanted = {name.casefold() for name in origin.choices.tiers}
    return [tier for tier in tiers if tier.name.casefold() in wanted]


def _speech_tiers(origin: Origin, tiers: Sequence[Tier]) -> list[Tier]:
    """The one tier of each participant that could be speech. A guess among several would be a silent one."""
    filled = [tier for tier in tiers if tier.turns]
    candidates = [tier for tier in filled if tier.may_be_speech]
    chosen = [tier for tier in candidates if tier.participant] or candidates
    if filled and set(Counter(tier.participant for tier in chosen).values()) != {1}:
        raise origin.error(f"it is not clear which tiers are speech. Give --tier for each: {_described(filled)}")
    names = {tier.name for tier in chosen}
    if skipped := [tier for tier in filled if tier.name not in names]:
        origin.warn(f"skipped the tiers {_described(skipped)}. If one is speech, choose with --tier")
    return chosen


def _described(tiers: Sequence[Tier]) -> str:
    return ", ".join(f"{tier.name!r} ({excerpt(tier.turns[0].text, 25) if tier.turns else 'empty'})" for tier in tiers)
