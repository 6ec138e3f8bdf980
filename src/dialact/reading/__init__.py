"""From paths to transcripts whose conversations all have distinct names. The commands and `dialact.read` share it."""

from __future__ import annotations

import io
import os
import sys
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import Path

from dialact.errors import DialactError
from dialact.reading.files import find_files, grouped, is_one_side, is_slack_day, merged, slack_channel, take_turns
from dialact.reading.results import Kind, Ledger, corrected_rows, kind_of
from dialact.recordings.transcriber import DEFAULT_RECOGNISER, Progress, Transcriber, is_recording
from dialact.tagging.language_names import language_code
from dialact.transcripts.formats import json_shapes
from dialact.transcripts.limits import MAX_FILE_BYTES
from dialact.transcripts.reading import SUFFIXES, read_file, read_stream
from dialact.transcripts.source import Choices, Dates, Origin, Source
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import listed
from dialact.transcripts.transcript import DateOrder, Transcript

__all__ = ["STANDARD_INPUT", "STANDARD_STREAM", "UNNAMED_INPUT", "Run", "find_files", "read"]

STANDARD_STREAM = Path("-")
STANDARD_INPUT = "standard input"
UNNAMED_INPUT = "stdin"

_SLOW_FILE_BYTES = 4 * 2**20
_MOST_SIDES = 12

AnyPath = str | os.PathLike[str]
# A transcript with the path that names it, after its place among the results.
Found = tuple[int, Path, Transcript]


def read(
    paths: AnyPath | Iterable[AnyPath],
    *,
    text_column: str | int | None = None,
    speaker_column: str | int | None = None,
    conversation_column: str | int | None = None,
    start_column: str | int | None = None,
    end_column: str | int | None = None,
    tier: str | Sequence[str] = (),
    layout: str | None = None,
    dates: Dates | None = None,
    merge: bool = False,
    language: str | None = None,
    recordings: bool = False,
    recogniser: str = DEFAULT_RECOGNISER,
    skip_errors: bool = False,
) -> list[Transcript]:
    """Read files and folders as the command does, with its options. `Tagger.tag` and `summarise` take the result.

    A file that cannot be read raises `DialactError`, or with `skip_errors` gives a warning.
    """
    given = list(paths) if isinstance(paths, Iterable) and not isinstance(paths, str | bytes) else [paths]
    if not given or not all(isinstance(path, str | os.PathLike) for path in given):
        raise DialactError("read() takes the path of a file or a folder, or a list of at least one.")
    named = {
        "text": text_column,
        "speaker": speaker_column,
        "conversation": conversation_column,
        "start": start_column,
        "end": end_column,
    }
    columns = {role: str(name) for role, name in named.items() if name is not None}
    tiers = [tier] if isinstance(tier, str) else tier
    choices = Choices(columns, tiers, "{role}_column=", layout, dates, merge, language_code(language))
    notes: list[str] = []
    errors: list[DialactError] = []
    run = Run(choices, notes.append, errors.append, recogniser=recogniser)
    transcripts = run.transcripts(find_files([Path(path) for path in given], recordings, notes.append))
    if errors and not (skip_errors and transcripts):
        raise DialactError("\n".join(map(str, errors)))
    for note in (*notes, *map(str, errors)):
        warnings.warn(note, stacklevel=2)
    return [replace(transcript, language=choices.language or transcript.language) for transcript in transcripts]


