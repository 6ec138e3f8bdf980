"""Utterances on a recording's time line, which needs a start and an end for each."""

import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Any, NamedTuple

from dialact.transcripts.dates import is_date
from dialact.transcripts.prose import word_count

Row = Mapping[str, Any]

# The pace of an utterance whose length is not known.
_MILLISECONDS_PER_WORD = 400
# XML can hold none of these, and a line break would end a cue or an interval.
_BREAKS = re.compile("[\\s\x00-\x1f\x7f-\x9f\ufffe\uffff]+")


class Span(NamedTuple):
    """Times are in milliseconds, and `end` is after `start`."""

    start: int
    end: int
    speaker: str
    text: str
    act: str
    act_name: str
    language: str = ""


def one_line(text: str | None) -> str:
    return _BREAKS.sub(" ", text or "").strip()


def lacks_times(row: Row) -> bool:
    return bool(row["text"]) and None in (row.get("start"), row.get("end"))


def spans(rows: Iterable[Row]) -> list[Span]:
    """Those with text, by their start. Known times are kept, and dates count from the first."""
    spoken = [row for row in rows if one_line(row["text"])]
    known = [time for row in spoken for time in (row.get("start"), row.get("end")) if time is not None]
    first = min(known, default=0)
    origin = first if is_date(first) or first < 0 else 0

    def milliseconds(time: float | None) -> int | None:
        return None if time is None else round(1000 * (time - origin))

    times = [(milliseconds(row.get("start")), milliseconds(row.get("end"))) for row in spoken]
    lengths = [_MILLISECONDS_PER_WORD * (word_count(row["text"]) + 1) for row in spoken]
    # A column of the user's own with that name comes after the act's.
    has_language = any(("language", "act") in pairwise(row) for row in spoken[:1])
    cells = ["speaker", "text", "act", "act_name", *["language"] * has_language]
    placed = (
        Span(start, max(end, start + 1), *(one_line(row[cell]) for cell in cells))
        for row, (start, end) in zip(spoken, _filled(times, lengths), strict=True)
    )
    return sorted(placed, key=lambda span: span.start)


def _filled(times: Sequence[tuple[int | None, int | None]], lengths: Sequence[int]) -> list[tuple[int, int]]:
    """From one known time to the next, utterances follow each other, and faster than usual if they must."""
    # A chat's clock gives several messages the same start, and only the first can have it.
    times = [
        (None, end) if i and end is None and times[i - 1] == (start, None) else (start, end)
        for i, (start, end) in enumerate(times)
    ]
    firsts = [i for i, (start, _) in enumerate(times) if i == 0 or start is not None or times[i - 1][1] is not None]
    filled: list[tuple[int, int]] = []
    for first, stop in zip(firsts, [*firsts[1:], len(times)], strict=False):
        start, end = times[first][0], times[stop - 1][1]
        room, following = sum(lengths[first:stop]), times[stop][0] if stop < len(times) else None
        if start is None:
            start = filled[-1][1] if filled else 0
            if end is not None and end <= start:
                start = max(0, end - room)
        if end is None:
            end = start + room if following is None or following <= start else min(start + room, following)
        said, edge = 0, start
        for length in lengths[first:stop]:
            said += length
            filled.append((edge, edge := start + (end - start) * said // room))
    return filled


def lanes(placed: Iterable[Span]) -> list[list[Span]]:
    """As few lists as can hold the spans with no overlap in any."""
    found: list[list[Span]] = []
    for span in sorted(placed, key=lambda span: span.start):
        if (lane := next((lane for lane in found if lane[-1].end <= span.start), None)) is None:
            found.append(lane := [])
        lane.append(span)
    return found


def speaker_lanes(placed: Sequence[Span]) -> list[list[Span]]:
    """A tier for each speaker, in order of appearance. One who overlaps themselves gets another."""
    rank = {speaker: i for i, speaker in enumerate(dict.fromkeys(span.speaker for span in placed))}
    by_speaker = groupby(sorted(placed, key=lambda span: rank[span.speaker]), key=lambda span: span.speaker)
    return [lane for _, theirs in by_speaker for lane in lanes(theirs)]


def numbered(name: str, taken: set[str]) -> str:
    """`name`, or `name (2)` and so on, whichever is first not in `taken`, to which its lower case is added."""
    free, number = name, 1
    while free.casefold() in taken:
        free = f"{name} ({(number := number + 1)})"
    taken.add(free.casefold())
    return free
