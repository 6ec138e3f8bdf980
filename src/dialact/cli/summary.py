"""`dialact summary`."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Annotated, BinaryIO

import typer

from dialact.cli import options
from dialact.cli.console import report_warning
from dialact.cli.inputs import find_files, read_all
from dialact.cli.outputs import check_output, opened, wants_json
from dialact.errors import DialactError
from dialact.findings.summary import OWN_COLUMNS, Summary, summarise
from dialact.outputs import json_lines, terminal
from dialact.tagging.columns import as_labelled
from dialact.tagging.session import Tagging
from dialact.tagging.utterance import Utterance
from dialact.transcripts.tables.headings import heading_key, listed
from dialact.transcripts.transcript import Transcript

_MOST_TRANSITIONS_SHOWN = 15


def summary(
    paths: options.Paths = None,
    by: Annotated[
        list[str] | None,
        typer.Option(metavar="COLUMN", help="Count by speaker (the default), conversation or any column. Repeatable."),
    ] = None,
    groups: Annotated[bool, typer.Option("--groups", help="Count coarse groups instead of acts.")] = False,
    retag: Annotated[bool, typer.Option("--retag", help="Tag afresh a table that has an act column.")] = False,
    output: options.Output = None,
    format: options.TablesOrJson = None,
    model: options.Model = None,
    segment: options.Segment = None,
    text_column: options.TextColumn = None,
    speaker_column: options.SpeakerColumn = None,
    conversation_column: options.ConversationColumn = None,
    start_column: options.StartColumn = None,
    end_column: options.EndColumn = None,
    tier: options.Tiers = None,
) -> None:
    """Count acts, what follows what, unanswered questions and delays.

    A table with an act column is taken as it is. Any other transcript is tagged first.
    """
    choices = options.choices(
        tier,
        text=text_column,
        speaker=speaker_column,
        conversation=conversation_column,
        start=start_column,
        end=end_column,
    )
    files = find_files(paths)
    check_output(output, files)
    as_json = wants_json(output, format)
    bundle = options.open_model(model)
    inputs = read_all(files, choices)
    if inputs.transcripts:
        columns = _columns(by or ["speaker"], inputs.transcripts)
        tagging = Tagging(bundle)

        def acts(transcript: Transcript) -> Iterable[Utterance]:
            return (None if retag else as_labelled(transcript, bundle.labels)) or tagging.tag(transcript, segment)

        utterances = list(inputs.tagged(acts))
        _warn_of_gaps(utterances)
        result = summarise(utterances, columns, groups)
        with opened(output) as out:
            if as_json:
                out.write(json_lines.dumps(asdict(result)))
            else:
                _write_tables(result, out)
    if inputs.failures:
        raise typer.Exit(1)


def _columns(names: Sequence[str], transcripts: Sequence[Transcript]) -> list[str]:
    """The columns that the user means, however they spelt them."""
    extra = [column for transcript in transcripts for column in transcript.extra_columns]
    known = {heading_key(column): column for column in (*OWN_COLUMNS, *extra, *OWN_COLUMNS)}
    if unknown := [name for name in names if heading_key(name) not in known]:
        raise DialactError(f"There is no column {unknown[0]!r}. Give --by one of {listed([*known.values()], 40)}.")
    return [known[heading_key(name)] for name in names]


def _warn_of_gaps(utterances: Sequence[Utterance]) -> None:
    if unlabelled := sum(bool(utterance.text) and not utterance.act for utterance in utterances):
        report_warning(f"rows with text but no act are not counted: {unlabelled:,}. --retag tags every row.")
    if ungrouped := sorted({utterance.act for utterance in utterances if utterance.act and not utterance.act_group}):
        report_warning(
            f"the acts {listed(ungrouped)} have no group, so count as neither questions nor answers. "
            "Add an act_group column, or use --retag."
        )


def _write_tables(result: Summary, out: BinaryIO) -> None:
    shown = result.transitions[:_MOST_TRANSITIONS_SHOWN]
    part = f" (the commonest {len(shown)} of {len(result.transitions)})" * (shown != result.transitions)
    sections = {
        "Acts": result.acts,
        f"What follows what{part}": shown,
        "Questions": result.questions,
        "Questions left unanswered": result.unanswered,
        "Seconds before an answer, by who answers": result.delays,
    }
    for position, (title, rows) in enumerate(sections.items()):
        out.write(b"\n" * (position > 0) + f"{title}\n".encode())
        if rows:
            terminal.write([name for name in rows[0] if any(row[name] is not None for row in rows)], rows, out)
        else:
            out.write(b"(none)\n")
