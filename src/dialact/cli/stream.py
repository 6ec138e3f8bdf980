"""`dialact tag --stream`: JSON lines in, JSON lines out, each as soon as it is ready."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, BinaryIO

from dialact.cli.console import report_error, report_warning
from dialact.cli.inputs import STANDARD_INPUT, UNNAMED_INPUT
from dialact.cli.outputs import opened
from dialact.errors import DialactError
from dialact.outputs import json_lines
from dialact.tagging.columns import ActColumns, ResultTable
from dialact.tagging.session import Tagging
from dialact.transcripts.checks import Watch
from dialact.transcripts.formats import json_shapes, json_values, messages
from dialact.transcripts.layouts.stated import take_apart
from dialact.transcripts.limits import MAX_STREAM_LINE_BYTES
from dialact.transcripts.source import Choices, Origin, Source
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.transcript import Transcript, Turn

if TYPE_CHECKING:
    from dialact.bundle import Bundle


def tag_stream(bundle: Bundle, choices: Choices, columns: ActColumns, segment: bool) -> int:
    """Tag until standard input ends. Returns the number of lines that could not be read."""
    tagging, failures = Tagging(bundle, columns.top_k), 0
    warn_once = lru_cache(maxsize=64)(report_warning)
    watch = Watch(Origin(STANDARD_INPUT, choices, report_warning))
    with opened(None) as out:
        for number, line in enumerate(_lines(sys.stdin.buffer), start=1):
            try:
                transcript, keys = _read_line(Source(STANDARD_INPUT, choices, warn_once, line), number)
            except DialactError as error:
                report_error(error)
                failures += 1
                continue
            table = ResultTable([transcript], columns)
            watch.see(transcript.turns)
            others = {key: value for key, value in keys.items() if key not in table.columns}
            rows = ({**others, **table.row(utterance)} for utterance in tagging.tag(transcript, segment))
            json_lines.write([*table.columns, *others], rows, out)
            out.flush()
    return failures


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, but of one that is over the limit only enough to tell so."""
    while line := stream.readline(MAX_STREAM_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_STREAM_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_STREAM_LINE_BYTES + 1)
        yield line


def _read_line(source: Source, number: int) -> tuple[Transcript, Mapping[str, object]]:
    """The line's turns and, if it is one turn, its keys as they were sent."""
    place = f"line {number}"
    if len(source.data) > MAX_STREAM_LINE_BYTES:
        raise source.error(f"it is over {MAX_STREAM_LINE_BYTES // 2**20} MiB. Send one turn a line", place)
    try:
        values = json_values.parse(source, first_line=number)
        transcript = json_shapes.read_values(source, values)
    except DialactError as error:
        # A fault of the whole "file", such as a missing key, is here the fault of one line.
        raise DialactError(str(error).replace(f"{source.name}: ", f"{source.name}, {place}: ", 1)) from error
    sent = values[0][1] if len(values) == 1 and isinstance(values[0][1], dict) else {}
    if values and not transcript.turns:
        if not (messages.recognises([(place, sent)]) or messages.is_machinery(sent)):
            raise source.error('it holds no speech. Send a turn, such as {"speaker": "A", "text": "Hello."}', place)
        # The sender may be waiting, so a message that is not speech gets an answer with no act.
        transcript.turns = [Turn("", cell_text(sent.get("role")) or None)]
    if source.choices.layout:
        take_apart(transcript.turns, source.choices.layout)
    for turn in transcript.turns:
        turn.conversation = turn.conversation or UNNAMED_INPUT
    return transcript, {} if transcript.turns and transcript.turns[0].place not in (place, "") else sent
