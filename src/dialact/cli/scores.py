"""Scores as tables for the terminal."""

from collections.abc import Mapping
from typing import BinaryIO

from dialact.evaluation.agreement import Agreement
from dialact.outputs import terminal


def write_overall_scores(scores: Mapping[str, Agreement], out: BinaryIO) -> None:
    rows = [
        {
            "": name,
            "accuracy": f"{score.accuracy:.1%}",
            "95% interval": "{:.1%} to {:.1%}".format(*score.accuracy_interval),
            "macro-F1": f"{score.macro_f1:.1%}",
            "kappa": "undefined" if score.kappa is None else f"{score.kappa:z.3f}",
        }
        for name, score in scores.items()
    ]
    terminal.write(list(rows[0]), rows, out)


def write_class_scores(score: Agreement, out: BinaryIO) -> None:
    rows = [
        {"act": row["act"], "rows": row["support"]}
        | {name: f"{row[name.lower()]:6.1%}" for name in ("precision", "recall", "F1")}
        for row in score.classes
    ]
    terminal.write(list(rows[0]), rows, out)


def write_confusion(score: Agreement, out: BinaryIO) -> None:
    # No label is empty, or ends in a space and so could be taken for a column that the table treats specially.
    rows = [{"": act} | {f"{other} ": count for other, count in row.items()} for act, row in score.confusion.items()]
    terminal.write(list(rows[0]), rows, out)
