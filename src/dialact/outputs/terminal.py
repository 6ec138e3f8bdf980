"""Aligned text for people to read. Nothing in a transcript can steer the terminal."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import BinaryIO

from dialact.transcripts.tables.cells import cell_text

# Escapes, line breaks, marks that reverse the direction of writing, and halves of surrogate pairs.
CONTROL_CHARACTER = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")

_WIDEST_PADDING = 40


def printable(text: str) -> str:
    """One line in which every control character is spelt out."""
    return CONTROL_CHARACTER.sub(lambda control: " " if control[0] in "\t\n\r" else ascii(control[0])[1:-1], text)


def write(columns: Sequence[str], rows: Iterable[Mapping[str, object]], out: BinaryIO) -> None:
    """The text comes last, where its length disturbs nothing. No cell is ever cut."""
    from rich.cells import cell_len

    columns = sorted(columns, key=lambda column: column == "text")
    lines = [[printable(column) for column in columns]]
    numeric = [False] * len(columns)
    for row in rows:
        values = [row.get(column) for column in columns]
        lines.append([_shown(column, value) for column, value in zip(columns, values, strict=True)])
        numeric = [was or isinstance(value, int | float) for was, value in zip(numeric, values, strict=True)]
    widths = [min(max(map(cell_len, cells)), _WIDEST_PADDING) for cells in zip(*lines, strict=True)]
    for line in lines:
        paddings = (" " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        cells = (
            padding + cell if right else cell + padding
            for cell, padding, right in zip(line, paddings, numeric, strict=True)
        )
        out.write("  ".join(cells).rstrip().encode() + b"\n")


def _shown(column: str, value: object) -> str:
    if isinstance(value, float) and column.startswith(("confidence", "finished", "share", "start", "end", "delay")):
        return f"{value:.1%}" if column == "share" else f"{value:.2f}"
    return printable(cell_text(value))
