"""From the paths on the command line to transcripts whose conversations all have distinct names."""

import os
import sys
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dialact.cli.console import report_error, report_note, report_warning, with_progress
from dialact.errors import DialactError
from dialact.tagging.utterance import Utterance
from dialact.transcripts.formats import convokit
from dialact.transcripts.limits import MAX_FILE_BYTES
from dialact.transcripts.reading import SUFFIXES, read_file, read_stream
from dialact.transcripts.source import Choices
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import listed
from dialact.transcripts.transcript import Transcript

STANDARD_STREAM = Path("-")
STANDARD_INPUT = "standard input"
UNNAMED_INPUT = "stdin"

_SLOW_FILE_BYTES = 4 * 2**20


@dataclass(frozen=True)
class Inputs:
    transcripts: list[Transcript]
    failures: int

    def tagged(self, tag: Callable[[Transcript], Iterable[Utterance]]) -> Generator[Utterance, None, None]:
        """The utterances of every transcript, with progress shown."""
        characters = sum(len(turn.text) for transcript in self.transcripts for turn in transcript.turns)
        utterances = (utterance for transcript in self.transcripts for utterance in tag(transcript))
        yield from with_progress(utterances, "Tagging", characters, lambda utterance: len(utterance.text))


def find_files(paths: Sequence[Path] | None) -> list[Path]:
    """Each file once, with folders replaced by the transcripts in them."""
    if not paths and sys.stdin.isatty():
        raise DialactError("There is nothing to read. Name a file or a folder, or pipe a transcript in.")
    files: dict[str, Path] = {}
    for path in paths or [STANDARD_STREAM]:
        # A folder with no transcripts stays in the list, to be reported like any file that fails.
        for file in (list(_folder_files(path)) if path.is_dir() else []) or [path]:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def read_all(files: Sequence[Path], choices: Choices) -> Inputs:
    """Read what can be read, and report the rest."""
    read: list[tuple[Path, Transcript]] = []
    failures = 0
    for file in with_progress(files, "Reading", len(files), lambda _: 1):
        try:
            read += [(file, transcript) for transcript in _read(file, choices)]
        except DialactError as error:
            report_error(error)
            failures += 1
    _name_conversations(read)
    return Inputs([transcript for _, transcript in read], failures)


def _read(file: Path, choices: Choices) -> list[Transcript]:
    if file == STANDARD_STREAM:
        return read_stream(sys.stdin.buffer, STANDARD_INPUT, choices, report_warning)
    if file.is_dir():
        raise DialactError(f"{file}: the folder holds no file that ends in {', '.join(sorted(SUFFIXES))}.")
    if file.is_file() and _SLOW_FILE_BYTES < (size := file.stat().st_size) <= MAX_FILE_BYTES:
        report_note(f"Reading {file} ({size / 2**20:.0f} MiB)")
    return read_file(file, choices, report_warning)


def _folder_files(top: Path) -> Iterator[Path]:
    skipped: list[str] = []
    unlisted: list[OSError] = []
    for folder, subfolders, names in os.walk(top, onerror=unlisted.append):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        is_corpus = not convokit.UTTERANCE_FILES.isdisjoint(names)
        for name in sorted(names):
            # Office keeps a lock file, ~$name, beside an open workbook.
            if name.startswith((".", "~$")) or (is_corpus and name in convokit.METADATA_FILES):
                continue
            if Path(name).suffix.lower() in SUFFIXES:
                yield Path(folder, name)
            else:
                skipped.append(name)
    yield from (Path(error.filename) for error in unlisted)
    if skipped:
        report_warning(f"{top}: skipped {len(skipped):,} of its files by their suffix: {listed(skipped, 5)}.")


def _name_conversations(read: Sequence[tuple[Path, Transcript]]) -> None:
    """A conversation with no id takes its file's name. One whose id is in two files gets the path too."""
    stems = [_with_sheet(UNNAMED_INPUT if file == STANDARD_STREAM else file.stem, t) for file, t in read]
    files_with_name = Counter(
        name
        for stem, (_, transcript) in zip(stems, read, strict=True)
        for name in {turn.conversation or stem for turn in transcript.turns}
    )
    for stem, (file, transcript) in zip(stems, read, strict=True):
        path = _with_sheet(file.as_posix(), transcript)
        for turn in transcript.turns:
            if files_with_name[turn.conversation or stem] == 1:
                turn.conversation = turn.conversation or stem
            else:
                turn.conversation = f"{path}:{turn.conversation}" if turn.conversation else path


def _with_sheet(name: str, transcript: Transcript) -> str:
    return cell_text(name if transcript.sheet is None else f"{name}:{transcript.sheet}")
