"""Decides which pattern a file repeats."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.names import Look, cleaned, is_front_matter, look
from dialact.transcripts.layouts.patterns import Head, Line, Pattern, ends_sentence
from dialact.transcripts.layouts.places import MOST, Places
from dialact.transcripts.layouts.stamps import FIRM, MASKS, WEAK, masked

_LINES_SAMPLED = 400
_MARKS_TRIED = 4
_MARK = re.compile(rf"(?<=[^\s{MASKS}])(?: ?(?!\)\S)[^\w\s.,;'’\"“”?!…%&+(\[<{{{MASKS}]{{1,3}}(?= )|\||\t| (?= ))")


class Choice(NamedTuple):
    pattern: Pattern
    heads: list[Head]
    # Places that fit the pattern, but were read as speech.
    passed_over: list[Head]
    # Heads that may be speech.
    odd: list[Head]


def choose(lines: Sequence[Line], patterns: Iterable[Pattern] = known.PATTERNS) -> Choice | None:
    """The pattern that explains most, among those given and those that the file's own marks suggest."""
    sample = lines[:_LINES_SAMPLED]
    choices = [Choice(pattern, *Places(pattern, sample).sorted_out()) for pattern in (*patterns, *_suggested(sample))]
    credible = (choice for choice in choices if _is_credible(choice, sample))
    best = max(credible, key=lambda choice: _evidence(choice, sample), default=None)
    if best is None or len(lines) == len(sample):
        return best
    return Choice(best.pattern, *Places(best.pattern, lines).sorted_out())


def as_stated(pattern: Pattern, lines: Sequence[Line]) -> Choice:
    heads: list[Head] = []
    for head in pattern.heads(lines):
        if not heads or head.first >= heads[-1].stop:
            heads.append(head)
    return Choice(pattern, heads, [], [])


def _suggested(lines: Sequence[Line]) -> list[Pattern]:
    """A pattern for each mark that recurs near the start of a line, as in "Ana => Hello"."""
    openings = (line.mask[len(line.text) - len(line.leading_stamp[1]) :][:60] for line in lines)
    marks = Counter(mark.strip() for opening in openings for mark in dict.fromkeys(_MARK.findall(opening)))
    del marks[":"]
    return [known.marked(_as_field(mark)) for mark, count in marks.most_common(_MARKS_TRIED) if count > 1]


def _as_field(mark: str) -> str:
    escaped = "".join(f"\\U{ord(character):08x}" for character in mark)
    return rf"{{skip= *+{escaped}(?:(?<=\|)|(?=\s|$))}}" if mark else r"{skip= ?\t|  }"


def _evidence(choice: Choice, lines: Sequence[Line]) -> float:
    """Each turn counts for more where its name looks like one, recurs, has a stamp or is written twice."""
    counts = Counter(head.speaker.casefold() for head in choice.heads)
    no_speech = {head.first for head in choice.heads}
    stamps = {i for i, line in enumerate(lines) if line.lone_stamp}
    # A looser pattern fits the same turns and a little speech besides, which must not tip the scale.
    weight = 0.8 if choice.pattern.is_faint and not choice.pattern.is_chat else 1
    # Speech does not happen to fit a program's own words, such as "From … to …:".
    weight *= 4 if choice.pattern.is_chat and not choice.pattern.is_faint else 1
    return weight * sum(
        (1.5 if look(head.speaker) is Look.NAME else 0.5)
        + 2 * (counts[head.speaker.casefold()] > 1)
        + 2 * bool(head.start)
        + (head.stop - head.first > 2)
        for head in choice.heads
        if head.text or not (head.stop in no_speech or (head.stop in stamps and not head.start))
    )


