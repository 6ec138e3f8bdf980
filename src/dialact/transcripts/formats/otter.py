"""Otter's text export: a name and a time on one line, and the speech below."""

import re
from itertools import pairwise

from dialact.transcripts.formats.lines import opening_speech
from dialact.transcripts.formats.names import count_names, looks_like_name
from dialact.transcripts.source import Source
from dialact.transcripts.tables.times import CLOCK, clock_seconds
from dialact.transcripts.transcript import Layout, Transcript, Turn

_HEADER = re.compile(rf"(?:([^:\s][^:]{{0,79}}?)(\s{{1,20}}))?[\[(]?({CLOCK})[\])]?")
_FOOTER = re.compile(r"transcribed by (?:https?://)?otter\.ai", re.IGNORECASE)


def recognises(source: Source) -> bool:
    """Whether headers name the speakers, where `Name: text` lines might."""
    headers = _headers(source.lines)
    if not headers:
        return False
    first = min(headers)
    is_otters_own = headers[first][2] not in (None, " ")
    if is_otters_own and not count_names(source.lines[:first]):
        return True
    # A lone "10:30" below other lines is somebody's answer.
    is_lone = len(headers) == 1 and any(source.lines[:first])
    return not is_lone and len(headers) > count_names(source.lines).total()


def read(source: Source) -> Transcript:
    lines = ["" if _FOOTER.fullmatch(line) else line for line in source.lines]
    headers = _headers(lines)
    turns = opening_speech(source, [line for line in lines[: min(headers)] if line])
    for first, stop in pairwise([*headers, len(lines)]):
        if text := " ".join(filter(None, lines[first + 1 : stop])):
            name, _, time = headers[first].groups()
            turns.append(Turn(text, name, clock_seconds(time)))
    return Transcript(turns, Layout.FRAGMENTS)


def _headers(lines: list[str]) -> dict[int, re.Match[str]]:
    """The headers by position. Speech can end in a time too: "See you at 10:30"."""
    headers: dict[int, re.Match[str]] = {}
    for i, line in enumerate(lines):
        if header := _HEADER.fullmatch(line):
            name, gap, _ = header.groups()
            set_apart = name is not None and gap != " "
            if set_apart or (i - 1 not in headers and (name is None or looks_like_name(name))):
                headers[i] = header
    return headers
