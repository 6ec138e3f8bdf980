"""Decides which pattern a file repeats, and which of the places that fit it do open a turn."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.names import Look, is_front_matter, look
from dialact.transcripts.layouts.patterns import Head, Line, Pattern
from dialact.transcripts.layouts.stamps import FIRM, MASKED, MASKS, WEAK, is_dated

_LINES_SAMPLED = 400
_MARKS_TRIED = 4
_MARK = re.compile(rf"(?<=[^\s{MASKS}])(?: ?[^\w\s.,;'’\"“”?!…%&+(\[<{{{MASKS}]{{1,3}}(?= )|\t| (?= ))")
_STAMP_FIRST = re.compile(rf"\W{{0,3}}{MASKED}\W*")
_SENTENCE_END = re.compile(r"[.?!…][\"'”’)\]]*$")
_MOST = 0.75


class Choice(NamedTuple):
    pattern: Pattern
    heads: list[Head]
    # Places that fit the pattern, but were read as speech.
    passed_over: list[Head]


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-6:]) is not None


def choose(lines: Sequence[Line], patterns: Iterable[Pattern] = known.PATTERNS) -> Choice | None:
    """The pattern that explains most, among those given and those that the file's own marks suggest."""
    sample = lines[:_LINES_SAMPLED]
    choices = [_applied(pattern, sample) for pattern in (*patterns, *_suggested(sample))]
    best = max((choice for choice in choices if _is_credible(choice, sample)), key=_evidence, default=None)
    return _applied(best.pattern, lines) if best and len(lines) > len(sample) else best


def as_stated(pattern: Pattern, lines: Sequence[Line]) -> Choice:
    heads: list[Head] = []
    for head in pattern.heads(lines):
        if not heads or head.first >= heads[-1].stop:
            heads.append(head)
    return Choice(pattern, heads, [])


def _suggested(lines: Sequence[Line]) -> list[Pattern]:
    """A pattern for each mark that recurs near the start of a line, as in "Ana => Hello"."""
    openings = (line.mask[stamp.end() if (stamp := _STAMP_FIRST.match(line.mask)) else 0 :][:60] for line in lines)
    marks = Counter(mark for opening in openings for mark in dict.fromkeys(_MARK.findall(opening)))
    return [
        known.marked(_after_a_name(mark))
        for mark, count in marks.most_common(_MARKS_TRIED)
        if count > 1 and mark.strip() not in (":", "}")
    ]


def _after_a_name(mark: str) -> str:
    escaped = "".join(f"\\U{ord(character):08x}" for character in mark.strip())
    return f"{{skip= *+{escaped}(?=\\s|$)}}" if escaped else r"{skip= ?\t|  }"


def _applied(pattern: Pattern, lines: Sequence[Line]) -> Choice:
    places = [place for place in pattern.heads(lines) if place.speaker and not _is_notice(lines[place.first].text)]
    counts = Counter(place.speaker.casefold() for place in places)
    plausible = [place for place in places if look(place.speaker) is not Look.SPEECH]
    stamped = {place.speaker.casefold() for place in places if place.start}
    is_export = sum(is_dated(place.start) for place in places[:20]) * 2 > len(places[:20])
    always_stamped = is_export or sum(bool(place.start) for place in plausible) >= _MOST * len(plausible)
    # Where next to every line, or every stamp, comes with a label, any label there is a name.
    slots = sum(
        any(mask in line.mask[:110] for mask in (WEAK, FIRM)) if always_stamped else not line.lone_stamp
        for line in lines[places[0].first if places else 0 :]
    )
    is_dense = len(places) >= _MOST * slots
    familiar = {place.first for place in plausible if counts[place.speaker.casefold()] > 1}

    def opens_a_turn(place: Head) -> bool:
        kind, recurs = look(place.speaker), counts[place.speaker.casefold()] > 1
        if pattern.is_faint and not place.text and not _has_speech_below(place, lines, familiar, recurs):
            return False
        if not place.start and always_stamped:
            return not is_export and place.speaker.casefold() in stamped
        if place.is_firm and (place.stop - place.first == 1 or not pattern.is_faint):
            return recurs or kind is Look.NAME or ((is_dense or is_export) and kind is not Look.SPEECH)
        if kind is Look.SPEECH or (not place.text and kind is not Look.NAME and ends_sentence(place.speaker)):
            return False
        if recurs:
            return True
        if kind is Look.NAME:
            return not (pattern.is_faint and ends_sentence(place.speaker)) and not _is_mid_sentence(place, lines)
        return is_dense and (kind is Look.HANDLE or (len(places) > 4 and bool(place.text)))

    heads: list[Head] = []
    passed_over = []
    for place in places:
        if heads and place.first < heads[-1].stop:
            continue
        # What follows a name on a line of its own is speech, however like a name it looks.
        is_first_speech = heads and not heads[-1].text and place.first == heads[-1].stop
        if opens_a_turn(place) and not (is_first_speech and pattern.is_faint and not (place.text or place.start)):
            heads.append(place)
        elif place.text and not (always_stamped and not place.start):
            passed_over.append(place)
    return Choice(pattern, heads, passed_over)


