"""What stands round the turns of a text: line numbers, a title and a footer."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.choosing import ends_sentence
from dialact.transcripts.layouts.names import Look, is_front_matter, look
from dialact.transcripts.layouts.patterns import Head, Line
from dialact.transcripts.layouts.stamps import is_dated

_LINE_NUMBER = re.compile(r"[\[(]?(\d{1,5})[.)\]:|]?(?:\s+|$)")


def without_numbers(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines less any numbering, and apart from them the running heads of numbered pages."""
    found = {i: number for i, line in enumerate(lines) if (number := _LINE_NUMBER.match(line.mask))}
    steps = [int(later[1]) - int(number[1]) for number, later in pairwise(found.values())]
    if len(steps) < 2 or steps.count(1) < 0.7 * len(steps):
        return lines, []
    is_serial = all(
        number.end() == len(lines[i].text) and i + 1 < len(lines) and lines[i + 1].mask != lines[i + 1].text
        for i, number in found.items()
    )
    if not is_serial and len(found) < 0.4 * (len(lines) - min(found)):
        return lines, []
    has_pages = min(steps) < 0 and len(found) > 0.7 * len(lines)
    kept, running_heads = [], []
    after_blank = False
    for i, line in enumerate(lines):
        text = line.text[found[i].end() :] if i in found else line.text
        if i not in found and has_pages:
            running_heads.append(line)
        elif text:
            kept.append(Line.of(line.number, text, after_blank))
        after_blank = not text
    return kept, running_heads


def without_front_matter(heads: list[Head], lines: Sequence[Line]) -> list[Head]:
    """The heads less those that open the file with "Date: 3 March" or "Interviewer: Ana Silva"."""
    counts = Counter(head.speaker.casefold() for head in heads)

    def is_field(head: Head) -> bool:
        return counts[head.speaker.casefold()] == 1 and is_front_matter(head.speaker)

    def is_proper(head: Head) -> bool:
        return look(head.text[:100]) is Look.NAME and not ends_sentence(head.text)

    def is_surely_title(head: Head, following: Head) -> bool:
        below = lines[head.stop] if head.stop < following.first else None
        stamps_begin_below = below and below.lone_stamp and not any(x.lone_stamp for x in lines[: head.first])
        is_alone = counts[head.speaker.casefold()] == 1
        return bool(
            is_field(head)
            or (is_proper(head) and " " in head.text and lines[following.first].after_blank)
            or (is_alone and (stamps_begin_below or known.ABOUT_THE_FILE.search(f"{head.speaker} {head.text}")))
            or (is_alone and head.start and following.start and is_dated(head.start) > is_dated(following.start))
        )

    def may_be_title(head: Head) -> bool:
        is_alone = counts[head.speaker.casefold()] == 1
        return is_field(head) or is_proper(head) or (is_alone and not ends_sentence(head.text))

    opening = list(takewhile(may_be_title, heads[:-1]))
    sure = [i for i, head in enumerate(opening) if is_surely_title(head, heads[i + 1])]
    stop = sure[-1] + 1 if sure else 0
    while sure and stop < len(opening) and is_proper(opening[stop]) and not lines[opening[stop].first].after_blank:
        stop += 1
    return [head for head in heads[stop:] if not is_field(head) or head.start or len(heads) == 1]


def is_opening_speech(lines: Sequence[Line]) -> bool:
    """Whether what stands above the first name was said. A title does not end each line as a sentence."""
    return all(ends_sentence(line.text) and not known.ABOUT_THE_FILE.search(line.text) for line in lines)


def footer_start(lines: Sequence[Line], heads: Sequence[Head]) -> int:
    """The position of the first line after the last turn."""
    last = heads[-1]
    inner = [range(head.stop + (not head.text), following.first) for head, following in pairwise(heads)]
    has_paragraphs = any(lines[i].after_blank and lines[i].mask == lines[i].text for span in inner for i in span)
    is_punctuated = sum(ends_sentence(lines[span.stop - 1].text) for span in inner) > max(1, len(inner) / 2)
    for i in range(last.stop + (not last.text), len(lines)):
        text = lines[i].text
        if known.ENDING.fullmatch(text):
            return i
        if lines[i].after_blank and not (lines[i].lone_stamp or lines[i - 1].lone_stamp):
            is_personal = re.search(r"\b(?:I|we|you)\b|\?", text, re.IGNORECASE)
            is_label = is_punctuated and not has_paragraphs and not ends_sentence(lines[-1].text)
            if not is_personal and (is_label or known.ABOUT_THE_FILE.search(text)) and len(lines) - i < 10:
                return i
    return len(lines)
