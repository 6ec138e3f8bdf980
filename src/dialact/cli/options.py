"""The arguments and options that commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from dialact.cli.console import at_terminal, report_note
from dialact.tagging.language_names import language_code
from dialact.tagging.models import Models
from dialact.transcripts.layouts.patterns import Pattern
from dialact.transcripts.source import Choices, Dates

if TYPE_CHECKING:
    from dialact.bundle import Bundle


def _column(what: str) -> Any:
    return typer.Option(metavar="NAME", help=f"The column that holds {what}.")


Paths = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="FILE_OR_FOLDER",
        help="Transcripts. With none, or -, standard input is read.",
        readable=False,
    ),
]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write to this file instead of printing."),
]
_MODELS = (
    "general, multilingual, switchboard or a saved model's folder. By default, DIALACT_MODEL or else the one for the "
    "talk's language."
)
Model = Annotated[Path | None, typer.Option(metavar="NAME_OR_DIR", help=_MODELS)]
StartingModel = Annotated[Path | None, typer.Option(metavar="NAME_OR_DIR", help=f"The model to start from: {_MODELS}")]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="The talk's language, such as de or German. By default, it is detected."),
]
Encoder = Annotated[
    str | None, typer.Option(metavar="NAME", help="Start from this Hugging Face encoder, and from nothing of SwDA.")
]
Labels = Annotated[
    Path | None,
    typer.Option("--labels", metavar="FILE", help="A table that gives each of your labels a group and a description."),
]
Seed = Annotated[int, typer.Option(min=0, max=2**32 - 1, metavar="N", help="Draws the held-out rows and the batches.")]
TablesOrJson = Annotated[
    Literal["table", "json"] | None, typer.Option(help="By default, json if -o ends in .json; else table.")
]
Segment = Annotated[
    bool | None,
    typer.Option(
        "--segment/--no-segment",
        help="Join and split turns into utterances. By default, all but the rows of a table are.",
        show_default=False,
    ),
]
TextColumn = Annotated[str | None, _column("the speech; its number, if there is no header")]
SpeakerColumn = Annotated[str | None, _column("the speaker")]
ConversationColumn = Annotated[str | None, _column("the conversation's id")]
ActColumn = Annotated[str | None, _column("your labels")]
StartColumn = Annotated[str | None, _column("the start time")]
EndColumn = Annotated[str | None, _column("the end time")]
Tiers = Annotated[
    list[str] | None, typer.Option(metavar="NAME", help="An ELAN or Praat tier of speech. Repeat for each.")
]
Layout = Annotated[
    str | None,
    typer.Option(metavar="TEMPLATE", help="How a turn is written, such as '{start} {speaker}: {text}'."),
]
DateOrder = Annotated[
    Dates | None, typer.Option("--dates", help="How to read a date such as 03/04/2025, where no other date tells.")
]
Merge = Annotated[
    bool, typer.Option("--merge", help="Merge each folder's files by time, where each holds one speaker's side.")
]
Recordings = Annotated[bool, typer.Option("--recordings", help="Transcribe the recordings in a folder too.")]
Recogniser = Annotated[str, typer.Option(metavar="NAME_OR_DIR", help="The Whisper model that transcribes recordings.")]


def choices(
    tiers: list[str] | None,
    layout: str | None = None,
    dates: Dates | None = None,
    merge: bool = False,
    language: str | None = None,
    **columns: str | None,
) -> Choices:
    if layout is not None:
        Pattern.stated(layout)
    named = {role: name for role, name in columns.items() if name is not None}
    return Choices(named, tiers or (), layout=layout, dates=dates, merge=merge, language=language_code(language))


def open_model(folder: Path | None) -> Bundle:
    # Imported here, so that --help and mistakes in the arguments do not wait for the model's runtime.
    from dialact.bundle import Bundle

    return Bundle.open(folder)


def open_models(folder: Path | None, choices: Choices) -> Models:
    return Models.open(folder, choices, open_model)


def say_which_model(bundle: Bundle, *more: Bundle) -> None:
    """For a person at a terminal, who may not know that there is a choice."""
    from dialact.bundle.named import MODELS, name_of

    if at_terminal():
        notes = {name: f"{m.talk}{'' if m.commercial_use else '; non-commercial'}" for name, m in MODELS.items()}
        used = " and ".join(f"{name} ({notes.pop(name)})" for its in (bundle, *more) if (name := name_of(its.folder)))
        others = "; ".join(f"--model {name} ({note})" for name, note in notes.items())
        report_note(f"Model: {used}. Also: {others}." if used else f"Model: {bundle.folder}.")
