"""SRT subtitles."""

import re
from itertools import pairwise

from dialact.transcripts.formats.cues import TIMING, Cue, broken_timing, holds_speech, read_cues
from dialact.transcripts.layouts.patterns import ends_sentence
from dialact.transcripts.limits import MAX_TITLE_LINES
from dialact.transcripts.source import Source
from dialact.transcripts.transcript import Transcript

_MODEL_TIMING = "00:01:02,500 --> 00:01:04,000"
_FULL_TIMING = re.compile(r"\d+:\d+:[\d.,]+ *--> *\d+:\d+:[\d.,]+$")
# The library's pattern slows sharply on a long run of digits.
_LONGEST_TIMING = 200


def recognises(source: Source) -> bool:
    """Timings with a name on the line above belong to some layout of text."""
    lines = [line for line in source.lines[: 4 * MAX_TITLE_LINES] if line]
    timings = [i for i, line in enumerate(lines) if _FULL_TIMING.match(line)]
    above = [lines[i - 1] for i in timings if i]
    has_names_above = timings and timings[0] and len(set(above)) < len(above) and not ends_sentence(above[-1])
    return bool(timings) and not has_names_above


def read(source: Source) -> Transcript:
    import srt

    numbers = [number for number, line in enumerate(source.lines, start=1) if line]
    lines = [line for line in source.lines if line]
    first = next((i for i, line in enumerate(lines) if TIMING.match(line)), None)
    if first is None:
        raise source.error(f"it does not open with a cue. Each needs a timing like {_MODEL_TIMING}", "line 1")
    source.warn_of_title([line for line in lines[:first] if not line.isdecimal()])
    numbered = first > 0 and lines[first - 1].isdecimal()
    cues: list[Cue] = []
    for timing, stop in pairwise([i for i, line in enumerate(lines) if TIMING.match(line)] + [len(lines)]):
        payload = lines[timing + 1 : stop]
        if numbered and payload and payload[-1].isdecimal():
            # At the end of the file, a number is speech unless it opens a cue that was cut off.
            opens_a_cue = stop < len(lines) or (len(payload) > 1 and payload[-1] == str(len(cues) + 2))
            payload = payload[:-1] if opens_a_cue else payload
        # Given a whole file, the library takes a damaged cue for the text of the one before.
        try:
            [cue] = srt.parse(lines[timing][:_LONGEST_TIMING].replace("\t", " "))
        except (srt.SRTParseError, srt.TimestampParseError, ValueError, OverflowError) as error:
            raise broken_timing(source, lines[timing], _MODEL_TIMING) from error
        if holds_speech(lines[timing], payload):
            raise broken_timing(source, lines[timing], _MODEL_TIMING)
        cues.append(Cue(cue.start.total_seconds(), cue.end.total_seconds(), payload, numbers[timing]))
    return read_cues(source, cues)
