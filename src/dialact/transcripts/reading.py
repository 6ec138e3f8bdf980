"""Reads a transcript in any format."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from itertools import compress, zip_longest
from pathlib import Path
from typing import BinaryIO

from dialact.errors import DialactError
from dialact.transcripts import voices
from dialact.transcripts.faults import check_turns, find_fault, leftovers, refusal
from dialact.transcripts.formats import captions, clan, delimited, fields, json_shapes, lines, office, parquet, tiers
from dialact.transcripts.formats.messages import of_programs
from dialact.transcripts.layouts.stated import take_apart, unpacked
from dialact.transcripts.limits import MAX_FILE_BYTES
from dialact.transcripts.source import Choices, Source
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.transcript import Transcript

# For each format of text: its reader, its suffixes, and what gives it away.
_Format = tuple[Callable[[Source], Transcript], str, Callable[[Source], object]]
_SIGNED: list[_Format] = [
    (captions.read, ".vtt", captions.is_webvtt),
    (json_shapes.read, ".json .jsonl .ndjson", lambda x: re.match(r'\s*+(?:\{\s*+["}]|\[\s*+[\[{"\]])', x.text)),
    (clan.read, ".cha", lambda x: re.match(r"(?i)\s*+@(?:UTF8|Begin)\b", x.text)),
    (tiers.read_elan, ".eaf", tiers.is_elan),
    (tiers.read_textgrid, ".textgrid", lambda x: re.match(r'(?i)\s*+File type\s*=\s*"ooTextFile', x.text)),
    (fields.read, "", fields.kind_of),
]
_UNSIGNED: list[_Format] = [
    (captions.read, ".srt", captions.is_subrip),
    (delimited.read, ".csv .tsv", delimited.recognises),
]
_BY_SUFFIX = {suffix: reader for reader, suffixes, _ in _SIGNED + _UNSIGNED for suffix in suffixes.split()}
SUFFIXES = {*_BY_SUFFIX, ".txt", ".xlsx", ".docx", ".parquet", ".sbv", ".ass", ".stm", ".ctm"}

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_FOREIGN_SIGNATURES = (b"%pdf", b"{\\rtf", b"<!doctype", b"<html", b"<?xml")


def read_file(path: Path, choices: Choices, on_warning: Callable[[str], None]) -> list[Transcript]:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), choices, on_warning)
    except OSError as error:
        raise DialactError(f"{path}: {error.strerror}. Check the path and its permissions.") from error


def read_stream(stream: BinaryIO, name: str, choices: Choices, on_warning: Callable[[str], None]) -> list[Transcript]:
    """The transcripts in a stream: one, or one for each sheet of a workbook."""
    source = Source(name, choices, on_warning, stream.read(MAX_FILE_BYTES + 1))
    if len(source.data) > MAX_FILE_BYTES:
        raise source.error(f"it is over the limit of {MAX_FILE_BYTES // 2**20} MiB. Divide it")
    if source.data.startswith(_OLD_OFFICE):
        raise source.error("this is an old or locked Office file. Save it as .docx or .xlsx, with no password")
    is_parquet = source.data.startswith(b"PAR1") and (source.data.endswith(b"PAR1") or name.endswith(".parquet"))
    reader = parquet.read if is_parquet else _read_text
    transcripts = office.read(source) if source.data.startswith(b"PK\x03\x04") else [reader(source)]
    if not any(transcript.turns for transcript in transcripts):
        raise source.error("it holds no speech. Check that the export is complete")
    return [_checked(source, transcript) for transcript in transcripts]


def _read_text(source: Source) -> Transcript:
    """A format's own signature outranks the suffix, which outranks the look of the lines."""
    if signed := next((read for read, _, recognises in _SIGNED if recognises(source)), None):
        return signed(source)
    suffix = Path(source.name).suffix.lower()
    if suffix not in _BY_SUFFIX and source.data[:100].lstrip().lower().startswith(_FOREIGN_SIGNATURES):
        raise source.error("this kind of document cannot be read. Save the transcript as plain text or CSV")
    reader = _BY_SUFFIX.get(suffix) or next((read for read, _, fits in _UNSIGNED if fits(source)), lines.read)
    try:
        return reader(source)
    except DialactError:
        # A text that was not understood may be a table with no header.
        with suppress(DialactError):
            table = delimited.read(replace(source, on_warning=lambda _: None)) if reader is lines.read else None
            is_talk = table and all(turn.speaker for turn in table.turns) and not leftovers(table.turns)
            if is_talk and not source.choices.layout:
                return delimited.read(source)
        raise


def _checked(source: Source, transcript: Transcript) -> Transcript:
    for number, turn in enumerate(transcript.turns, start=1):
        source.check_length(turn.text, f"turn {number}")
    if source.choices.layout and not transcript.is_laid_out:
        take_apart(transcript.turns, source.choices.layout)
    elif not transcript.is_laid_out and "act" not in map(heading_key, transcript.extra_columns):
        transcript = _within_cells(source, transcript)
    transcript.name = source.name
    voices.unify(source, transcript)
    check_turns(source, transcript.turns, is_laid_out=transcript.is_laid_out)
    return transcript


def _within_cells(source: Source, table: Transcript) -> Transcript:
    """Cells may hold messages as JSON, or names and stamps."""
    if messages := json_shapes.within_cells(source, turns := table.turns):
        return messages
    unsaid = [] if source.choices.columns else of_programs([(turn.speaker, turn.text) for turn in turns])
    source.warn_of_skipped("row", [(turn.place, turn.text) for turn in compress(turns, unsaid)])
    turns = table.turns = [turn for turn, is_unsaid in zip_longest(turns, unsaid) if not is_unsaid]
    fault = find_fault(table)
    may_hold_calls = fault or leftovers(turns) or (turns[0].text.count(": ") > 3 and not any(t.speaker for t in turns))
    if may_hold_calls and (other := unpacked(table)) and not find_fault(other):
        source.warn("its text holds speakers' names, so it was divided at them")
        return other
    if fault and source.choices.columns.keys().isdisjoint({"speaker", "text"}):
        raise refusal(source, turns, fault._replace(may_be_speech=True))
    return table
