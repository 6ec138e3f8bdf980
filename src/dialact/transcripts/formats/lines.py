"""Plain text: `Name: text` lines, or lines with no names at all."""

import re
from collections import Counter
from collections.abc import Container, Sequence
from typing import NamedTuple

from dialact.transcripts.formats.names import count_names, split_label
from dialact.transcripts.limits import MAX_TITLE_LINES
from dialact.transcripts.source import Source
from dialact.transcripts.tables.times import CLOCK, parse_time
from dialact.transcripts.transcript import Layout, Transcript, Turn

_TIME = rf"{CLOCK}(?: ?[AaPp][Mm]\b)?"
_TIME_FIRST = re.compile(rf"([\[(])?({_TIME})(?: ?(?:-->|-|–) ?({_TIME}))?[\])]?(?:\s+-\s+|\s+|$)")
_TIME_AFTER_NAME = re.compile(rf"([^:\[(]{{1,80}})(?:[\[(]({_TIME})[\])]| ({_TIME})(?=:\s)) ?:")
_FRONT_MATTER = {
    "attendees",
    "date",
    "duration",
    "location",
    "participants",
    "speakers",
    "subject",
    "time",
    "title",
    "topic",
}
_LINES_IN_A_USUAL_TITLE = 5


class _Line(NamedTuple):
    number: int
    text: str
    start: float | None = None
    end: float | None = None


def read(source: Source) -> Transcript:
    lines = _timed_lines(source)
    names = count_names(line.text for line in lines)
    first = next((i for i, line in enumerate(lines) if _opens_dialogue(line, names)), None)
    # A colon or two somewhere down a page of prose do not make it a dialogue.
    if first is None or (first > 0 and names.total() == 1) or first > max(names.total(), _LINES_IN_A_USUAL_TITLE):
        source.warn("speakers are not known. To give them, start each turn with a name and a colon")
        return Transcript([_unnamed(line) for line in lines], Layout.FRAGMENTS)
    opening = opening_speech(source, [line.text for line in lines[:first]])
    return Transcript(opening + _named_turns(source, lines[first:], names), Layout.FRAGMENTS)


def opening_speech(source: Source, lines: Sequence[str]) -> list[Turn]:
    """What stands above the first name is a title, unless it is long or ends as a sentence does."""
    if len(lines) > MAX_TITLE_LINES or (lines and lines[-1].endswith((".", "?", "!"))):
        return [Turn(line) for line in lines]
    source.warn_of_title(lines)
    return []


def _named_turns(source: Source, lines: Sequence[_Line], names: Container[str]) -> list[Turn]:
    turns: list[tuple[Turn, list[str]]] = []
    doubtful = []
    for line in lines:
        labelled = split_label(line.text)
        if labelled and labelled.name.casefold() in names:
            turns.append((Turn("", labelled.name, line.start, line.end), [labelled.speech]))
        elif line.start is not None:
            turns.append((Turn("", turns[-1][0].speaker, line.start, line.end), [line.text]))
        else:
            turns[-1][1].append(line.text)
        if labelled and labelled.name.casefold() not in names:
            doubtful.append(f"line {line.number}")
    source.warn_of_places(
        "the words before the colon were read as speech. Capitalise them if they are a name", doubtful
    )
    for turn, pieces in turns:
        turn.text = " ".join(pieces).strip()
    return [turn for turn, _ in turns if turn.text]


def _timed_lines(source: Source) -> list[_Line]:
    """The filled lines with their time stamps taken out. A stamp on a line of its own times the next."""
    lines: list[_Line] = []
    start = end = None
    for number, text in enumerate(source.lines, start=1):
        source.check_length(text, f"line {number}")
        if (stamp := _TIME_FIRST.match(text)) and _is_stamp(stamp):
            start, end, text = parse_time(stamp[2]), parse_time(stamp[3]), text[stamp.end() :]
        elif stamp := _TIME_AFTER_NAME.match(text):
            start, text = parse_time(stamp[2] or stamp[3]), f"{stamp[1].strip()}: {text[stamp.end() :]}"
        if text:
            lines.append(_Line(number, text, start, end))
            start = end = None
    return lines


def _is_stamp(time: re.Match[str]) -> bool:
    """Unlike the time in "10:30 suits me", a stamp has brackets, has three parts, or comes before a name."""
    return bool(time[1] or time[2].count(":") == 2 or split_label(time.string[time.end() :]))


def _opens_dialogue(line: _Line, names: Counter[str]) -> bool:
    """A "Subject" who is named once heads the page; one who is named again is being interviewed."""
    name = labelled.name.casefold() if (labelled := split_label(line.text)) else ""
    return names[name] > (1 if name in _FRONT_MATTER else 0)


def _unnamed(line: _Line) -> Turn:
    return Turn(line.text, None, line.start, line.end)
