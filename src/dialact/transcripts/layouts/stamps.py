"""Time stamps within lines of text: finding them, and reading them."""

import re
from contextlib import suppress

from dialact.transcripts.dates import LOCAL_DATE, LOCAL_HALF, clock_seconds, in_english, parse_time

# A masked line has these in place of a stamp's characters, so that a pattern need not know its spelling.
# "10:30" is weak, since people say it. Nobody says "[10:30]" or "00:10:30".
WEAK, FIRM, _REST = "\x01", "\x02", "\x03"
MASKS = WEAK + FIRM + _REST
MASKED = f"[{WEAK}{FIRM}]{_REST}*+"

_MONTH = r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
_MONTH += r"|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\b\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = rf"\d{{1,4}}[-/.] ?\d\d?[-/.] ?\d{{1,4}}\.?|{_DAY}[ -]{_MONTH},?[ -]\d\d(?:\d\d)?(?!:)"
_DATE += rf"|{_MONTH} {_DAY},? \d{{4}}|{LOCAL_DATE}|\d{{4}}[年년] ?\d\d?[月월] ?\d\d?[日일]"
_WEEKDAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun|to|yester)day"
_LOCAL_DAY = r"\b(?:[a-z]{3,7}(?:[dt]ag|d[iì]|[nlvt]es)|mittwoch|dimanche|domenica|domingo|s[aá]ba[dt]o)"
DAY = rf"(?:(?:{_WEEKDAY}|mon|tue|wed|thu|fri|sat|sun|{_LOCAL_DAY}),? )?"
DAY += rf"(?:{_DATE}|\d\d?/\d\d?|{_MONTH} {_DAY}|{_DAY} {_MONTH})(?: ?\(\w\)| ?\w曜日| ?星期\w)?|{_WEEKDAY}"
_HALF = rf"(?: ?[ap]\.? ?m(?:\.|(?![a-z]))| (?:{LOCAL_HALF})(?=\]| - )| uhr\b)"
_CLOCK = r"\d{1,3}:\d\d?:\d\d?(?:[.,]\d{1,9}|[:;]\d\d|-\d(?![\d:]))?|(?:\d\d;){3}\d\d|\d{1,3}:\d\d(?:[.,]\d{1,3}(?!:))?"
_DOTTED = r"\d\d?\.\d\d(?:\.\d\d)?"
_ZONE = r"z\b| ?[-+]\d\d:?\d\d(?!:)| (?:(?:utc|gmt|[ecmp][sd]?t|ces?t|bst)\b|(?-i:[A-Z][a-z]+(?:/[A-Z]\w+)+)(?=[)\]]))"
SPELT = r"(?:\d\d? hours?,? )?(?:(?:\d\d? minutes?,? )?(?:1 second|\d\d? seconds)|\d\d? minutes?)|\d hours?"
_SHORT = r"(?:\d\d?h ?)?\d{1,3}m ?\d\d?s\b"
_SECONDS = r"\d{1,6}(?:\.\d{1,9})? ?s\b|\d{1,6}\.\d{1,9}"
# Pages that are read aloud spell a time out beside its digits, and both get pasted.
_MOMENT = (
    rf"(?:{DAY})(?:[,،]? {{1,2}}(?:(?:at|à|um|om|kl\.|klo|às|a las|alle|-) )?|t|(?<=\d{{4}}),|(?<=[日)]))"
    rf"(?:(?:{LOCAL_HALF}) ?)?(?:{_CLOCK}|{_DOTTED}|\d\d?[h時时]\d\d分?)(?:{_HALF})?(?:{_ZONE})?"
    rf"|(?-i:Mon|Tue|Wed|Thu|Fri|Sat|(?<!\w )Sun) \d\d?:\d\d{_HALF}"
    rf"|(?:(?<!\w)(?:{LOCAL_HALF}) ?)?(?:{_CLOCK})(?:{_HALF}(?: [ecmp][sd]t\b)?)?"
    rf"(?:, (?:{_DATE}|(?:{_MONTH} {_DAY}|{_DAY} {_MONTH})(?= - ))|{SPELT})?"
    rf"|(?:{SPELT})(?:{_CLOCK})|{_SHORT}|(?:\d hours? )?\d\d? minutes? \d\d? seconds?"
)
_TO = r" {0,3}(?:-{1,2} ?>|→|[-–—~,/]|to) {0,5}|\t| (?!\d\d?:\d\d(?![:.,]\d))"
_BRACKETED = rf"(?:{_MOMENT}|{_SECONDS}|\d+)(?:{_TO})(?:{_MOMENT}|{_SECONDS})|{_MOMENT}"
_BRACKETED += r"|\d\d?\.\d\d\.\d\d|\d+\.\d+ ?s|\d{1,3}s|(?<=^\[)\d+\.\d+"
TIME_OR_SPAN = rf"(?:{_MOMENT})(?:(?:{_TO})(?:{_CLOCK})(?:{_HALF})?)?"
_BARE = rf"{TIME_OR_SPAN}|^(?:{_SECONDS})(?:{_TO})(?:{_SECONDS})|^\d{{1,4}}\.\d\d\.\d\d(?!\S)"
# These are compiled on first use, since that takes longer than reading a table does.
_ENCLOSED = rf"[\[(<{{#]{{1,2}} {{0,4}}(?:{_BRACKETED}) ?[\])>}}#]{{1,2}}"
_STAMP = rf"(?i){_ENCLOSED}|(?<![\d:.,/_])(?<!(?-i:[A-Z]))(?:{_BARE})(?!\d|:\d)"
_MAY_HOLD_ONE = re.compile(r"\d(?:[:;.h時时]\d|m ?\d|s\b| minute)")
_SAYABLE = rf"(?i)(?:(?:{_WEEKDAY}|[a-z]{{3}}|{_MONTH} {_DAY}|{_DAY} {_MONTH}),? (?:at )?)?"
_SAYABLE += rf"\d\d?:\d\d(?:{_HALF})?(?:(?:{_TO})\d\d?:\d\d(?:{_HALF})?)?(?:{_ZONE})?|\d+ minutes? \d+ seconds?"
_PARTS = (
    rf"(?i)(?:(?P<date>{_DATE})\D{{1,6}}|(?:{DAY})\D{{1,6}}(?=\d\d?:))?(?P<clock>{_CLOCK}|\d\d?\.\d\d\.\d\d|(?(date){_DOTTED}|(?!)))"
    rf"(?P<half>{_HALF})?(?:, (?P<later_date>{_DATE}))?"
    rf"|(?P<spelt>{SPELT}|{_SHORT})|(?P<seconds>\d+(?:\.\d+)?)"
)
_UNITS = {"h": 3600, "m": 60, "s": 1}
_DATED = re.compile(rf"(?:{_DATE})\D{{1,9}}\d\d?[:.h時时]\d|, (?:{_DATE})", re.IGNORECASE)
CTIME = re.compile(r"\b[MTWFS][a-u]{2} ([A-Z][a-z]{2} +\d\d?) (\d\d:\d\d:\d\d)(?: [A-Z]{2,5})? (\d{4})\b")
_OF_DAY = re.compile(rf"\d{_HALF}|{_WEEKDAY}|\b{_MONTH}|{LOCAL_HALF}", re.IGNORECASE)


