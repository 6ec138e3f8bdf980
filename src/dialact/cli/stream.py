"""`dialact tag --stream`: JSON lines in, JSON lines out, each as soon as it is ready."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import BinaryIO

from dialact.cli.console import report_error, report_warning
from dialact.cli.inputs import STANDARD_INPUT, UNNAMED_INPUT
from dialact.cli.outputs import opened
from dialact.errors import DialactError
from dialact.outputs import json_lines
from dialact.tagging.columns import ActColumns, ResultTable
from dialact.tagging.models import Models
from dialact.tagging.session import Tagging
from dialact.tagging.watch import Watch
from dialact.transcripts.formats import json_shapes, json_values
from dialact.transcripts.formats.json_values import Placed
from dialact.transcripts.layouts.stated import take_apart
from dialact.transcripts.limits import MAX_STREAM_LINE_BYTES
from dialact.transcripts.source import Choices, Origin, Source, excerpt
from dialact.transcripts.tables.cells import Row, cell_text
from dialact.transcripts.tables.headings import find_columns, heading_key, roles_named
from dialact.transcripts.transcript import Transcript, Turn

_MACHINERY = r"reasoning|\w+_call(?:_output)?|mcp_\w+|item_reference|compaction"


def tag_stream(models: Models, choices: Choices, columns: ActColumns, segment: bool, partials: bool) -> int:
    """Tag until standard input ends. Returns the number of lines that could not be read."""
    stream, failures = _Stream(models, choices, columns, segment, partials), 0
    with opened(None) as out:
        for number, line in enumerate(_lines(sys.stdin.buffer), start=1):
            try:
                keys, rows = stream.answer(line, number)
            except DialactError as error:
                report_error(error)
                failures += 1
                # The sender may be waiting for an answer.
                keys, rows = ["error", "line"], [{"error": str(error), "line": number}]
            json_lines.write(keys, rows, out)
            out.flush()
    return failures


class _Stream:
    def __init__(self, models: Models, choices: Choices, columns: ActColumns, segment: bool, partials: bool) -> None:
        self._tagging, self._choices, self._columns = Tagging(models.default, columns.top_k), choices, columns
        self._segment, self._partials = segment, partials
        self._warn_once = lru_cache(maxsize=64)(report_warning)
        self._watch = Watch(Origin(STANDARD_INPUT, choices, report_warning), models)

    def answer(self, line: bytes, number: int) -> tuple[list[str], Iterable[Mapping[str, object]]]:
        """The keys and the rows that answer a line."""
        source, place = Source(STANDARD_INPUT, self._choices, self._warn_once, line), f"line {number}"
        if len(line) > MAX_STREAM_LINE_BYTES:
            raise source.error(f"it is over {MAX_STREAM_LINE_BYTES // 2**20} MiB. Send one turn a line", place)
        with _blamed_on(source, place):
            values = json_values.parse(source, first_line=number)
            sent = values[0][1] if len(values) == 1 and isinstance(values[0][1], dict) else {}
            if ended := _conversation_ended(source, sent):
                self._tagging.end(ended)
                return list(sent), [sent]
            is_partial = self._is_partial(source, sent)
            # The final result will bring the same warnings, and a partial one is often empty.
            reader = replace(source, on_warning=lambda _: None) if is_partial else source
            transcript = _read_turns(reader, values, sent, place)
        if is_partial:
            tagging = self._tagging.fork(turn.conversation for turn in transcript.turns)
        else:
            tagging = self._tagging
            self._watch.see(transcript.turns)
        table = ResultTable([transcript], self._columns)
        is_one_turn = all(turn.place in (place, "") for turn in transcript.turns[:1])
        others = {key: value for key, value in sent.items() if is_one_turn and key not in table.columns}
        rows = ({**others, **table.row(utterance)} for utterance in tagging.tag(transcript, self._segment))
        return [*table.columns, *others], rows

    def _is_partial(self, source: Source, sent: Mapping[str, object]) -> bool:
        mark = _flag(sent, "partial")
        if not self._partials:
            if mark is True:
                source.warn('lines with "partial": true are kept as context. Add --partials to forget them')
            return False
        if mark not in (True, False, None):
            raise source.error(f'"partial" is {excerpt(cell_text(mark))}. Send true or false, without quotes')
        return bool(mark)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Each line, but of one that is over the limit only enough to tell so."""
    while line := stream.readline(MAX_STREAM_LINE_BYTES + 1):
        rest = line
        while len(rest) > MAX_STREAM_LINE_BYTES and not rest.endswith(b"\n"):
            rest = stream.readline(MAX_STREAM_LINE_BYTES + 1)
        yield line


@contextmanager
def _blamed_on(source: Source, place: str) -> Iterator[None]:
    """A fault of the whole "file", such as a missing key, is here the fault of one line."""
    try:
        yield
    except DialactError as error:
        raise DialactError(str(error).replace(f"{source.name}: ", f"{source.name}, {place}: ", 1)) from error


def _flag(sent: Mapping[str, object], name: str) -> object:
    return next((value for key, value in sent.items() if heading_key(key) == name), None)


def _conversation_ended(source: Source, sent: Mapping[str, object]) -> str | None:
    """The conversation that a line with `"end": true` and no text names."""
    if _flag(sent, "end") is not True:
        return None
    row = Row("", list(sent.values()))
    # Only the conversation matters, so a column that the user has named may be absent.
    named = {role: name for role, name in source.choices.columns.items() if role in ("text", "conversation")}
    origin = replace(source, choices=replace(source.choices, columns=named))
    text = [] if "text" in roles_named(sent, origin.choices) else [named.get("text", "text")]
    columns = find_columns(origin, [*sent, *text])
    return None if row.text(columns["text"]) else row.text(columns.get("conversation")) or UNNAMED_INPUT


def _is_of_a_chat(sent: Mapping[str, object]) -> bool:
    """Whether this is a chat's message, or an item of OpenAI's Responses that is none, such as a call of a tool."""
    keys = {heading_key(key) for key in sent}
    is_machinery = "role" not in sent and bool(re.fullmatch(_MACHINERY, cell_text(sent.get("type"))))
    # A tagged output has `text`, and may have kept a `role` and a `content` beside it.
    return is_machinery or ({"role", "content"} <= keys and "text" not in keys)


def _read_turns(source: Source, values: Sequence[Placed], sent: Mapping[str, object], place: str) -> Transcript:
    transcript = json_shapes.read_values(source, values)
    if values and not transcript.turns:
        if not _is_of_a_chat(sent):
            raise source.error('it holds no speech. Send a turn, such as {"speaker": "A", "text": "Hello."}', place)
        # The sender may be waiting, so a message that is not speech gets an answer with no act.
        transcript.turns = [Turn("", cell_text(sent.get("role")) or None)]
    if source.choices.layout:
        take_apart(transcript.turns, source.choices.layout)
    for turn in transcript.turns:
        turn.conversation, turn.language = turn.conversation or UNNAMED_INPUT, source.choices.language
    return transcript