@dataclass
class Run:
    """Reads some files together. What cannot be read is reported, and the rest is still read."""

    choices: Choices
    on_warning: Callable[[str], None]
    on_error: Callable[[DialactError], None]
    on_note: Callable[[str], None] = lambda _: None
    progress: Progress = lambda items, *_: items
    recogniser: str | None = None

    def __post_init__(self) -> None:
        self._files_with_name: Counter[str] = Counter()

    def transcripts(self, files: Sequence[Path]) -> list[Transcript]:
        return [self.named(file, each) for _, file, each in sorted(self.unnamed(files), key=lambda found: found[0])]

    def unnamed(self, files: Sequence[Path]) -> Iterator[Found]:
        """Each conversation once, though not in order: a corrected table stands in for its chats."""
        places = {file: place for place, file in enumerate(files)}
        kinds = {file: kind_of(file) if files[1:] else Kind.TALK for file in files}
        ledger = Ledger(self.on_warning) if set(kinds.values()) - {Kind.TALK, Kind.REPORT} else None
        tables = [(file, each) for file in files if kinds[file] is Kind.TABLE for each in self._quietly(file)]
        counts = {id(table): sum(corrected_rows(table)) for _, table in tables}
        tables.sort(key=lambda pair: (-counts[id(pair[1])], -pair[0].stat().st_mtime))

        def admitted(file: Path, transcript: Transcript) -> Transcript:
            is_corrected = counts.get(id(transcript), 0) > 0
            return ledger.admit(file, transcript, kinds.get(file, Kind.TALK), is_corrected) if ledger else transcript

        corrected = [(places[file], file, admitted(file, table)) for file, table in tables if counts[id(table)]]
        talk = self._dated([file for file in files if kinds[file] is Kind.TALK], places)
        others = [(file, table) for file, table in tables if not counts[id(table)]]
        others += [(file, each) for file in files if kinds[file] is Kind.EXPORT for each in self._quietly(file)]
        found = (
            (place, file, admitted(file, each))
            for place, file, each in chain(talk, ((places[f], f, t) for f, t in others))
        )
        used = set()
        for place, file, transcript in (each for each in chain(found, corrected) if each[2].turns):
            self._files_with_name.update({turn.conversation or _stem(file, transcript) for turn in transcript.turns})
            used.add(file)
            yield place, file, transcript
        for _, _, table in (each for each in corrected if each[2].turns and Kind.TALK in kinds.values()):
            self.on_note(f"{table.name} has corrections, so it stands in for the chats that it came from.")
        if unused := [file.name for file in files if kinds[file] is not Kind.TALK and file not in used]:
            self.on_note(f"Passed over, as results of dialact's own: {listed(unused, 5)}.")
        if not used and set(kinds.values()) == {Kind.REPORT}:
            self.on_error(DialactError("There is no talk to read, but only summaries. Name the transcripts."))

    def _dated(self, files: Sequence[Path], places: Mapping[Path, int]) -> Iterator[Found]:
        """Files whose dates are in doubt wait for the others, and are read again in the order that those prove."""
        proven: set[bool] = set()
        guesses: dict[Path, bool] = {}
        groups = grouped(files, self.choices.merge) if files[1:] else [(file, [file]) for file in files]
        # A recording shows its own progress.
        for whole, parts in groups if any(map(is_recording, files)) else self.progress(groups, "Reading", len(groups)):
            for file, transcripts, notes in self._read_together(whole, parts):
                orders = [each.date_order for each in transcripts if each.date_order]
                proven.update(order.day_first for order in orders if not order.is_guess)
                if files[1:] and file in places and (guess := next((o for o in orders if o.is_guess), None)):
                    guesses[file] = guess.day_first
                    continue
                for note in notes:
                    self.on_warning(note)
                yield from ((places.get(file, places[parts[0]]), file, each) for each in transcripts)
        is_guess = len(proven) != 1
        order = DateOrder(2 * sum(guesses.values()) >= len(guesses) if is_guess else proven.pop(), is_guess)
        if guesses and is_guess:
            name = str(next(iter(guesses))) + f" and {len(guesses) - 1:,} more" * (len(guesses) > 1)
            Origin(name, self.choices, self.on_warning).warn_of_dates(order)
        choices = replace(self.choices, dates="day-first" if order.day_first else "month-first")
        for file in guesses:
            yield from (
                (places[file], file, replace(t, date_order=order)) for t in self._read(file, choices, self.on_warning)
            )

    def _read_together(self, whole: Path, parts: Sequence[Path]) -> Iterator[tuple[Path, list[Transcript], list[str]]]:
        """Each file's transcripts and warnings. Those of one conversation come as one, under the name of the whole."""
        notes: list[str] = []
        if all(map(is_slack_day, parts)) and whole not in parts:
            yield whole, self._read(whole, self.choices, notes.append, days=parts), notes
            return
        held: list[tuple[Path, list[Transcript], list[str]]] = []
        for file in parts:
            notes = []
            transcripts = self._read(file, self.choices, notes.append)
            is_side = len(transcripts) == 1 and len(parts) <= _MOST_SIDES and is_one_side(transcripts[0])
            if parts[1:] and (self.choices.merge or is_side):
                held.append((file, transcripts, notes))
            else:
                yield file, transcripts, notes
        sides = [(file, each) for file, transcripts, _ in held for each in transcripts]
        if sides and (self.choices.merge or take_turns(sides)):
            notes = [note for _, _, its in held for note in its if "speakers are not known" not in note]
            names = listed([file.name for file, _ in sides], 4)
            yield whole, [merged(whole, sides)], [*notes, f"{whole}: merged by time, as one conversation: {names}."]
        else:
            yield from held

    def _quietly(self, file: Path) -> list[Transcript]:
        return self._read(file, Choices(column_option=self.choices.column_option), lambda _: None)

    def named(self, file: Path, transcript: Transcript) -> Transcript:
        """A conversation with no id takes its file's name. One whose id is in two files gets the path too."""
        stem, path = _stem(file, transcript), _with_sheet(file.as_posix(), transcript)
        for turn in transcript.turns:
            if self._files_with_name[turn.conversation or stem] == 1:
                turn.conversation = turn.conversation or stem
            else:
                turn.conversation = f"{path}:{turn.conversation}" if turn.conversation else path
        return transcript

    def _read(
        self, file: Path, choices: Choices, on_warning: Callable[[str], None], days: Sequence[Path] = ()
    ) -> list[Transcript]:
        try:
            if days:
                channel = Source(str(file), choices, on_warning, slack_channel(days, choices))
                transcript = replace(json_shapes.read(channel), name=str(file))
                return [transcript] if transcript.turns else []
            if file == STANDARD_STREAM:
                return read_stream(io.BytesIO(self._standard_input), STANDARD_INPUT, choices, on_warning)
            if file.is_dir():
                raise DialactError(f"{file}: the folder holds no file that ends in {', '.join(sorted(SUFFIXES))}.")
            if is_recording(file):
                return [self._transcriber(file).read(file, Origin(str(file), choices, on_warning))]
            if file.is_file() and _SLOW_FILE_BYTES < (size := file.stat().st_size) <= MAX_FILE_BYTES:
                self.on_note(f"Reading {file} ({size / 2**20:.0f} MiB)")
            return read_file(file, choices, on_warning)
        except DialactError as error:
            self.on_error(error)
            return []

    @cached_property
    def _standard_input(self) -> bytes:
        return sys.stdin.buffer.read(MAX_FILE_BYTES + 1)

    @cached_property
    def _one_transcriber(self) -> Transcriber:
        return Transcriber(self.recogniser or DEFAULT_RECOGNISER, self.on_note, self.progress)

    def _transcriber(self, file: Path) -> Transcriber:
        if self.recogniser is None:
            raise DialactError(f"{file}: this command reads no recordings. Give it the table that `dialact tag` makes.")
        return self._one_transcriber


def _stem(file: Path, transcript: Transcript) -> str:
    return _with_sheet(
        UNNAMED_INPUT if file == STANDARD_STREAM else file.name if file.is_dir() else file.stem, transcript
    )


def _with_sheet(name: str, transcript: Transcript) -> str:
    return cell_text(name if transcript.sheet is None else f"{name}:{transcript.sheet}")
