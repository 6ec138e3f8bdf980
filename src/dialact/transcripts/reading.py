"""Reads a transcript in any format."""

import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO

from dialact.errors import DialactError
from dialact.transcripts.checks import check_turns
from dialact.transcripts.formats import (
    archives,
    clan,
    delimited,
    elan,
    json_shapes,
    json_values,
    lines,
    subrip,
    textgrid,
    vtt,
    word,
    workbook,
)
from dialact.transcripts.layouts.stated import take_apart
from dialact.transcripts.limits import MAX_FILE_BYTES
from dialact.transcripts.source import Choices, Source
from dialact.transcripts.transcript import Transcript

Reader = Callable[[Source], Transcript]

_BY_SIGNATURE: list[tuple[Callable[[Source], bool], Reader]] = [
    (vtt.recognises, vtt.read),
    (json_values.recognises, json_shapes.read),
    (clan.recognises, clan.read),
    (elan.recognises, elan.read),
    (textgrid.recognises, textgrid.read),
]
_BY_SUFFIX: dict[str, Reader] = {
    ".csv": delimited.read,
    ".tsv": delimited.read,
    ".vtt": vtt.read,
    ".srt": subrip.read,
    ".json": json_shapes.read,
    ".jsonl": json_shapes.read,
    ".ndjson": json_shapes.read,
    ".cha": clan.read,
    ".eaf": elan.read,
    ".textgrid": textgrid.read,
}
_BY_LOOK: list[tuple[Callable[[Source], bool], Reader]] = [
    (subrip.recognises, subrip.read),
    (delimited.recognises, delimited.read),
]
SUFFIXES = {*_BY_SUFFIX, ".txt", ".xlsx", ".docx", ".sbv"}

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_FOREIGN_SIGNATURES = (b"%pdf", b"{\\rtf", b"<!doctype", b"<html", b"<?xml")


def read_file(path: Path, choices: Choices, on_warning: Callable[[str], None]) -> list[Transcript]:
    try:
        with path.open("rb") as stream:
            _check_size(str(path), path.stat().st_size)
            return read_stream(stream, str(path), choices, on_warning)
    except OSError as error:
        raise DialactError(f"{path}: {error.strerror}. Check the path and its permissions.") from error


def read_stream(stream: BinaryIO, name: str, choices: Choices, on_warning: Callable[[str], None]) -> list[Transcript]:
    """The transcripts in a stream: one, or one for each sheet of a workbook."""
    source = Source(name, choices, on_warning, stream.read(MAX_FILE_BYTES + 1))
    _check_size(name, len(source.data))
    if source.data.startswith(_OLD_OFFICE):
        raise source.error("this is an old or locked Office file. Save it as .docx or .xlsx, with no password")
    if word.recognises(source):
        transcripts = [word.read(source)]
    else:
        transcripts = workbook.read(source) if archives.is_archive(source) else [_reader(source)(source)]
    if not any(transcript.turns for transcript in transcripts):
        raise source.error("it holds no speech. Check that the export is complete")
    for transcript in transcripts:
        transcript.name = name
        for number, turn in enumerate(transcript.turns, start=1):
            source.check_length(turn.text, f"turn {number}")
        if choices.layout and not transcript.is_laid_out:
            take_apart(transcript.turns, choices.layout)
        _unify_speakers(source, transcript)
        check_turns(source, transcript.turns, is_laid_out=transcript.is_laid_out)
    return transcripts


def _reader(source: Source) -> Reader:
    """A format's own signature outranks the suffix, which outranks the look of the lines."""
    if signed := next((read for recognises, read in _BY_SIGNATURE if recognises(source)), None):
        return signed
    if lines.fixed_layout(source):
        return lines.read
    suffix = Path(source.name).suffix.lower()
    if suffix in _BY_SUFFIX:
        return _BY_SUFFIX[suffix]
    if source.data[:100].lstrip().lower().startswith(_FOREIGN_SIGNATURES):
        raise source.error("this kind of document cannot be read. Save the transcript as plain text or CSV")
    return next((read for recognises, read in _BY_LOOK if recognises(source)), lines.read)


def _check_size(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise DialactError(f"{name}: it is over the limit of {MAX_FILE_BYTES // 2**20} MiB. Divide it.")


def _unify_speakers(source: Source, transcript: Transcript) -> None:
    """In one conversation, "SAM" and "Sam." are one person, spelt in the commoner way."""
    spellings: dict[tuple[str | None, str], str] = {}
    respelt: dict[tuple[str | None, str | None], str] = {}
    voices = Counter((turn.conversation, turn.speaker) for turn in transcript.turns if turn.speaker)
    for (conversation, speaker), _ in voices.most_common():
        person = " ".join(unicodedata.normalize("NFKC", speaker[:1000]).casefold().rstrip(".:").split())
        if (usual := spellings.setdefault((conversation, person), speaker)) != speaker:
            respelt[conversation, speaker] = usual
    for turn in transcript.turns:
        turn.speaker = respelt.get((turn.conversation, turn.speaker), turn.speaker)
    for odd, usual in {odd: usual for (_, odd), usual in respelt.items()}.items():
        source.warn(f"the speaker {odd!r} was taken to be {usual!r}")
