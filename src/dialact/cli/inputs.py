"""From the paths on the command line to transcripts whose conversations all have distinct names."""

from __future__ import annotations

import os
import pickle
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from dialact.cli.console import Item, report_error, report_note, report_warning, with_progress
from dialact.errors import DialactError
from dialact.recordings.transcriber import Transcriber, is_recording
from dialact.tagging.utterance import Utterance
from dialact.transcripts.formats import convokit
from dialact.transcripts.limits import MAX_FILE_BYTES
from dialact.transcripts.reading import SUFFIXES, read_file, read_stream
from dialact.transcripts.source import Choices, Origin
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import listed
from dialact.transcripts.transcript import Transcript

STANDARD_STREAM = Path("-")
STANDARD_INPUT = "standard input"
UNNAMED_INPUT = "stdin"

_SLOW_FILE_BYTES = 4 * 2**20
_SPOOLED_IN_MEMORY_BYTES = 2**20


@dataclass(frozen=True)
class Inputs:
    transcripts: Sequence[Transcript]
    failures: int

    def tagged(self, tag: Callable[[Transcript], Iterable[Utterance]]) -> Generator[Utterance, None, None]:
        """The utterances of every transcript, with progress shown."""
        characters = sum(len(turn.text) for transcript in self.transcripts for turn in transcript.turns)
        utterances = (utterance for transcript in self.transcripts for utterance in tag(transcript))
        yield from with_progress(utterances, "Tagging", characters, lambda utterance: len(utterance.text))


def find_files(paths: Sequence[Path] | None, recordings: bool = False) -> list[Path]:
    """Each file once, with folders replaced by the transcripts in them and, if asked, the recordings."""
    if not paths and sys.stdin.isatty():
        raise DialactError("There is nothing to read. Name a file or a folder, or pipe a transcript in.")
    files: dict[str, Path] = {}
    for path in paths or [STANDARD_STREAM]:
        # A folder with no transcripts stays in the list, to be reported like any file that fails.
        for file in (list(_folder_files(path, recordings)) if path.is_dir() else []) or [path]:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def read_all(files: Sequence[Path], choices: Choices, recogniser: str | None = None) -> Inputs:
    """Read what can be read, and report the rest."""
    read: list[tuple[Path, Transcript]] = []
    names, failures = _read_each(files, choices, recogniser, read.append)
    return Inputs([names.applied(*pair) for pair in read], failures)


@contextmanager
def read_to_disk(files: Sequence[Path], choices: Choices, recogniser: str | None = None) -> Iterator[Inputs]:
    """As `read_all`, with one transcript in memory at a time.

    The first row needs every file's columns and conversation names, so the files wait, parsed, in a temporary one.
    """
    if len(files) == 1:
        yield read_all(files, choices, recogniser)
        return
    with tempfile.SpooledTemporaryFile(_SPOOLED_IN_MEMORY_BYTES) as spool:
        offsets: list[int] = []

        def keep(pair: tuple[Path, Transcript]) -> None:
            offsets.append(spool.tell())
            try:
                pickle.dump(pair, spool)
            except OSError as error:
                raise DialactError(
                    f"The inputs cannot be held in {tempfile.gettempdir()}: {error.strerror}. "
                    "Set TMPDIR to a folder with more room."
                ) from error

        names, failures = _read_each(files, choices, recogniser, keep)
        yield Inputs(_Spooled(spool, offsets, names), failures)


def _read_each(
    files: Sequence[Path], choices: Choices, recogniser: str | None, keep: Callable[[tuple[Path, Transcript]], None]
) -> tuple[_Names, int]:
    names, failures = _Names(), 0
    transcriber = None if recogniser is None else Transcriber(recogniser, report_note, _counted)
    # A recording shows its own progress.
    for file in files if any(map(is_recording, files)) else _counted(files, "Reading", len(files)):
        try:
            transcripts = _read(file, choices, transcriber)
        except DialactError as error:
            report_error(error)
            failures += 1
            continue
        for transcript in transcripts:
            names.count(file, transcript)
            keep((file, transcript))
    return names, failures


def _counted(items: Iterable[Item], task: str, total: int) -> Iterator[Item]:
    return with_progress(items, task, total, lambda _: 1)


def _read(file: Path, choices: Choices, transcriber: Transcriber | None) -> list[Transcript]:
    if file == STANDARD_STREAM:
        return read_stream(sys.stdin.buffer, STANDARD_INPUT, choices, report_warning)
    if file.is_dir():
        raise DialactError(f"{file}: the folder holds no file that ends in {', '.join(sorted(SUFFIXES))}.")
    if is_recording(file):
        if transcriber is None:
            raise DialactError(f"{file}: this command reads no recordings. Give it the table that `dialact tag` makes.")
        return [transcriber.read(file, Origin(str(file), choices, report_warning))]
    if file.is_file() and _SLOW_FILE_BYTES < (size := file.stat().st_size) <= MAX_FILE_BYTES:
        report_note(f"Reading {file} ({size / 2**20:.0f} MiB)")
    return read_file(file, choices, report_warning)


def _folder_files(top: Path, recordings: bool) -> Iterator[Path]:
    skipped: list[str] = []
    unlisted: list[OSError] = []
    for folder, subfolders, names in os.walk(top, onerror=unlisted.append):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        is_corpus = not convokit.UTTERANCE_FILES.isdisjoint(names)
        for name in sorted(names):
            # Office keeps a lock file, ~$name, beside an open workbook.
            if name.startswith((".", "~$")) or (is_corpus and name in convokit.METADATA_FILES):
                continue
            if Path(name).suffix.lower() in SUFFIXES or (recordings and is_recording(Path(name))):
                yield Path(folder, name)
            else:
                skipped.append(name)
    yield from (Path(error.filename) for error in unlisted)
    if skipped:
        hint = " `tag` and `summary` take --recordings." * any(is_recording(Path(name)) for name in skipped)
        report_warning(f"{top}: skipped {len(skipped):,} of its files by their suffix: {listed(skipped, 5)}.{hint}")


class _Names:
    """A conversation with no id takes its file's name. One whose id is in two files gets the path too."""

    def __init__(self) -> None:
        self._files_with_name: Counter[str] = Counter()

    def count(self, file: Path, transcript: Transcript) -> None:
        stem = _stem(file, transcript)
        self._files_with_name.update({turn.conversation or stem for turn in transcript.turns})

    def applied(self, file: Path, transcript: Transcript) -> Transcript:
        stem, path = _stem(file, transcript), _with_sheet(file.as_posix(), transcript)
        for turn in transcript.turns:
            if self._files_with_name[turn.conversation or stem] == 1:
                turn.conversation = turn.conversation or stem
            else:
                turn.conversation = f"{path}:{turn.conversation}" if turn.conversation else path
        return transcript


@dataclass(frozen=True)
class _Spooled(Sequence[Transcript]):
    spool: IO[bytes]
    offsets: Sequence[int]
    names: _Names

    def __len__(self) -> int:
        return len(self.offsets)

    def __getitem__(self, position: Any) -> Any:
        self.spool.seek(self.offsets[position])
        return self.names.applied(*pickle.load(self.spool))


def _stem(file: Path, transcript: Transcript) -> str:
    return _with_sheet(UNNAMED_INPUT if file == STANDARD_STREAM else file.stem, transcript)


def _with_sheet(name: str, transcript: Transcript) -> str:
    return cell_text(name if transcript.sheet is None else f"{name}:{transcript.sheet}")
