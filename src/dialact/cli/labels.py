"""`dialact labels`."""

from typing import Annotated, Literal

import typer

from dialact.cli import options
from dialact.cli.console import report_note
from dialact.cli.outputs import opened
from dialact.outputs.writing import WRITERS, Format


def labels(
    model: options.Model = None,
    format: Annotated[Literal["table", "csv", "jsonl"], typer.Option(help="How to print them.")] = "table",
) -> None:
    """Explain every act, with an example."""
    bundle = options.open_model(model)
    rows = [
        {"act": act.code, "act_name": act.name, "act_group": act.group, "example": act.example}
        for act in sorted(bundle.labels.acts, key=lambda act: (act.group == "other", act.group))
    ]
    with opened(None) as out:
        WRITERS[Format(format)](list(rows[0]), rows, out)
    report_note(f"Model: {bundle.name}. Licence: {bundle.licence}")
