"""What stands above and below the turns of a text: a title, its fields and a footer."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.habits import Habits
from dialact.transcripts.layouts.names import ASSISTANTS, Look, is_front_matter, is_heading, is_role, look
from dialact.transcripts.layouts.patterns import Head, Line, ends_sentence
from dialact.transcripts.layouts.stamps import Reading, is_dated, is_time_of_day, times
from dialact.transcripts.limits import MAX_TITLE_LINES

_PERSONAL = re.compile(r"\b(?:I|we|you)\b|\?", re.IGNORECASE)
_LONGEST_FOOTER = 10


def without_front_matter(heads: list[Head], lines: Sequence[Line]) -> list[Head]:
    """The heads less those that open the file with "Date: 3 March" or "Interviewer: Ana Silva"."""
    cover = _cover_stop(lines)
    heads = [head for head in heads if head.first >= cover] or heads
    counts = Counter(head.speaker.casefold() for head in heads)
    always_stamped = len(heads) > 3 and all(head.start for head in heads[len(heads) // 2 :])

    def is_alone(head: Head) -> bool:
        return counts[head.speaker.casefold()] == 1

    def is_field(head: Head) -> bool:
        is_turn = head.text.endswith("?") or bool(head.start and lines[head.first].leading_stamp[0])
        return is_alone(head) and is_front_matter(head.speaker) and not is_turn

    def names_someone(head: Head) -> bool:
        is_name = look(head.text[:100]) is Look.NAME and not ends_sentence(head.text)
        return is_name and (is_alone(head) or is_role(head.speaker) or is_key(head))

    def is_key(head: Head) -> bool:
        """As in "AR: Ana Roe"."""
        initials = "".join(word[0] for word in head.text.split())
        return initials == head.speaker and (len(initials) > 1 or is_role(head.text)) and not ends_sentence(head.text)

    def is_surely_title(head: Head, following: Head) -> bool:
        is_set_off = lines[following.first].after_blank
        if is_field(head) or is_key(head) or (is_set_off and names_someone(head) and " " in head.text):
            return True
        # The last line of a block at the top, with a label that never comes back.
        is_in_block = head.first > 0 and not (lines[head.first].after_blank or lines[head.first - 1].lone_stamp)
        if is_set_off and is_in_block and not head.start and len(counts) < len(heads):
            return True
        is_stamped_below = head.stop < following.first and lines[head.stop].lone_stamp
        return is_alone(head) and bool(
            known.ABOUT_THE_FILE.search(f"{head.speaker} {head.text}")
            or (is_stamped_below and not any(line.lone_stamp for line in lines[: head.first]))
            or (always_stamped and not head.start)
            or (following.start and is_dated(head.start) > is_dated(following.start))
        )

    def may_be_title(head: Head) -> bool:
        return is_field(head) or names_someone(head) or (is_alone(head) and not ends_sentence(head.text))

    opening = list(takewhile(may_be_title, heads[:-1]))
    stop = max((i + 1 for i, head in enumerate(opening) if is_surely_title(head, heads[i + 1])), default=0)
    while 0 < stop < len(opening) and names_someone(opening[stop]) and not lines[opening[stop].first].after_blank:
        stop += 1
    return heads[stop:]


def _cover_stop(lines: Sequence[Line]) -> int:
    """The end of a block of fields above the first sentence. It may describe the speakers under their own labels."""
    top = list(takewhile(lambda line: not (ends_sentence(line.text) or line.lone_stamp), lines[:MAX_TITLE_LINES]))
    starts = [0, *(i for i, line in enumerate(lines[: len(top) + 1]) if line.after_blank and i)]
    blocks = [(first, stop) for first, stop in pairwise(starts) if stop - first > 1 and len(top) < MAX_TITLE_LINES]
    return next((stop for first, stop in blocks[:2] if any(map(_is_field, lines[first:stop]))), 0)


def _is_field(line: Line) -> bool:
    label, colon, _ = line.text.partition(": ")
    return bool(colon) and label.count(" ") < 3 and is_front_matter(label) and not ends_sentence(line.text)


def notes(lines: Sequence[Line], heads: Sequence[Head]) -> set[Line]:
    """What a note-taker or a recogniser adds above the talk or below it, at any length."""
    counts = Counter(head.speaker for head in heads)
    talk = next((head.first for head in heads if counts[head.speaker] > 1), len(lines))
    headings = [i for i, line in enumerate(lines) if known.NOTES.fullmatch(line.text)]
    begin = 0
    if headings and headings[0] < talk:
        begin = next(
            (i + 1 for i in range(headings[0], len(lines) - 1) if known.TRANSCRIPT.fullmatch(lines[i].text)), 0
        )
    end = next(
        (i for i in headings[-_LONGEST_FOOTER:] if i > max(begin, talk) and _ends_talk(i, lines, heads)), len(lines)
    )
    return {line for i, line in enumerate(lines) if not begin <= i < end or known.LOG.match(line.text)}


def _ends_talk(i: int, lines: Sequence[Line], heads: Sequence[Head]) -> bool:
    """The items under a heading may have names, but are not stamped or ended as sentences. A message may hold one."""
    last = max(head for head in heads if head.first < i)
    is_ruled_off = known.NOTICE.fullmatch(lines[i - 1].text)
    is_in_message = last.speaker.casefold() in ASSISTANTS or (is_time_of_day(last.start) and not is_ruled_off)
    if is_in_message or not (lines[i].after_blank or is_ruled_off) or (not last.text and last.stop == i):
        return False
    return not any(head.start or not head.text or ends_sentence(head.text) for head in heads if head.first > i)


def title_stop(lines: Sequence[Line], heads: Sequence[Head], habits: Habits) -> int:
    """Where the turns begin: at the first name, or at an earlier stamp that leads up to it."""
    above = lines[: heads[0].first] if heads else lines
    stamps = {i: stamp for i, line in enumerate(above) if (stamp := habits.stamp_and_rest(line)[0])}
    if not heads:
        return min(stamps) if len(stamps) > 1 and min(stamps) <= MAX_TITLE_LINES else 0
    head = heads[0]
    leading = [i for i, stamp in stamps.items() if not habits.is_export and _leads_up_to(stamp, head.start)]
    is_timed_above = not head.start and head.first - 1 in stamps
    return min([*leading, head.first - is_timed_above])


def _leads_up_to(stamp: str, later: str) -> bool:
    """Unlike a title's date or the recording's length."""
    if ":" not in stamp or is_time_of_day(stamp):
        return False
    try:
        return not later or times(stamp, Reading())[:1] <= times(later, Reading())[:1]
    except ValueError:
        return False


def is_opening_speech(lines: Sequence[Line], habits: Habits) -> bool:
    """Whether what stands above the first name was said. A title does not end each line as a sentence."""
    if habits.is_chat or habits.is_screenplay or len(lines) > MAX_TITLE_LINES:
        return False
    return all(ends_sentence(line.text) and not known.ABOUT_THE_FILE.search(line.text) for line in lines)


def footer_start(lines: Sequence[Line], heads: Sequence[Head], habits: Habits) -> int:
    """The position of the first line after the last turn."""
    if not heads:
        return len(lines)
    if habits.is_export:
        # A message may hold anything, so it takes a rule with a field below it.
        below = range(max(heads[-1].stop + 1, len(lines) - _LONGEST_FOOTER), len(lines))
        return next((i for i in below if _is_field(lines[i]) and known.NOTICE.fullmatch(lines[i - 1].text)), len(lines))
    further = [range(head.stop + (not head.text), following.first) for head, following in pairwise(heads)]
    has_paragraphs = any(lines[i].after_blank and not lines[i].has_stamp for span in further for i in span)
    is_punctuated = sum(ends_sentence(lines[span.stop - 1].text) for span in further) > max(1, len(further) / 2)
    for i in range(heads[-1].stop + (not heads[-1].text), len(lines)):
        line = lines[i]
        if known.ENDING.fullmatch(line.text) or (i == len(lines) - 1 and _is_field(line) and not habits.is_chat):
            return i
        is_set_apart = (line.after_blank or known.NOTICE.fullmatch(lines[i - 1].text)) and not (
            line.lone_stamp or lines[i - 1].lone_stamp
        )
        if is_set_apart and len(lines) - i < _LONGEST_FOOTER and not _PERSONAL.search(line.text):
            is_label = is_punctuated and not has_paragraphs and is_heading(line.text)
            if is_label or _is_field(line) or known.ABOUT_THE_FILE.search(line.text):
                return i
    return len(lines)
