"""What a page puts among the turns: line numbers, running heads, headings and buttons."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.habits import Habits
from dialact.transcripts.layouts.names import is_heading
from dialact.transcripts.layouts.patterns import Head, Line, ends_sentence
from dialact.transcripts.limits import MAX_TITLE_LINES

_LINE_NUMBER = re.compile(r"[\[(]?(\d{1,5})(?:[.)\]:]?(?:\s+|$)|\|)(?:\| *)?")
_LABEL = re.compile(r"([^\W\d][^:]{0,30}):")
_COUNTED = re.compile(r"(\D*?[^\W\d])[ .]?#?(\d{1,5})")
_ADDRESS = re.compile(r"^[^a-z]*[Ff]rom ([^:]+?)(\((?i:direct message|privately)\))?\s*(?::|\s\d\d?:\d\d)")
_WRAPPED_NOTE = re.compile(r"\([A-Z][^()]*\.\)")
_INITIALS = re.compile(r"[A-Z]{1,3}")


def without_numbers(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The lines less any numbering, and apart from them the running heads of numbered pages."""
    found = {i: number for i, line in enumerate(lines) if (number := _LINE_NUMBER.match(line.mask))}
    steps = [int(later[1]) - int(number[1]) for number, later in pairwise(found.values())]
    if len(steps) < 2 or steps.count(1) < 0.55 * len(steps):
        return lines, []
    # Speakers who go by numbers come round again sooner than a page's lines do.
    if min(steps) < 0 and all(int(number[1]) < 4 or ":" in number[0] for number in found.values()):
        return lines, []
    # Where names stand on lines with no number, the numbers are someone's list.
    labels = Counter(label[1] for line in lines if (label := _LABEL.match(line.text)))
    is_numbered = len(found) >= 0.4 * (len(lines) - min(found)) and max(labels.values(), default=0) < 2
    if not (is_numbered or all(_is_serial(lines, i) for i in found)):
        return lines, []
    # A page's own number, or a telephone's, is not one of a run.
    runs = {i for pair, step in zip(pairwise(found), steps, strict=True) if step == 1 for i in pair}
    has_pages = min(steps) < 0 and len(runs) > 0.5 * len(lines)
    kept: list[Line] = []
    running_heads: list[Line] = []
    for i, line in enumerate(lines):
        if i not in (runs if has_pages else found):
            (running_heads if has_pages else kept).append(line)
        elif text := line.text[found[i].end() :]:
            kept.append(Line.of(line.number, text))
    return kept, running_heads


def without_serials(heads: list[Head]) -> list[Head]:
    """The labels "Q1", "A1", "Q2" and "A2" are two speakers, whose turns are counted."""
    labels = [label for head in heads if (label := _COUNTED.fullmatch(head.speaker))]
    numbers, stems = [int(label[2]) for label in labels], {label[1] for label in labels}
    are_counted = len({label[0] for label in labels}) == len(heads) >= 2 * len(stems) > 2 and numbers == sorted(numbers)
    return (
        [head._replace(speaker=label[1]) for head, label in zip(heads, labels, strict=True)] if are_counted else heads
    )


def with_whole_senders(heads: list[Head], lines: Sequence[Line]) -> list[Head]:
    """In "From Back to School to Ben:", the "to" that counts is the one between names that turn up elsewhere."""
    found = [_ADDRESS.search(lines[head.first].text[:300]) for head in heads]
    addresses = [" ".join(each[1].split()) if each else "" for each in found]
    readings = {
        address: [(address[: to.start()], address[to.end() :]) for to in re.finditer("(?i) to ", address)]
        for address in addresses
    }
    counts = Counter(name for pairs in readings.values() for pair in pairs for name in pair)
    # Older logs name a recipient only for a private message, and say that it is one.
    may_lack_one = any(address and not pairs for address, pairs in readings.items())

    def fit(pair: tuple[str, str]) -> tuple[bool, int]:
        return bool(re.fullmatch(known.EVERYONE, pair[1])), counts[pair[0]] + counts[pair[1]] + (pair[0] in readings)

    def sender(address: str, is_private: bool) -> str:
        best = max(readings[address], key=fit)
        return address if may_lack_one and not (is_private or fit(best)[0] or best[0] in readings) else best[0]

    return [
        head._replace(speaker=sender(address, bool(each[2]))) if each and readings[address] else head
        for head, each, address in zip(heads, found, addresses, strict=True)
    ]


def _is_serial(lines: Sequence[Line], i: int) -> bool:
    opens_a_turn = i + 1 < len(lines) and (lines[i + 1].has_stamp or _LABEL.match(lines[i + 1].text))
    return lines[i].text.isdecimal() and bool(opens_a_turn) and not (i and lines[i - 1].text.endswith(":"))


def furniture(lines: Sequence[Line], heads: Sequence[Head], habits: Habits) -> set[int]:
    """The numbers of the lines that only their place shows not to be speech."""
    positions = [*_on_messages(lines, heads)] if habits.is_chat else []
    if not habits.is_export:
        positions += [*_above_turns(lines, heads, habits), *_running_heads(lines, heads)] if heads else _chapters(lines)
        positions += _set_among_speech(lines, heads) if heads and not habits.is_chat else []
    positions += _under_names(lines, heads)
    return {lines[position].number for position in positions}