def masked(line: str) -> str:
    """The line, at its own length, with each stamp hidden."""
    if not _MAY_HOLD_ONE.search(line):
        return line
    return re.sub(_STAMP, lambda x: (WEAK if re.fullmatch(_SAYABLE, x[0]) else FIRM).ljust(len(x[0]), _REST), line)


def is_dated(stamp: str) -> bool:
    return _DATED.search(stamp) is not None


def is_time_of_day(stamp: str) -> bool:
    return is_dated(stamp) or _OF_DAY.search(stamp) is not None


def times(stamp: str, day_first: bool = True, hours_first: bool = False) -> list[float]:
    """The one or two times in a stamp, as seconds, or none. With `hours_first`, "19:03" is a time of day."""
    with suppress(ValueError):
        if is_dated(stamp):
            return [parse_time(stamp, day_first=day_first) or 0]
    parts = list(re.finditer(_PARTS, in_english(stamp)))
    with suppress(ValueError):
        clocks = [part for part in parts if part["clock"]] or parts
        return [_seconds(part, day_first, hours_first) for part in clocks[: 1 if is_dated(stamp) else 2]]
    return []


def _seconds(part: re.Match[str], day_first: bool, hours_first: bool) -> float:
    if part["seconds"]:
        return float(part["seconds"])
    if part["spelt"]:
        return sum(int(count) * _UNITS[unit] for count, unit in re.findall(r"(\d+) ?([hms])", part["spelt"].lower()))
    clock = part["clock"] if ":" in part["clock"] else part["clock"].replace(".", ":")
    # A fourth part counts frames, at a rate that the file does not give.
    clock = ":".join(re.split("[:;]", clock.replace("-", "."))[:3])
    date, half = part["date"] or part["later_date"], re.sub(r"(?i)\W|uhr", "", part["half"] or "")
    if date or half:
        return parse_time(f"{date or ''} {clock} {half}", day_first=day_first) or 0
    return clock_seconds(clock + ":00" if hours_first and clock.count(":") == 1 else clock)
