"""`dialact summary`."""

import io
import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Literal

import typer

from dialact.cli import options
from dialact.cli.console import report_note, report_warning
from dialact.cli.inputs import find_files, read_all
from dialact.cli.outputs import check_output, is_printed, opened
from dialact.errors import DialactError
from dialact.outputs.terminal import printable
from dialact.recordings.transcriber import DEFAULT_RECOGNISER


def summary(
    paths: options.Paths = None,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Count by speaker (the default), conversation or any column. Repeatable."),
    ] = None,
    role: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=ROLE", help="A speaker's role: customer, agent, bot or other. Repeatable."),
    ] = None,
    role_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column that holds the speaker's role.")
    ] = None,
    period: Annotated[
        Literal["day", "week", "month", "year"] | None,
        typer.Option(help="What to count over time by. By default, one that suits the span."),
    ] = None,
    time_zone: Annotated[
        str | None, typer.Option(metavar="NAME", help="Count days in this zone, such as Europe/Berlin.")
    ] = None,
    marks: Annotated[
        list[Path] | None, typer.Option(metavar="FILE", help="Follow the marks that a report page saved. Repeatable.")
    ] = None,
    whole_text: Annotated[
        bool, typer.Option("--whole-text", help="Give the page the listed items' whole conversations, unmasked.")
    ] = False,
    groups: Annotated[bool, typer.Option("--groups", help="Count coarse groups instead of acts.")] = False,
    retag: Annotated[bool, typer.Option("--retag", help="Tag afresh a table that has an act column.")] = False,
    output: options.Output = None,
    format: Annotated[
        Literal["table", "json", "html", "xlsx", "csv"] | None,
        typer.Option(help="By default, the suffix of -o tells; else table."),
    ] = None,
    part: Annotated[
        str | None, typer.Option(metavar="NAME", help="Give one whole table, such as exchanges or commitments.")
    ] = None,
    labels: options.Labels = None,
    model: options.Model = None,
    language: options.Language = None,
    segment: options.Segment = None,
    text_column: options.TextColumn = None,
    speaker_column: options.SpeakerColumn = None,
    conversation_column: options.ConversationColumn = None,
    start_column: options.StartColumn = None,
    end_column: options.EndColumn = None,
    tier: options.Tiers = None,
    layout: options.Layout = None,
    dates: options.DateOrder = None,
    merge: options.Merge = False,
    recordings: options.Recordings = False,
    recogniser: options.Recogniser = DEFAULT_RECOGNISER,
) -> None:
    """Count acts, and find what became of questions and requests, and what was promised.

    A table with an act column is taken as it is. Any other transcript is tagged first. -o report.html makes a page
    with charts, and -o report.xlsx a workbook.
    """
    # Imported here, so that the other commands start without them.
    from dialact.findings import periods, writing
    from dialact.findings.analysis import Given
    from dialact.findings.api import analyse
    from dialact.findings.marks import holds_marks, read_marks
    from dialact.findings.notes import notes
    from dialact.findings.parties import Stated
    from dialact.findings.sources import Source
    from dialact.schemes.codebook import read_scheme

    choices = options.choices(
        tier,
        layout,
        dates,
        merge,
        language,
        text=text_column,
        speaker=speaker_column,
        conversation=conversation_column,
        start=start_column,
        end=end_column,
    )
    found = find_files(paths, recordings)
    files = [file for file in found if not holds_marks(file)]
    if not files:
        raise DialactError(f"{found[0]} holds a report's marks, and no talk. Name the transcripts too.")
    marks = [*(marks or ()), *(set(found) - set(files))]
    check_output(output, [*files, *marks, *filter(None, [labels])])
    given = Given(
        Stated(role_column, dict(map(_name_and_role, role or ()))), periods.time_zone(time_zone), read_marks(marks)
    )
    chosen = writing.choose_format(output, writing.Format(format) if format else None, part)
    on_screen = is_printed(output) and sys.stdout.isatty()
    if on_screen and chosen in ("html", "xlsx"):
        raise DialactError(f"This format cannot be shown in a terminal. Add -o report.{chosen}.")
    scheme = read_scheme(labels, report_warning) if labels else {}
    models = options.open_models(model, choices)
    inputs = read_all(files, choices, recogniser)
    refusal = None
    if inputs.transcripts:
        source = Source(inputs.transcripts, models, scheme, retag, segment, report_warning)
        if source.tags:
            options.say_which_model(*source.bundles)
        refusal = source.refusal
        utterances = replace(inputs, transcripts=source.transcripts).tagged(source.utterances)
        parts = analyse(source, utterances, by=by or ["speaker"], groups=groups, period=period, given=given)
        for about, note in notes(parts.analysis):
            # A part on its own has no place for them.
            if part not in (None, "notes") and (about == part or "cannot be computed" in note):
                report_note(note)
        result = io.BytesIO()
        writing.write(parts, chosen, part, result, brief=is_printed(output), whole_text=whole_text)
        with opened(output) as out:
            out.write(_harmless(result.getvalue()) if on_screen else result.getvalue())
    if refusal:
        raise DialactError(refusal)
    if inputs.failures:
        raise typer.Exit(1)


def _name_and_role(stated: str) -> tuple[str, str]:
    name, _, role = stated.rpartition("=")
    if not name:
        raise DialactError(f"--role takes a name and a role, as in --role Amara=agent, not {stated!r}.")
    return name, role


def _harmless(text: bytes) -> bytes:
    return "".join(printable(line.removesuffix("\r")) + "\n" for line in text.decode().split("\n")[:-1]).encode()