def _is_notice(text: str) -> bool:
    return bool(known.NOTICE.fullmatch(text) or known.SCENE_HEADING.fullmatch(text) or text.startswith("BY M"))


def _has_speech_below(place: Head, lines: Sequence[Line], familiar: set[int], recurs: bool) -> bool:
    if place.stop == len(lines) or (lines[place.stop].lone_stamp and FIRM in lines[place.stop].mask):
        return False
    return recurs or not (place.stop in familiar or lines[place.stop].lone_stamp)


def _is_mid_sentence(place: Head, lines: Sequence[Line]) -> bool:
    """Whether wrapping put the words there, as in "we went to / Paris: it rained"."""
    line, above = lines[place.first], lines[place.first - 1].text if place.first else "."
    wraps = len(above) > 50 and above[-1].isalpha() and not line.after_blank
    return wraps and place.text[:1].islower() and not above.partition(":")[2].islower()


def _evidence(choice: Choice) -> int:
    counts = Counter(head.speaker.casefold() for head in choice.heads)
    return sum(
        (look(head.speaker) is Look.NAME)
        + 2 * (counts[head.speaker.casefold()] > 1)
        + 2 * bool(head.start)
        + (head.stop - head.first > 2)
        for head in choice.heads
    )


def _is_credible(choice: Choice, lines: Sequence[Line]) -> bool:
    """A colon or two down a page of prose do not make it a dialogue."""
    counts = Counter(head.speaker.casefold() for head in choice.heads)
    heads = [head for head in choice.heads if counts[head.speaker.casefold()] > 1 or not is_front_matter(head.speaker)]
    if not heads:
        return False
    recurring = sum(counts[head.speaker.casefold()] > 1 for head in heads)
    speech = [line for line in lines[heads[0].first :] if not line.lone_stamp]
    covered = len(heads) / max(len(speech) - sum(not head.text for head in heads), 1)
    stamped = sum(bool(head.start) for head in heads) * 2 > len(heads)
    if stamped and not recurring and len(heads) * 2 < sum(bool(_STAMP_FIRST.match(line.mask)) for line in lines):
        return False
    all_names = all(look(head.speaker) is Look.NAME for head in heads)
    if choice.pattern.is_faint:
        alternates = recurring * 2 >= len(heads) and len(counts) > 1 and (stamped or covered > 0.1)
        marked_throughout = covered >= _MOST and len(heads) > 1 and (recurring or all_names or choice.pattern.is_chat)
        return bool(alternates or (marked_throughout and (stamped or heads[0].text or (all_names and _shouted(heads)))))
    opens_file = all(line.lone_stamp for line in lines[: heads[0].first])
    has_title = heads[0].is_firm or (len(speech) == 1 < len(heads[0].speaker) and _is_title(lines[: heads[0].first]))
    return bool(recurring or opens_file or has_title or _shouted(heads) or (len(heads) > 1 and covered > 0.3))


def _shouted(heads: Sequence[Head]) -> bool:
    return all(head.speaker.isupper() or head.speaker[-1].isdigit() for head in heads)


def _is_title(lines: Sequence[Line]) -> bool:
    return len(lines) < 3 and not any(ends_sentence(line.text) or line.text.islower() for line in lines)
