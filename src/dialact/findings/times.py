"""The order of utterances, the seconds between them, and their dates."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from dialact.tagging.utterance import Utterance
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.tables.times import is_date, parse_time
from dialact.transcripts.transcript import Transcript, Turn

_DAY = 24 * 3600
_DATE_HEADINGS = ("date", "day", "created", "createdon", "datetime")
# The longest span, in days, that each period is used for, and the start of the period that holds a day.
_PERIODS: dict[str, tuple[float, Callable[[date], date]]] = {
    "day": (21, lambda day: day),
    "week": (26 * 7, lambda day: day - timedelta(days=day.weekday())),
    "month": (4 * 366, lambda day: day.replace(day=1)),
    "year": (float("inf"), lambda day: day.replace(month=1, day=1)),
}


class Delay(NamedTuple):
    seconds: float
    origin: str  # the question's "end", or its "start" where it has none


def elapsed(earlier: float, later: float) -> float:
    """A clock with no date has passed midnight if it jumps back by half a day, or forward by nearly a whole one."""
    seconds = later - earlier
    if max(earlier, later) >= _DAY or -_DAY / 2 < seconds < _DAY - 3600:
        return seconds
    return seconds + _DAY if seconds < 0 else seconds - _DAY


def oldest_first(transcript: Transcript) -> Transcript:
    """The transcript, with each conversation that is listed newest first turned round. Itself if there is none."""
    conversations: dict[str | None, list[Turn]] = defaultdict(list)
    for turn in transcript.turns:
        conversations[turn.conversation].append(turn)
    backwards = {name for name, turns in conversations.items() if _runs_backwards(turns)}
    turns = [turn for name, turns in conversations.items() for turn in (turns[::-1] if name in backwards else turns)]
    return replace(transcript, turns=turns) if backwards else transcript


def _runs_backwards(turns: Sequence[Turn]) -> bool:
    steps = [elapsed(*pair) for pair in pairwise(turn.start for turn in turns if turn.start is not None)]
    return bool(steps) and max(steps) <= 0 and min(steps) < 0


def delay(talk: Sequence[Utterance], opening: int, reply: int) -> Delay | None:
    origin, since = ("start", _start(talk, opening)) if talk[opening].end is None else ("end", talk[opening].end)
    until = _start(talk, reply)
    return None if since is None or until is None else Delay(round(elapsed(since, until), 3), origin)


def _start(talk: Sequence[Utterance], position: int) -> float | None:
    """Of a message that was split, only the first utterance has the time."""
    speaker = talk[position].speaker
    while talk[position].start is None and position and talk[position - 1].speaker == speaker:
        position -= 1
    return talk[position].start


def dates(talks: Sequence[Sequence[Utterance]], columns: Sequence[str], on_doubt: Callable[[str], None]) -> list[date]:
    """Each utterance's day, or `date.min`. One with none takes its conversation's latest."""
    column = next((column for column in columns if heading_key(column) in _DATE_HEADINGS), "")
    by_cell = _days({cell_text(u.extra.get(column)).strip() for talk in talks for u in talk} - {""})
    if by_cell is None:
        on_doubt(f"The column {column!r} does not hold plain dates, so it was not used. Write them as 2024-01-31.")
    days = []
    for talk in talks:
        day = date.min
        for utterance in talk:
            cell = cell_text(utterance.extra.get(column)).strip()
            days.append(day := _day(utterance.start) or (by_cell or {}).get(cell) or day)
    return days


def _days(cells: set[str]) -> dict[str, date | None] | None:
    """None unless the cells can be read in just one way. One date such as 31/01 settles the order for them all."""
    readings = []
    for day_first in (True, False):
        with suppress(ValueError):
            stamps = {cell: cell if ":" in cell else f"{cell} 00:00" for cell in cells}
            readings.append({cell: _day(parse_time(stamp, day_first=day_first)) for cell, stamp in stamps.items()})
    return readings[0] if readings and readings[0] == readings[-1] else None


def _day(seconds: float | None) -> date | None:
    return datetime.fromtimestamp(seconds, UTC).date() if seconds is not None and is_date(seconds) else None


def periods(days: Sequence[date]) -> tuple[str, list[str]]:
    """A period that suits the span, and the first day of each date's period. Empty with fewer than two days."""
    known = set(days) - {date.min}
    if len(known) < 2:
        return "", []
    span = (max(known) - min(known)).days
    name, first_day = next((name, first) for name, (longest, first) in _PERIODS.items() if span <= longest)
    starts = {day: first_day(day).isoformat() for day in known}
    return name, [starts.get(day, "") for day in days]


def duration_text(seconds: float) -> str:
    for unit, length in (("days", _DAY), ("h", 3600), ("min", 60)):
        if seconds >= 2 * length:
            return f"{seconds / length:.0f} {unit}"
    return f"{seconds:.1f} s" if abs(seconds) < 10 else f"{seconds:.0f} s"
