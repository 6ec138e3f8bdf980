"""`dialact.reading` for the commands: with progress and messages, and with the inputs held on disk where that helps."""

from __future__ import annotations

import pickle
import sys
import tempfile
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from dialact import reading
from dialact.cli.console import Item, report_error, report_note, report_warning, with_progress
from dialact.errors import DialactError
from dialact.reading import STANDARD_INPUT, STANDARD_STREAM, UNNAMED_INPUT, Run
from dialact.tagging.utterance import Utterance
from dialact.transcripts.source import Choices
from dialact.transcripts.transcript import Transcript

__all__ = ["STANDARD_INPUT", "STANDARD_STREAM", "UNNAMED_INPUT", "Inputs", "find_files", "read_all", "read_to_disk"]

_SPOOLED_IN_MEMORY_BYTES = 2**20

Prepare = Callable[[Transcript], Transcript]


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
    if not paths and sys.stdin.isatty():
        raise DialactError("There is nothing to read. Name a file or a folder, or pipe a transcript in.")
    return reading.find_files(paths or [STANDARD_STREAM], recordings, report_warning)


def read_all(
    files: Sequence[Path], choices: Choices, recogniser: str | None = None, prepare: Prepare = lambda read: read
) -> Inputs:
    """Read what can be read, and report the rest."""
    run, failures = _run(choices, recogniser)
    return Inputs(list(map(prepare, run.transcripts(files))), len(failures))


@contextmanager
def read_to_disk(files: Sequence[Path], choices: Choices, recogniser: str | None, prepare: Prepare) -> Iterator[Inputs]:
    """As `read_all`, with one transcript in memory at a time.

    The first row needs every file's columns and conversation names, so the files wait, parsed, in a temporary one.
    """
    if len(files) == 1:
        yield read_all(files, choices, recogniser, prepare)
        return
    run, failures = _run(choices, recogniser)
    with tempfile.SpooledTemporaryFile(_SPOOLED_IN_MEMORY_BYTES) as spool:
        offsets: list[tuple[int, int]] = []
        for place, file, transcript in run.unnamed(files):
            offsets.append((place, spool.tell()))
            try:
                pickle.dump((file, prepare(transcript)), spool)
            except OSError as error:
                raise DialactError(
                    f"The inputs cannot be held in {tempfile.gettempdir()}: {error.strerror}. "
                    "Set TMPDIR to a folder with more room."
                ) from error
        yield Inputs(_Spooled(spool, [offset for _, offset in sorted(offsets)], run), len(failures))


def _run(choices: Choices, recogniser: str | None) -> tuple[Run, list[str]]:
    failures: list[str] = []

    def fail(error: DialactError) -> None:
        report_error(error)
        failures.append(str(error))

    return Run(choices, report_warning, fail, report_note, _counted, recogniser), failures


def _counted(items: Iterable[Item], task: str, total: int) -> Iterator[Item]:
    return with_progress(items, task, total, lambda _: 1)


@dataclass(frozen=True)
class _Spooled(Sequence[Transcript]):
    spool: IO[bytes]
    offsets: Sequence[int]
    run: Run

    def __len__(self) -> int:
        return len(self.offsets)

    def __getitem__(self, position: Any) -> Any:
        self.spool.seek(self.offsets[position])
        return self.run.named(*pickle.load(self.spool))
