"""From the stamps of a text's turns to their times."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from dialact.transcripts.layouts.stamps import FIRM, MASKED, Reading, is_dated, masked, times
from dialact.transcripts.source import Origin, excerpt
from dialact.transcripts.transcript import Turn

_STAMP = re.compile(MASKED)
# A sentence goes on from a time that was said: "10:30 suits me".
_OPENING = re.compile(rf"{FIRM}|{MASKED}(?!\s*+[a-z.,?!])")
_BULLET = re.compile(r"[-*>=|•·–—→»]{1,3} ")
_MOST_WORDS_A_SECOND = 5
_BEFORE_SPEECH = " \t:|–—-"


@dataclass
class Draft:
    """A turn whose stamps are still as they were written."""

    line: int
    speaker: str | None
    start: str = ""
    end: str = ""
    pieces: list[str] = field(default_factory=list)


def lift_stamps(drafts: Sequence[Draft]) -> None:
    """Take stamps out of the speech. One that opens a turn is its start, and one that closes it is its end."""
    masks = [[masked(piece) for piece in draft.pieces] for draft in drafts]
    most = max(1, len(drafts) / 2)
    usually_opens = sum(bool(_OPENING.match(its[0])) for its in masks) > most
    usually_closes = sum(_is_closing(its[-1]) for its in masks) > most
    for draft, its_masks in zip(drafts, masks, strict=True):
        for i, (piece, mask) in enumerate(zip(draft.pieces, its_masks, strict=True)):
            kept, position = [], 0
            for found in _STAMP.finditer(mask):
                stamp = piece[found.start() : found.end()]
                opens = i == 0 and found.start() == 0
                closes = i == len(its_masks) - 1 and found.end() == len(piece)
                is_set_off = stamp[0] in "[{<#" or (stamp[0] == "(" and stamp.count(":") > 1)
                # A time that is all that someone says, or that a sentence leads up to, is speech.
                is_usual = (opens and usually_opens and _OPENING.match(mask)) or (closes and usually_closes)
                if is_set_off or (is_usual and not (opens and closes) and (found[0][0] == FIRM or len(drafts) > 2)):
                    kept.append(piece[position : found.start()].strip())
                    position = found.end()
                    if opens:
                        draft.start = draft.start or stamp
                        position = len(piece) - len(piece[position:].lstrip(_BEFORE_SPEECH))
                    elif closes:
                        draft.end = draft.end or stamp
            if kept:
                draft.pieces[i] = " ".join(filter(None, [*kept, piece[position:].strip()]))


def lift_bullets(drafts: Sequence[Draft]) -> None:
    """Take off a mark that opens nearly every turn, as where Markdown quotes the speech."""
    marks = Counter(found[0] for draft in drafts if (found := _BULLET.match(draft.pieces[0])))
    for mark, count in marks.most_common(1):
        if count > max(1, 0.75 * len(drafts)):
            for draft in drafts:
                draft.pieces = [piece.removeprefix(mark) for piece in draft.pieces]


def _is_closing(mask: str) -> bool:
    stamps = list(_STAMP.finditer(mask[-60:]))
    return bool(stamps) and stamps[-1].end() == len(mask[-60:]) and not _led_up_to(mask[-60:], stamps[-1])


def _led_up_to(mask: str, stamp: re.Match[str]) -> bool:
    return stamp[0][0] != FIRM and mask[: stamp.start()].rstrip()[-1:].isalpha()


def timed_turns(origin: Origin, drafts: Sequence[Draft], *, is_chat: bool) -> list[Turn]:
    if is_chat:
        # Slack writes "7:04" for a further message under "7:03 PM".
        for above, draft in pairwise(drafts):
            if re.fullmatch(r"\d\d?:\d\d", draft.start) and (half := re.search(r" ?[AP]M$", above.start)):
                draft.start += half[0]
    spans = _spans(origin, drafts, hours_first=is_chat or _is_too_fast(drafts))
    joint = "\n" if is_chat else " "
    return [
        Turn(joint.join(filter(None, draft.pieces)), draft.speaker, start, end, place=f"line {draft.line}")
        for draft, (start, end) in zip(drafts, spans, strict=True)
    ]


def _is_too_fast(drafts: Sequence[Draft]) -> bool:
    """Whether nobody could say so much if "19:01" were minutes and seconds."""
    clocks = [re.fullmatch(r"\W?(0?[1-9]|1\d|2[0-3]):(\d\d)\W?", draft.start) for draft in drafts]
    seconds = [60 * int(clock[1]) + int(clock[2]) for clock in clocks if clock]
    if len(seconds) < max(4, len(drafts)):
        return False
    steps = [later - second for second, later in pairwise(seconds)]
    words = [len(" ".join(draft.pieces).split()) for draft in drafts]
    return sum(count > _MOST_WORDS_A_SECOND * step >= 0 for count, step in zip(words, steps, strict=False)) * 2 > len(
        steps
    )


_Span = tuple[float | None, float | None]


def _spans(origin: Origin, drafts: Sequence[Draft], hours_first: bool) -> list[_Span]:
    """One date such as 31/01 settles the order of day and month for them all. Failing that, time runs forwards."""
    dated = [draft for draft in drafts if is_dated(draft.start)]
    readings: dict[bool, list[_Span]] = {}
    # Slashes with AM and PM are the American habit.
    likelier = not (dated and re.search(r"/.*[AP]M", dated[0].start))
    for day_first in (likelier, not likelier) if dated else (likelier,):
        with suppress(ValueError):
            readings[day_first] = [_span(draft, Reading(day_first, hours_first)) for draft in drafts]
    if not readings:
        first = (dated or drafts)[0]
        origin.warn(f"not all stamps like {excerpt(first.start)} are real times, so none is used", f"line {first.line}")
        return [(None, None)] * len(drafts)
    best, *others = sorted(readings, key=lambda day_first: _steps_back(readings[day_first]))
    if any(readings[o] != readings[best] and _steps_back(readings[o]) == _steps_back(readings[best]) for o in others):
        origin.warn(
            f"{excerpt(dated[0].start)} could have the day or the month first. The {'day' if best else 'month'} was "
            "taken to be first, which affects only the times",
            f"line {dated[0].line}",
        )
    return readings[best]


def _span(draft: Draft, reading: Reading) -> _Span:
    starts, ends = times(draft.start, reading), times(draft.end, reading)
    if len(ends) == 2 and not starts:
        return ends[0], ends[1]
    return next(iter(starts), None), next(iter(starts[1:] + ends), None)


def _steps_back(spans: Sequence[_Span]) -> int:
    return sum(later < start for start, later in pairwise(start for start, _ in spans if start is not None))
