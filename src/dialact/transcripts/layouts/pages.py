"""What printing puts round the talk: line numbers, page numbers and running heads. It comes off before all else."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dialact.transcripts.layouts.known import PAGE_NUMBER
from dialact.transcripts.layouts.patterns import Line
from dialact.transcripts.prose import ends_sentence

_CLOCK = r"\d\d?:\d\d(?::\d\d)?(?: ?[AP]M)?"
_LINE_NUMBER = rf"(?:{_CLOCK}\s+(?=\d\d?(?:\s|$)))?[\[(]?(\d{{1,5}})(?:([.)\]:]?)(?:\s+|$|(?=[A-Za-z]))|\|)(?:\| *)?"
_PAGE_AND_LINE = re.compile(r"(\d{1,5}): ?(\d\d?)(?=\s|$)")
_VIDEO_TIME = re.compile(rf"^{_CLOCK}(?:\s\s|$)|^\d\d:\d\d:\d\d\s|\s\s{_CLOCK}$|\s\d\d:\d\d(?::\d\d|[AP]M)$| *\|$")
_LABEL = re.compile(r"[^\W\d][^:]{0,30}:(?!\d)|[QA](?:\.|\s\s|$)")
_LINES_ON_A_PAGE = range(20, 33)
_NEAR = 3  # lines


def without_pages(lines: list[Line], form_feeds: set[int]) -> tuple[list[Line], list[Line]]:
    """The lines less any numbering, and apart from them those that are only furniture."""
    # Numbers in the right margin, or that a PDF gives after their lines, are moved to the left.
    ends = [(int(found[0]), x.text) for x in lines if (found := re.search(r"(?<![\d:])\d\d?$", x.text[-3:]))]
    counted = [text for (number, _), (later, text) in pairwise(ends) if later == number + 1]
    if len(counted) > max(6, 0.7 * len(lines)) and sum(ends_sentence(x.rstrip(" 0123456789")) for x in counted) > 4:
        lines = [Line.of(x.number, re.sub(r"^(?!Page|PAGE|\d+$)(.*?)(\d\d?)$", r"\2 \1", x.text)) for x in lines]
    lines = _without_page_prefixes(lines)
    numbers = _line_numbers(lines)
    restarts = [(i, later) for i, later in pairwise(numbers) if int(numbers[later][1]) <= int(numbers[i][1])]
    dropped: set[int] = set()
    if restarts and sum(number.end() < len(lines[i].text) for i, number in numbers.items()) * 4 > len(numbers):
        # What has no number between two pages, or outside them all, is no part of the record, unless turns go on.
        goes_on = sum(bool(_LABEL.match(x.text)) and ends_sentence(x.text) for x in lines[max(numbers) + 1 :]) > 2
        gaps = [(-1, min(numbers)), *restarts, (max(numbers), 0 if goes_on else len(lines))]
        dropped = {i for first, stop in gaps for i in range(first + 1, stop)}
    breaks = form_feeds | {lines[later].number for _, later in restarts}
    breaks |= {line.number for i, line in enumerate(lines) if len(numbers) > 0.8 * len(lines) and i not in numbers}
    kept, cuts = lines, {i: number.end() for i, number in numbers.items()}
    if numbers:
        texts = ((x.number, x.text[cuts.get(i, 0) :]) for i, x in enumerate(lines) if i not in dropped)
        kept = [Line.of(number, _VIDEO_TIME.sub("", text) if restarts else text) for number, text in texts]
        kept = [line for line in kept if line.text or line.number in breaks]
    running = set() if dropped else _running_heads(kept, [i for i, line in enumerate(kept) if line.number in breaks])
    furniture = [*(lines[i] for i in dropped), *(kept[i] for i in running)]
    return list(_with_whole_notes([line for i, line in enumerate(kept) if line.text and i not in running])), furniture


def _without_page_prefixes(lines: list[Line]) -> list[Line]:
    """In "0005:01", the page comes before the line's number. A clock's minutes run past the foot of any page."""
    found = {i: prefix for i, line in enumerate(lines) if (prefix := _PAGE_AND_LINE.match(line.text))}
    are_lines = all(0 < int(prefix[2]) < _LINES_ON_A_PAGE.stop for prefix in found.values())
    is_court = sum(bool(re.match(r"\s+[QA][. ] ", lines[i].text[prefix.end() :])) for i, prefix in found.items()) > 3
    if not (are_lines and (is_court or any(len(prefix[1]) > 3 for prefix in found.values()))):
        return lines
    # Where every line has both, they may skip, as in excerpts.
    cuts = {i: prefix.end() if len(found) * 2 > len(lines) else prefix.start(2) for i, prefix in found.items()}
    return [Line.of(x.number, x.text[cuts.get(i, 0) :]) for i, x in enumerate(lines) if x.text[cuts.get(i, 0) :]]


def _line_numbers(lines: Sequence[Line]) -> dict[int, re.Match[str]]:
    """By position, the numbers that count the lines. A page's own number, or a telephone's, is not one of a run."""
    found = [(i, number) for i, line in enumerate(lines) if (number := re.match(_LINE_NUMBER, line.text))]
    values, chain, last = [int(number[1]) for _, number in found], {}, -9
    for k, ((i, number), value) in enumerate(zip(found, values, strict=True)):
        ahead = values[k + 1 : k + 1 + _NEAR]
        is_overtaken = last + 1 in ahead and (value, ahead[0]) != (1, 2)
        is_in_a_run = (value + 1 in ahead and value != ahead[0]) or last < value <= last + _NEAR
        is_last_page = value == 1 and last in _LINES_ON_A_PAGE and not ahead
        if value == last + 1 or is_last_page or (is_in_a_run and not is_overtaken):
            chain[i], last = number, value
    highest, marks = max((int(n[1]) for n in chain.values()), default=0), {n[2] for n in chain.values()}
    # Speakers who go by numbers come round again sooner than a page's lines do.
    if len(chain) < 3 or (len(chain) > highest and (highest < 4 or marks == {":"})):
        return {}
    is_printed = highest in _LINES_ON_A_PAGE and len(chain) >= highest and not any(marks)
    # Where names stand on lines with no number, the numbers are someone's list.
    named = Counter(i in chain for i, x in enumerate(lines) if _LABEL.match(x.text, i in chain and chain[i].end()))
    is_dense = len(chain) >= 0.4 * (len(lines) - min(chain)) and named[False] <= max(1, named[True])
    serials = [i for i in chain if lines[i].text.isdecimal() and i + 1 < len(lines) and lines[i - 1].text[-1] != ":"]
    are_serials = sum(lines[i + 1].has_stamp or bool(_LABEL.match(lines[i + 1].text)) for i in serials) == len(chain)
    return chain if is_printed or is_dense or are_serials else {}


def _running_heads(lines: Sequence[Line], breaks: Sequence[int]) -> set[int]:
    """What comes back near the breaks between pages and hardly anywhere else, and the pages' numbers."""
    named = [i for i, line in enumerate(lines) if PAGE_NUMBER.fullmatch(line.text)]
    bare = [(i, int(line.text)) for i, line in enumerate(lines) if line.text.isdecimal() and len(line.text) < 6]
    counted = {k: later - i for (i, n), (later, m) in pairwise(bare) if m == n + 1 for k in (i, later)}
    near = {j for i in (*breaks, *named, *counted) for j in range(max(i - _NEAR, 0), min(i + _NEAR + 1, len(lines)))}
    forms = [" ".join(re.sub(r"\d+", "0", line.text[:200]).split()) for line in lines] if near else []
    everywhere, beside = Counter(forms), Counter(forms[j] for j in near)
    pages, running = max(len(breaks), len(named), len(counted)), set()
    title = lines[0].text if named and " " in lines[0].text and not ends_sentence(lines[0].text) else "\n"
    for j in near:
        text, count = lines[j].text, beside[forms[j]]
        may_be_said = (_LABEL.match(text) or ends_sentence(text)) and (count < max(3, 0.8 * pages) or len(text) < 20)
        recurs = count >= max(2, pages / 3, 0.8 * everywhere[forms[j]]) and (" " in text or count > 3)
        is_head = recurs and not lines[j].has_stamp
        running |= {j} if (is_head or (j and text.startswith(title))) and not may_be_said else set()
    return running | set(named) | {i for i, gap in counted.items() if running or breaks or gap > 15}


def _with_whole_notes(lines: Sequence[Line]) -> Iterator[Line]:
    """A note in brackets that is wrapped over a few lines, as one."""
    stop = 0
    for i, line in enumerate(lines):
        if i >= stop:
            ahead = range(i, min(i + 6, len(lines))) if line.text[0] in "([" and line.text[1:2].isupper() else ()
            close = next((j for j in ahead if re.search(r"[)\]]", lines[j].text)), i)
            stop = 1 + (close if lines[close].text.rstrip(".").endswith((")", "]")) else i)
            text = " ".join(each.text for each in lines[i:stop])
            yield Line.of(line.number, text, line.after_blank) if stop > i + 1 else line
