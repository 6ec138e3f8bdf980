"""The order in which turns were said, where a file lists them in another."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from dialact.transcripts.dates import DAY, is_date
from dialact.transcripts.source import Origin
from dialact.transcripts.transcript import Transcript, Turn


def spoken_order(turns: Sequence[Turn]) -> list[int] | None:
    """The turns' positions in the order of speaking, or None if no conversation is newest first or shuffled."""
    talks: dict[str | None, list[int]] = defaultdict(list)
    for position, turn in enumerate(turns):
        talks[turn.conversation].append(position)
    order = list(range(len(turns)))
    for positions in talks.values():
        for slot, position in zip(positions, _by_time(turns, positions), strict=True):
            order[slot] = position
    return None if order == sorted(order) else order


def _by_time(turns: Sequence[Turn], positions: list[int]) -> list[int]:
    """Reversing, unlike sorting, keeps those of one second in order. A few steps back are overlaps or threads."""
    starts = [start for position in positions if (start := turns[position].start) is not None]
    # A clock that passes midnight has not run backwards.
    steps = [b - a for a, b in pairwise(starts) if a != b and (is_date(a) or abs(b - a) < DAY / 2)]
    backwards = sum(step < 0 for step in steps)
    if backwards > 0.8 * len(steps):
        # A prompt and its response share a row, and keep their order.
        rows = [list(its) for _, its in groupby(positions, key=lambda i: turns[i].place or i)]
        return [position for row in reversed(rows) for position in row]
    if backwards > 0.3 * len(steps) and len(starts) == len(positions) and is_date(starts[0]):
        return sorted(positions, key=lambda position: turns[position].start or 0)
    return positions


def fresh_starts(turns: Sequence[Turn]) -> list[str]:
    """The places within a conversation where its clock begins again, or its opening comes back."""
    found = []
    for _, (first, *later) in groupby(turns, key=lambda turn: turn.conversation):
        for before, turn in pairwise(later):
            is_reset = turn.start is not None and 4 * turn.start + 30 < (before.start or 0) < DAY / 2
            is_opening = (turn.speaker, turn.text) == (first.speaker, first.text) and len(turn.text) > 30
            found += [turn.place] * (is_reset or is_opening)
    return [] if spoken_order(turns) else found


def oldest_first(origin: Origin, transcript: Transcript) -> Transcript:
    if (order := spoken_order(transcript.turns)) is None:
        return transcript
    origin.warn("the newest message is first, or they are shuffled, so they were put in order of time")
    return replace(transcript, turns=[transcript.turns[position] for position in order])
