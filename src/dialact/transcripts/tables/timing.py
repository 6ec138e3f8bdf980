"""From a table's columns of times to its turns' starts and ends, in seconds."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from itertools import pairwise, takewhile
from statistics import median

from dialact.transcripts.dates import DAY, are_times_of_day, holds_dates, is_date, names_zone, parse_day, parse_time
from dialact.transcripts.prose import word_count
from dialact.transcripts.source import Origin, excerpt
from dialact.transcripts.tables.cells import Row
from dialact.transcripts.tables.headings import Positions, heading_key, unit_of
from dialact.transcripts.transcript import Transcript, Turn

Times = list[float | None]

_DURATION = re.compile(r"d?dur(?:ation)?(?:in)?(?:s|sec|secs|seconds|ms|millis|milliseconds|ticks)?")
_OF_A_CHAT = {"sender", "from", "author", "user", "username", "message"}
_SPAN = re.compile(" ?(?:-|–|-->) ?".join([r"(\d{1,3}(?::\d\d?){1,2}(?:[.,]\d{1,9})?)"] * 2))
_GROUPED = re.compile(r"\d{1,3}(?:[,.' \xa0]\d{3})*|")
# Seconds for each word, beyond which whole numbers must be counting something smaller.
_TOO_SLOW, _TOO_SLOW_WITH_PAUSES, _TOO_SLOW_FOR_MILLISECONDS = 30, 100, 100_000


def add_times(origin: Origin, table: Transcript, header: list[str], rows: Sequence[Row], roles: Positions) -> set[int]:
    """Returns the columns that `start` and `end` replace with nothing lost."""
    turns, first = table.turns, roles.get("start")
    days = [i for i, heading in enumerate(header) if i != first and holds_dates(heading)]
    order = table.date_order = origin.date_order(row.text(i) for i in (first, *days) for row in rows)
    day_first = order is None or order.day_first
    spans = list(takewhile(bool, (_SPAN.fullmatch(row.text(first)) for row in rows)))
    if 0 < len(spans) == len(rows) and "end" not in roles:
        for turn, span in zip(turns, filter(None, spans), strict=True):
            turn.start, turn.end = parse_time(span[1]), parse_time(span[2])
        return set()
    replaced = set()
    for role in ("start", "end"):
        if (column := roles.get(role)) is not None:
            times = _column_times(origin, rows, column, unit_of(header[column]), day_first)
            for turn, time in zip(turns, times, strict=False):
                setattr(turn, role, time)
            if times and heading_key(header[column]) == role and not any(time and is_date(time) for time in times):
                replaced.add(column)
    if first is None or not (timed := [i for i, turn in enumerate(turns) if turn.start is not None]):
        return replaced
    # A tagged table's start is in seconds whatever its source's was, so only a stamp that it has kept tells the zone.
    row, start = rows[timed[0]], turns[timed[0]].start or 0
    stamps = [i for i in range(len(header)) if i != first] if "act_name" in header else [first]
    stamps = [i for i in stamps if i == first or any(t and is_date(t) for t in _leading_times([row], i, 1, day_first))]
    table.has_time_zone = is_date(start) and any(names_zone(row.text(i)) for i in stamps if i != roles.get("end"))
    has_ends = "end" in roles or _add_ends(turns, header, rows, unit_of(header[first]))
    keys = [heading_key(header[i]) for i in (first, *roles.values()) if i < len(header)]
    dates = [parse_day(row.text(days[0]), day_first) for row in rows] if days else []
    if not has_ends and _read_as_clocks(turns, [row.text(first) for row in rows], keys, dates):
        return set()
    if unit_of(header[first]) == 1 and not re.search("[:s]", row.text(first)) and (unit := _smaller_unit(turns)):
        origin.warn(f"nobody speaks so slowly, so the times were read as {'milliseconds' if unit > 1e-7 else 'ticks'}")
        for turn in turns:
            turn.start, turn.end = (None if time is None else round(time * unit, 6) for time in (turn.start, turn.end))
    return replaced


def _read_as_clocks(turns: list[Turn], stamps: list[str], keys: list[str], dates: list[date | None]) -> bool:
    """Makes hours and minutes of a chat's "09:30", on the day that a column of dates gives. Tells whether it did."""
    is_chat = not keys[0].startswith(("start", "begin")) and not _OF_A_CHAT.isdisjoint(keys)
    earliest, words = min(t.start for t in turns if t.start is not None), [word_count(t.text) for t in turns]
    is_short = are_times_of_day(stamps, words, is_chat=is_chat and (earliest >= 60 or bool(dates)))
    # A recording's offsets stay as they are, whatever day it was made on.
    is_of_day = is_short or (":" in "".join(stamps[:9]) and (is_chat or earliest > 3600) and earliest < DAY)
    days = dates if is_of_day and dates and all(dates) else [None] * len(turns)
    for turn, day in zip(turns, days, strict=True):
        turn.start = None if turn.start is None else turn.start * (60 if is_short else 1) + (parse_time(day) or 0)
    return is_short or any(days)


