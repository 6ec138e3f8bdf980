"""WebVTT, as Zoom, Teams and YouTube write it."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from dialact.transcripts.formats.cues import TIMING, Cue, broken_timing, holds_speech, read_cues
from dialact.transcripts.source import Source
from dialact.transcripts.tables.times import clock_seconds
from dialact.transcripts.transcript import Transcript

_SIGNATURE = re.compile(r"\s*+WEBVTT", re.IGNORECASE)
_NOT_SPEECH = re.compile(r"NOTE(?:\s|$)|(?:STYLE|REGION)$|(?i:WEBVTT)")
# Webex puts the speaker in a cue's identifier.
_NAMED_SERIAL = re.compile(r'\d+ "([^"]*)"(?: \(\w+\))?')
_SERIAL = re.compile(rf"\d+|[0-9a-f-]{{36}}(?:/[\d-]+)?|{_NAMED_SERIAL.pattern}")
# What dialact's own export puts before the speech.
_ACT = re.compile(r"<c\.act>\[[^<]*\]</c> ")
_WHOLE_SECONDS = re.compile(r"(?<=\d:\d\d)(?=\s|-|$)")


def recognises(source: Source) -> bool:
    return _SIGNATURE.match(source.text) is not None


def read(source: Source) -> Transcript:
    """The library skips what it cannot place, so it gets one tidy cue at a time and must give it back."""
    import webvtt

    lines = source.lines
    timings = [i for i, line in enumerate(lines) if TIMING.match(line)]
    preamble = lines[: timings[0]] if timings else lines
    has_serials = bool(_SERIAL.fullmatch(next(filter(None, reversed(preamble)), "")))
    is_identified = [i > 1 and bool(lines[i - 1]) and not lines[i - 2] for i in timings]
    has_identifiers = bool(timings) and is_identified[0] and sum(is_identified) * 2 > len(timings)
    # The standard has no two identifiers alike, so those that come back are names.
    identifiers = [lines[i - 1] for i in timings if has_identifiers and not _SERIAL.fullmatch(lines[i - 1])]
    are_names = len(set(identifiers)) < 0.75 * len(identifiers)
    source.warn_of_title(list(_speech(_without_identifier(preamble, has_serials, has_identifiers))))
    cues = []
    for timing, stop in pairwise([*timings, len(lines)]):
        body = lines[timing + 1 : stop]
        own = _without_identifier(body, has_serials, has_identifiers) if stop < len(lines) else body
        payload = list(_speech(own, in_cue=True))
        standard = _WHOLE_SECONDS.sub(".000", lines[timing].replace(",", ".").replace("\t", " "))
        block = "\n".join([standard, *(_ACT.sub("", line).replace("-->", "--&gt;") for line in payload)])
        captions = webvtt.from_string(f"WEBVTT\n\n{block}\n").captions
        if len(captions) != 1 or holds_speech(standard, payload):
            raise broken_timing(source, lines[timing], "00:01:02.500 --> 00:01:04.000")
        start, end = clock_seconds(captions[0].start), clock_seconds(captions[0].end)
        named = _NAMED_SERIAL.fullmatch(lines[timing - 1]) if timing else None
        voice = named[1] if named else lines[timing - 1] if are_names and not lines[timing - 2] else None
        cues.append(Cue(start, end, captions[0].lines, timing + 1, voice or None))
    return read_cues(source, cues)


def _without_identifier(lines: Sequence[str], has_serials: bool, has_identifiers: bool) -> Sequence[str]:
    """The lines before a timing, less the identifier of its cue."""
    filled = [i for i, line in enumerate(lines) if line]
    if len(filled) < 2:
        is_identifier = bool(filled) and filled[0] > 0 and bool(lines[-1]) and has_serials
    else:
        stands_as_one = (
            bool(lines[-1]) and not lines[-2] and (has_identifiers or not lines[-1].endswith((".", "?", "!")))
        )
        is_identifier = stands_as_one or (has_serials and bool(_SERIAL.fullmatch(lines[filled[-1]])))
    return lines[: filled[-1]] if is_identifier else lines


def _speech(lines: Sequence[str], in_cue: bool = False) -> Iterator[str]:
    """Every block but comments and styles. The standard ends a cue at a blank line; people do not."""
    for position, (is_filled, group) in enumerate(groupby(lines, key=bool)):
        block = list(group)
        if is_filled and ((in_cue and position == 0) or not _NOT_SPEECH.match(block[0])):
            yield from block
