"""`dialact audit`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, BinaryIO, Literal

import typer

from dialact.cli import options
from dialact.cli.console import report_note, report_warning
from dialact.cli.inputs import find_files
from dialact.cli.labelled import read_labelled, require_training_extra
from dialact.cli.outputs import check_output, chosen_format, opened, write_rows
from dialact.dialogue import LabelSet
from dialact.errors import DialactError
from dialact.outputs.terminal import printable
from dialact.outputs.writing import TABLES, Format
from dialact.schemes.labelled import Example, labelled_talk

if TYPE_CHECKING:
    from dialact.labelling.audit import Doubt

CONTEXT_SHOWN = 2
COLUMNS = [
    *("rank", "file", "place", "conversation", "context", "speaker", "text"),
    *("act", "act_probability", "suggested_act", "suggested_probability", "suggested_by"),
]


def audit(
    paths: options.Paths = None,
    output: options.Output = None,
    format: Annotated[
        Literal["table", "csv", "jsonl", "xlsx"] | None,
        typer.Option(help="By default, the suffix of -o tells; else table."),
    ] = None,
    top: Annotated[int | None, typer.Option(min=1, metavar="N", help="List only the N most doubtful.")] = None,
    folds: Annotated[int, typer.Option(min=2, metavar="K", help="How many models share the rows.")] = 4,
    model: options.StartingModel = None,
    encoder: options.Encoder = None,
    language: options.Language = None,
    seed: options.Seed = 0,
    act_column: options.ActColumn = None,
    text_column: options.TextColumn = None,
    speaker_column: options.SpeakerColumn = None,
    conversation_column: options.ConversationColumn = None,
) -> None:
    """Rank labelled rows by how strongly a model that never saw their label disagrees."""
    require_training_extra()
    files = find_files(paths)
    check_output(output, files)
    if (form := chosen_format(output, Format(format) if format else None)) not in TABLES:
        raise DialactError(
            "An audit is a table, and cannot be a page or an export. End -o in .csv, .jsonl, .xlsx or .txt."
        )
    choices = options.choices(
        None, language=language, text=text_column, speaker=speaker_column, conversation=conversation_column
    )
    examples = read_labelled(files, choices, act_column)

    from dialact.labelling.audit import find_doubts
    from dialact.labelling.start import choose_start

    start, labels = choose_start(examples, model, encoder, stated=choices.language, on_warning=report_warning)
    doubts = find_doubts(labelled_talk(examples, labels), labels, start, folds, seed, report_note)
    if form is Format.TABLE:
        with opened(output) as out:
            _write_passages(doubts[:top], examples, labels, out)
    else:
        rows = [_row(rank, doubt, examples, labels) for rank, doubt in enumerate(doubts[:top], start=1)]
        write_rows(COLUMNS, rows, form, output)
    report_note(f"Rows where the model disagrees: {len(doubts):,}. Its suggestions are model-labelled: check each.")


def _context(examples: Sequence[Example], row: int) -> list[str]:
    return [_line(example) for example in examples[row - min(CONTEXT_SHOWN, examples[row].index) : row]]


def _line(example: Example) -> str:
    return ": ".join(filter(None, [example.turn.speaker, example.turn.text]))


def _row(rank: int, doubt: Doubt, examples: Sequence[Example], labels: LabelSet) -> dict[str, object]:
    example, turn = examples[doubt.row], examples[doubt.row].turn
    where = [rank, example.file, turn.place, turn.conversation, "\n".join(_context(examples, doubt.row))]
    given = [turn.speaker, turn.text, example.label, round(doubt.given_probability, 4)]
    suggested = [labels.codes[doubt.likelier], round(doubt.likelier_probability, 4), "model"]
    return dict(zip(COLUMNS, [*where, *given, *suggested], strict=True))


def _write_passages(doubts: Sequence[Doubt], examples: Sequence[Example], labels: LabelSet, out: BinaryIO) -> None:
    for rank, doubt in enumerate(doubts, start=1):
        example = examples[doubt.row]
        lines = [
            f"{rank}. {example.file}, {example.turn.place}: labelled {example.label} ({doubt.given_probability:.2f}); "
            f"the model suggests {labels.codes[doubt.likelier]} ({doubt.likelier_probability:.2f})",
            *(f"     {line}" for line in _context(examples, doubt.row)),
            f"   > {_line(example)}",
        ]
        out.write(("\n" * (rank > 1) + "".join(f"{printable(line)}\n" for line in lines)).encode())