def _add_ends(turns: Sequence[Turn], header: Sequence[str], rows: Sequence[Row], start_unit: float) -> bool:
    """From a column of durations. One that never varies and outlasts the starts is the whole call's."""
    found = [i for i, heading in enumerate(header) if _DURATION.fullmatch(heading_key(heading))]
    for column in sorted(found, key=lambda i: unit_of(header[i]) != start_unit)[:1]:
        durations = _leading_times(rows, column, unit_of(header[column]))
        starts = [turn.start for turn in turns if turn.start is not None]
        if len(set(durations)) == 1 < len(set(starts)) and (durations[0] or 0) >= max(starts) - min(starts):
            return False
        for turn, duration in zip(turns, durations, strict=False):
            if turn.start is not None and duration is not None:
                turn.end = round(turn.start + duration, 6)
    return bool(found)


def _column_times(origin: Origin, rows: Sequence[Row], column: int, unit: float, day_first: bool) -> Times:
    """The column's times, or none with a warning."""
    times = _in_thousands(rows, column, unit) or _leading_times(rows, column, unit, day_first)
    if len(times) < len(rows):
        row = rows[len(times)]
        remedy = "so its column is kept but not used. Write times as 62.5, 1:02.5 or 2024-01-31 09:30:00"
        origin.warn(f"{excerpt(row.text(column))} is not a time, {remedy}", row.place)
        return []
    known = [time for time in times if time is not None]
    # A spreadsheet counts days from 1899, in steps too small to be seconds between utterances.
    are_days = len(set(known)) > 1 and all(30_000 < time < 60_000 for time in known)
    if are_days and ":" not in rows[0].text(column) and median(abs(b - a) for a, b in pairwise(known)) < 0.1:
        return [time and round((time - 25_569) * DAY) for time in times]
    return times


def _in_thousands(rows: Sequence[Row], column: int, unit: float) -> Times:
    """The cell "1,400" among whole numbers is 1400, if they are milliseconds or time would otherwise run backwards."""
    if not all(not isinstance(row.cell(column), int | float) and _GROUPED.fullmatch(row.text(column)) for row in rows):
        return []
    texts = [row.text(column) for row in rows]
    numbers = [int(re.sub(r"\D", "", text)) for text in texts if text]
    is_sure = any(("," in text and unit != 1) or len(text.split()) > 1 for text in texts)
    as_decimals = [time for time in _leading_times(rows, column, 1) if time is not None]
    is_sure |= numbers == sorted(numbers) and as_decimals != sorted(as_decimals)
    return [round(int(re.sub(r"\D", "", text)) * unit, 6) if text else None for text in texts if is_sure]


def _leading_times(rows: Sequence[Row], column: int, unit: float, day_first: bool = True) -> Times:
    """The times down to the first cell that is not one."""
    times: Times = []
    with suppress(ValueError):
        for row in rows:
            times.append(parse_time(row.cell(column), unit, day_first))
    return times


def _smaller_unit(turns: Sequence[Turn]) -> float | None:
    """Whisper's TSV and several recognisers' JSON say `start` and `end` and mean milliseconds, or ticks of 100 ns."""
    timed = [(turn.start, turn.end, max(word_count(turn.text), 1)) for turn in turns if turn.start is not None]
    paces, limit = [(end - start) / words for start, end, words in timed if end is not None], _TOO_SLOW
    # A date is far from zero, where a recording begins.
    if any(start % 1 for start, _, _ in timed) or 5e8 < timed[0][0] < 5e9:
        return None
    if not paces and len(timed) > 3:
        paces, limit = [(b[0] - a[0]) / a[2] for a, b in pairwise(timed)], _TOO_SLOW_WITH_PAUSES
    pace = median(paces or [0])
    return 1e-7 if pace > _TOO_SLOW_FOR_MILLISECONDS else 0.001 if pace > limit else None