def _on_messages(lines: Sequence[Line], heads: Sequence[Head]) -> Iterator[int]:
    """The preview that Teams puts above a message, and each reaction with its count that Slack puts below."""
    yield from (h.first - 1 for h in heads if h.first and lines[h.first - 1].text.endswith(f" by {h.speaker}"))
    for i, (line, below) in enumerate(pairwise(lines)):
        if below.text.isdecimal() and known.REACTION.fullmatch(line.text):
            yield from (i, i + 1)


def _under_names(lines: Sequence[Line], heads: Sequence[Head]) -> list[int]:
    """A job title: a line between the name and the speech in most turns, which is the same whenever the name is."""
    stops = [*(head.first for head in heads[1:]), len(lines)]
    titled = [
        head
        for head, stop in zip(heads, stops, strict=False)
        if not head.text and head.stop + 1 < stop and is_heading(lines[head.stop].text.removesuffix(" Inc."))
    ]
    names, pairs = {head.speaker for head in titled}, {(head.speaker, lines[head.stop].text) for head in titled}
    are_titles = len(pairs) == len(names) < len(titled) and len(titled) * 2 >= len(heads)
    return [head.stop for head in titled] if are_titles else []


def _above_turns(lines: Sequence[Line], heads: Sequence[Head], habits: Habits) -> Iterator[int]:
    """An avatar's initials or a "Reply" button above most turns, or a heading set apart above one."""
    is_punctuated = sum(ends_sentence(line.text) for line in lines) * 2 > len(heads)
    repeated: dict[str, list[int]] = {}
    for before, head in pairwise(heads):
        line = lines[position := head.first - 1]
        if position >= before.stop + (not before.text) and not ends_sentence(line.text):
            repeated.setdefault("" if _INITIALS.fullmatch(line.text) else line.text, []).append(position)
            is_set_apart = line.after_blank and ends_sentence(lines[position - 1].text)
            if is_set_apart and is_punctuated and not habits.is_chat and is_heading(line.text):
                yield position
    yield from (position for its in repeated.values() if len(its) >= max(2, len(heads) / 2) for position in its)


def _set_among_speech(lines: Sequence[Line], heads: Sequence[Head]) -> Iterator[int]:
    """A chapter's stamped heading, a wrapped note in brackets, or Words In Capitals after a turn's last sentence."""
    stops = [*(head.first for head in heads[1:]), len(lines)]
    further = [range(head.stop + (not head.text), stop) for head, stop in zip(heads, stops, strict=True)]
    unfinished = sum(not ends_sentence(lines[span.stop - 1].text) for span in further)
    for span in (range(heads[0].first), *further):
        for i in span:
            stamp, rest = lines[i].leading_stamp
            is_ruled = i + 1 < len(lines) and lines[i + 1].text in ("---", "===")
            if stamp and (lines[i].text.startswith(("# ", "##")) or (is_ruled and is_heading(rest))):
                yield i
            if i + 1 in span and _WRAPPED_NOTE.fullmatch(f"{lines[i].text}\n{lines[i + 1].text}"):
                yield from (i, i + 1)
        tail = list(takewhile(lambda i: _is_capitalised(lines[i].text), reversed(span)))
        if tail and unfinished <= 1 + len(heads) / 10 < len(heads) / 2 and ends_sentence(lines[tail[-1] - 1].text):
            yield from tail


def _is_capitalised(text: str) -> bool:
    words = [word for word in text.split() if len(word) > 3]
    return len(words) > 1 and is_heading(text) and ":" not in text and all(word[0].isupper() for word in words)


def _running_heads(lines: Sequence[Line], heads: Sequence[Head]) -> list[int]:
    """What comes back beside the numbers of pages or repeats the title there, and those numbers."""
    pages = [i for i, line in enumerate(lines) if line.text.isdecimal() or known.PAGE_NUMBER.fullmatch(line.text)]
    free = set(range(len(lines))) - {i for head in heads for i in range(head.first, head.stop + (not head.text))}
    beside = [(i, j) for i in pages for j in (i - 1, i + 1) if {i, j} <= free and is_heading(lines[j].text)]
    counts = Counter(lines[j].text for _, j in beside)
    recurring = [k for i, j in beside if counts[lines[j].text] >= max(2, len(pages) / 2) for k in (i, j)]
    title = tuple(line.text for line in lines[: heads[0].first][:MAX_TITLE_LINES] if " " in line.text)
    near = free & {j for i in pages if not lines[i].text.isdecimal() for j in range(i - 2, i + 3)}
    return recurring + [j for j in near if title and lines[j].text.startswith(title)]


def _chapters(lines: Sequence[Line]) -> list[int]:
    """YouTube has one line under each stamp, and a second only where a chapter begins."""
    stamps = [i for i, line in enumerate(lines) if line.lone_stamp]
    steps = list(pairwise(stamps))
    if sum(later - i == 2 for i, later in steps) < max(4, 0.8 * len(steps)):
        return []
    return [later - 1 for i, later in steps if later - i == 3 and is_heading(lines[later - 1].text)]
