"""`dialact check`."""

from collections import Counter
from collections.abc import Iterator, Sequence

import typer

from dialact.cli import options
from dialact.cli.console import report_error
from dialact.cli.inputs import find_files
from dialact.errors import DialactError
from dialact.outputs.clock import clock_text
from dialact.outputs.terminal import printable
from dialact.reading import Run
from dialact.tagging.language_names import language_name
from dialact.tagging.models import identified
from dialact.transcripts.source import excerpt
from dialact.transcripts.transcript import Transcript

_SHOWN = 5


def check(
    paths: options.Paths = None,
    text_column: options.TextColumn = None,
    speaker_column: options.SpeakerColumn = None,
    conversation_column: options.ConversationColumn = None,
    start_column: options.StartColumn = None,
    end_column: options.EndColumn = None,
    tier: options.Tiers = None,
    layout: options.Layout = None,
    dates: options.DateOrder = None,
    merge: options.Merge = False,
    language: options.Language = None,
) -> None:
    """Show how files are read, with no model: conversations, languages, speakers, times, and what was left out."""
    columns = {"text": text_column, "speaker": speaker_column, "conversation": conversation_column}
    choices = options.choices(tier, layout, dates, merge, language, start=start_column, end=end_column, **columns)
    notes: list[str] = []
    errors: list[DialactError] = []
    transcripts = Run(choices, notes.append, errors.append, notes.append).transcripts(find_files(paths))
    for transcript in transcripts:
        own = [note for note in notes if note.startswith((f"{transcript.name}:", f"{transcript.name},"))]
        notes = [note for note in notes if note not in own]
        for line in _described(
            identified(transcript, choices.language), [note[len(transcript.name) + 2 :] for note in own]
        ):
            print(printable(line))
        print()
    for note in notes:
        print(printable(note))
    for error in errors:
        report_error(error)
    if errors:
        raise typer.Exit(1)


def _described(transcript: Transcript, notes: Sequence[str]) -> Iterator[str]:
    turns = transcript.turns
    times = [time for turn in turns for time in (turn.start, turn.end) if time is not None]
    languages = {turn.conversation: turn.language for turn in turns}
    facts = {
        "Format": transcript.format,
        "Turns": f"{len(turns):,}",
        "Conversations": _tally(Counter(turn.conversation or "" for turn in turns)),
        "Languages": _tally(Counter(language_name(code or "") for code in languages.values())),
        "Speakers": _tally(Counter(turn.speaker for turn in turns if turn.speaker)),
        "Times": f"{clock_text(min(times))} to {clock_text(max(times))}" if times else "none",
        "Other columns": ", ".join(transcript.extra_columns) or "none",
    }
    yield transcript.name + (f", sheet {transcript.sheet}" if transcript.sheet else "")
    yield from (f"  {name + ':':<15}{value}" for name, value in facts.items())
    yield "  First turns:"
    for turn in turns[:_SHOWN]:
        stamp = "" if turn.start is None else f"[{clock_text(turn.start)}] "
        yield f"    {stamp}{turn.speaker or '(no speaker)'}: {excerpt(turn.text, 80)}"
    yield "  Left out, and other notes:" + " none" * (not notes)
    yield from (f"    {note}" for note in notes)


def _tally(counts: Counter[str]) -> str:
    shown = ", ".join(f"{name} ({count:,})" for name, count in counts.most_common(2 * _SHOWN))
    return f"{len(counts):,}: {shown}" + ", …" * (len(counts) > 2 * _SHOWN) if counts else "not known"
