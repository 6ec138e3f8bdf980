"""Dates and times as people and programs spell them, and whether the day or the month comes first."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from itertools import pairwise

from dialact.transcripts.transcript import DateOrder

CLOCK = r"\d{1,3}:\d{1,2}(?::\d{1,2})?(?:[.,]\d{1,9})?"
DAY = 24 * 3600
# How each month's name begins, in the languages of western Europe.
_MONTHS = "jan|ene|gen f[eé][bv] m[aä]+r|mrt a[pvb]r ma[iyg]|mei jui?n|giu jui?l|lug aug|ago|ao[uû] se[pt] o[cktu]t nov"
_MONTHS += " d[eéi][cz]"
LOCAL_DATE = rf"(\d\d?)\.? (?:de )?((?:{_MONTHS.replace(' ', '|')})[^\W\d]{{0,7}})\.? (?:de )?(\d{{4}})"
# Phones write the half of the day in their own language, before the clock or after it.
_MORNING = r"上午|凌晨|清晨|早上|午前|오전|ص|vorm\.|morgens|vormittags|nachts|da manhã|in the morning"
LOCAL_HALF = rf"{_MORNING}|下午|中午|傍晚|晚上|午後|오후|م|nachm\.|(?:nach)?mittags|abends|da tarde|da noite"
LOCAL_HALF += "|in the (?:afternoon|evening)"

_CLOCK = re.compile(rf"({CLOCK}) ?(?:([ap])\.? ?m\.?)?")
_AMOUNT = re.compile(r"([-+]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[-+]?\d+)?) ?(ms|s|secs?|seconds?)?")
# Only where a fraction follows is a mark sure to separate thousands.
_THOUSANDS = re.compile(r"(?<=\d)([,. '])(?=\d{3}(?:\1\d{3})*(?!\1)[.,]\d)")
_DATED = re.compile(rf"(.*?)(?<![\d:]){_CLOCK.pattern}(?: ?(?:utc|gmt))?(?: ?([-+]\d\d):?(\d\d)(?![:\d]))?(.*)")
_ZONE = re.compile(r"^[\d.]+$|:\d\d[\d.]*(?: ?[ap]m)? ?(?:z\b|utc|gmt|[-+]\d\d:?\d\d(?!:))", re.IGNORECASE)
_FRAMES = re.compile(r"(\d\d?)[:;](\d\d)[:;](\d\d)[:;]\d\d")
_PERIOD = re.compile(r"pt(?=\d)(?:(\d+)h)?(?:(\d+)m)?(?:(\d+(?:\.\d+)?)s)?")
_HOUR_AND_MINUTE = re.compile(r"\W?([01]?\d|2[0-3]):([0-5]\d)\W?")
_BLANKS = {"", "-", "na", "<na>", "n/a", "nan", "nat", "none", "null"}
_LONGEST_SPELLING = 80
_LATEST = 1e11  # As seconds since 1970, this is three thousand years away.
_WORDS_A_SECOND = (1.2, 5)
_NUMERIC = re.compile(r"(?<![\d:./-])(\d\d?)([-/.]) ?(\d\d?)\2 ?(?:\d{4}|\d\d)(?![\d:/-])")
_YEAR_FIRST = re.compile(r"(\d{4}) ?[-/.年년] ?(\d\d?) ?[-/.月월] ?(\d\d?)(?!\d)")
_NAMED_MONTH = re.compile(r"[a-z]{3}.*\d.*\d\d|\d.*[a-z]{3}.*\d\d", re.IGNORECASE)
_DATE_HEADING = re.compile(r"(?:\w+[ _])?(?:date|day|datum|fecha|data|日付|日期)|created[ _]?(?:on|at)?|date[ _]?time")


def is_date(seconds: float) -> bool:
    return seconds > 365 * DAY


@lru_cache(maxsize=1024)
def holds_dates(heading: str) -> bool:
    return _DATE_HEADING.fullmatch(heading.strip().casefold()) is not None


@lru_cache(maxsize=4096)
def parse_day(text: str, day_first: bool) -> date | None:
    """The date that some text holds, if it gives a year, a month and a day."""
    text = unicodedata.normalize("NFKC", text[:80])
    if re.fullmatch(r"[345][0-9]{4}(?:\.0)?", text):  # a spreadsheet's count of days
        return date(1899, 12, 30) + timedelta(int(text[:5]))
    try:
        if found := _YEAR_FIRST.search(text):
            return date(*map(int, found.groups()))
        if found := re.search(LOCAL_DATE, text.lower()):
            month = next(i for i, name in enumerate(_MONTHS.split(), start=1) if re.match(name, found[2]))
            return date(int(found[3]), month, int(found[1]))
        if not ((found := _NUMERIC.search(text)) or _NAMED_MONTH.search(text)):
            return None
        from dateutil import parser

        spelt = found[0].replace(" ", "") if found else text
        # What the text leaves out is filled from the default, so two defaults show whether it left anything out.
        defaults = datetime(2000, 1, 1), datetime(2004, 3, 3)
        one, other = (parser.parse(spelt, default=x, dayfirst=day_first, ignoretz=True).date() for x in defaults)
    except (ValueError, OverflowError):
        return None
    return one if one == other else None


def date_order(texts: Iterable[str]) -> DateOrder | None:
    """One date such as 31/01 settles it for all. Else the order is guessed that keeps the dates nearest together."""
    matches = [each for text in texts if (each := _NUMERIC.search(text[:80]))]
    found = list({each[0]: each for each in matches}.values())
    day_proofs = sum(int(each[1]) > 12 or (each[2] == "." and int(each[3]) <= 12) for each in found)
    month_proofs = sum(int(each[3]) > 12 >= int(each[1]) for each in found)
    if day_proofs or month_proofs:
        return DateOrder(day_proofs >= month_proofs and not (month_proofs and found[0][2] == "."), is_guess=False)
    if all(int(each[1]) == int(each[3]) for each in found):
        return None

    def travel(day_first: bool) -> int:
        days = filter(None, (parse_day(each[0], day_first) for each in found))
        return sum(abs((later - day).days) for day, later in pairwise(days))

    # Slashes with AM and PM are the American habit.
    is_american = re.search(r"/.*[AP]M", matches[0].string) is not None
    return DateOrder((travel(True), is_american) < (travel(False), not is_american), is_guess=True)


def in_english(stamp: str) -> str:
    """A stamp with its "下午7:03", "19時03分" or, after a date, "19h03" as an English clock."""
    stamp = re.sub(r"\d", lambda digit: str(int(digit[0])), stamp) if not stamp.isascii() else stamp
    stamp = re.sub(r"(?<=\d)[時时点分](?=\d)|(?<= \d\d)h(?=\d\d\b)", ":", stamp).rstrip("分秒")
    if half := re.search(LOCAL_HALF, stamp):
        english = "am" if re.fullmatch(_MORNING, half[0]) else "pm"
        return " ".join(re.sub(CLOCK, rf"\g<0> {english}", stamp.replace(half[0], " ")).split())
    return stamp


def clock_seconds(clock: str) -> float:
    """Read `m:ss` or `h:mm:ss`, with or without a fraction."""
    return round(sum(float(part) * 60**i for i, part in enumerate(reversed(clock.replace(",", ".").split(":")))), 6)


def names_zone(stamp: str) -> bool:
    """Whether a date is a moment, by an offset or as a count since 1970, and not what some wall clock showed."""
    return _ZONE.search(stamp) is not None


def are_times_of_day(stamps: Sequence[str], words: Sequence[int], *, is_chat: bool = False) -> bool:
    """Whether "09:30" is hours and minutes. A recording starts near 0:00, and its stamps keep pace with its words."""
    found = [(_HOUR_AND_MINUTE.fullmatch(stamp), count) for stamp, count in zip(stamps, words, strict=True) if stamp]
    clocks = [(60 * int(clock[1]) + int(clock[2]), count) for clock, count in found if clock]
    if not clocks or len(clocks) < len(found):
        return False
    steps = [(later - second, count) for (second, count), (later, _) in pairwise(clocks) if later >= second]
    seconds, spoken = sum(step for step, _ in steps), sum(count for _, count in steps)
    slowest, fastest = _WORDS_A_SECOND
    keeps_pace = spoken >= 8 and slowest * seconds <= spoken <= fastest * seconds
    is_too_fast = len(steps) > 2 and spoken > fastest * seconds and clocks[0][0] >= 60
    return is_chat or is_too_fast or (min(clocks)[0] >= 5 * 60 and not (keeps_pace and spoken >= 40))


def parse_time(value: object, unit: float = 1.0, day_first: bool = True) -> float | None:
    """Seconds from a cell, or None from an empty one. Raises ValueError for what is not a time.

    A date counts from 1970, and a bare number counts in `unit`s.
    """
    if isinstance(value, timedelta):
        return value.total_seconds()
    if type(value) in (int, float) and isinstance(value, int | float) and abs(value) < 1e19:
        return _amount_seconds(value, None, unit)
    if len(str(value).strip()) > _LONGEST_SPELLING:
        raise ValueError(value)
    text = " ".join(unicodedata.normalize("NFKC", str(value)).lower().split()).strip("[]()")
    if text in _BLANKS:
        return None
    if amount := _AMOUNT.fullmatch(_THOUSANDS.sub("", text)):
        return _amount_seconds(float(amount[1].replace(",", ".")), amount[2], unit)
    if period := _PERIOD.fullmatch(text := in_english(text)) or _FRAMES.fullmatch(text):
        return clock_seconds(":".join(part or "0" for part in period.groups()))
    if clock := _CLOCK.fullmatch(text):
        return _time_of_day(clock[1], clock[2]) if clock[2] else clock_seconds(clock[1])
    with suppress(ValueError):
        moment = datetime.fromisoformat(text.upper())
        return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
    if dated := _DATED.fullmatch(text):
        before, clock_part, half, hours, minutes, after = dated.groups("")
        if day := parse_day(before, day_first) or parse_day(f"{before} {after}", day_first):
            offset = int(hours or 0) * 3600 + int(hours[:1] + (minutes or "0")) * 60
            return datetime.combine(day, time(), UTC).timestamp() + _time_of_day(clock_part, half) - offset
    raise ValueError(text)


def _amount_seconds(amount: float, spelt_unit: str | None, unit: float) -> float:
    if spelt_unit:
        unit = 0.001 if spelt_unit == "ms" else 1
    # A date may be in milliseconds, microseconds or nanoseconds.
    while abs(amount * unit) >= _LATEST and unit > 1e-9:
        unit /= 1000
    if not abs(amount * unit) < _LATEST:
        raise ValueError(amount)
    return round(float(amount * unit), 6)


def _time_of_day(clock: str, half: str | None) -> float:
    seconds, noon = clock_seconds(clock if clock.count(":") == 2 else clock + ":00"), 12 * 3600
    return seconds % noon + noon * (half == "p") if half else seconds