def _are_above_speech(heads: Sequence[Head], lines: Sequence[Line]) -> bool:
    """Where a name has its line to itself, speech is below. In "[0:03] Yeah", the word is the speech."""
    alone = [head for head in heads if not head.text]
    named = [head for head in alone if look(head.speaker) is not Look.SPEECH and head.stop < len(lines)]
    # Among stamps that nobody would say, a bare "10:30" is speech.
    are_firm = all(masked(head.start).startswith(FIRM) for head in alone)
    leading = {i for i, line in enumerate(lines) if line.leading_stamp[0] and not (are_firm and line.mask[0] == WEAK)}
    with_speech = [head for head in named if head.stop not in leading]
    stamped = sum(bool(lines[i].leading_stamp[1]) for i in leading)
    return len(alone) * 2 <= len(heads) or len(with_speech) * 2 >= max(len(alone), stamped)


def _wrapped(heads: Sequence[Head], lines: Sequence[Line]) -> int:
    """How many lines go on with a sentence that a later line of the same turn ends."""
    stops = [*(head.first for head in heads[1:]), len(lines)]
    turns = (lines[head.stop - bool(head.text) : stop] for head, stop in zip(heads, stops, strict=True))
    return sum(
        not (ends_sentence(line.text) or below.after_blank or below.lone_stamp or line.lone_stamp)
        for turn in turns
        if turn and ends_sentence(turn[-1].text)
        for line, below in pairwise(turn)
    )


def _is_credible(choice: Choice, lines: Sequence[Line]) -> bool:
    """A colon or two down a page of prose do not make it a dialogue."""
    counts = Counter(head.speaker.casefold() for head in choice.heads)
    heads = [head for head in choice.heads if counts[head.speaker.casefold()] > 1 or not is_front_matter(head.speaker)]
    if not heads:
        return False
    above = [line for line in lines[: heads[0].first] if not line.lone_stamp]
    below = [line for line in lines[heads[0].first :] if not line.lone_stamp]
    recurring = sum(counts[head.speaker.casefold()] > 1 for head in heads)
    # The share of the lines of speech that open a turn.
    covered = len(heads) / max(len(below) - sum(not head.text for head in heads) - _wrapped(heads, lines), 1)
    is_stamped = sum(bool(head.start) for head in heads) * 2 > len(heads)
    are_names = sum(look(head.speaker) is Look.NAME for head in heads) >= MOST * len(heads)
    are_codes = all(head.speaker.isupper() or head.speaker[-1].isdigit() for head in heads)
    follows_speech = any(
        ends_sentence(line.text) or line.text.islower() or line.leading_stamp[0] for line in above[-2:]
    )

    if is_stamped and not _are_above_speech(heads, lines):
        return False
    # In "Ana / Hello / 7:03 PM", the stamp closes her message and does not open the next.
    is_one_late = len(above) > 1 and [cleaned(line.text[:100]).casefold() in counts for line in above[-2:]] == [
        True,
        False,
    ]
    if is_one_late and lines[heads[0].first].lone_stamp and (below[0].after_blank or lines[-1].lone_stamp):
        return False
    if not choice.pattern.is_faint:
        is_throughout = len(heads) > 1 and covered > 0.3
        is_first = not follows_speech and (not above or len(below) == 1 or heads[0].is_firm)
        return bool(recurring or are_codes or is_throughout or is_first)
    if recurring * 2 >= len(heads) and len(counts) > 1:
        return is_stamped or (covered > 0.1 and (not follows_speech or counts.most_common(2)[1][1] > 1))
    if len(heads) > 1 and all(head.is_firm and head.text for head in heads) and covered > 0.3:
        return True
    if covered < MOST or len(heads) < 2 or (follows_speech and not recurring):
        return False
    below_each = [lines[head.stop].text for head in heads if not head.text]
    if is_stamped and below_each and all(text[0].isupper() and ends_sentence(text) for text in below_each):
        return True
    # Names in lower case need every line to fit, or a sentence below each.
    are_handles = all(look(h.speaker) in (Look.NAME, Look.HANDLE) and h.speaker.count(" ") < 2 for h in heads)
    are_names |= are_handles and covered >= 1 and not above and all(text[0].isupper() for text in below_each)
    if heads[0].text or is_stamped:
        return bool(recurring or are_names or are_codes or len(heads) > 3 or choice.pattern.is_chat)
    return are_names and (are_codes or recurring > 2 or all(ends_sentence(lines[head.stop].text) for head in heads))
