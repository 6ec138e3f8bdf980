"""The table within a grid of cells, which may also hold a title and empty rows."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from dialact.transcripts.limits import MAX_TITLE_LINES
from dialact.transcripts.source import Choices, Origin, excerpt
from dialact.transcripts.tables.headings import HEADINGS, heading_key, listed, roles_named
from dialact.transcripts.tables.rows import Row, read_rows
from dialact.transcripts.transcript import Transcript

ROWS_SEARCHED = 4 * MAX_TITLE_LINES


class Header(NamedTuple):
    """Compares by how surely the row is a header. A lone "Transcript" may well be a title."""

    names_two_roles: bool
    has_two_cells: bool
    nearness_to_top: int


def filled(rows: Iterable[Row]) -> Iterable[Row]:
    return (row for row in rows if any(str(cell).strip() for cell in row.cells))


def find_header(rows: Iterable[Row], choices: Choices) -> Header | None:
    """Looks far enough to find the header under a title that is too long, so that the title is refused."""
    top = [_texts(row) for row in islice(rows, ROWS_SEARCHED)]
    candidates: list[Header] = []
    for position, texts in enumerate(top):
        headings = [heading for heading in texts if heading]
        is_far = position > MAX_TITLE_LINES
        if is_far and len(headings) < 2:
            continue
        roles = roles_named(headings, choices)
        if "text" in roles and len(roles) > is_far and not (candidates and _is_data(texts, top)):
            candidates.append(Header(len(roles) > 1, len(headings) > 1, -position))
            if len(roles) > 1:
                break
    return max(candidates, default=None)


def _is_data(texts: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """A caller may answer "Text.", but no heading ends as a sentence or comes back in its column."""
    others = (row for row in rows if row != texts and len(row) == len(texts) > 1)
    recurs = any(text and text == other for row in others for text, other in zip(texts, row, strict=True))
    return recurs or any(text.endswith((".", "?", "!")) and heading_key(text) in HEADINGS["text"] for text in texts)


def is_numbered(choices: Choices) -> bool:
    """Whether the user counts columns, as for a table with no header."""
    return choices.columns.get("text", "").isdecimal()


def read_grid(origin: Origin, rows: Sequence[Row]) -> Transcript:
    """Read rows of which none is empty."""
    if is_numbered(origin.choices):
        return _read_by_number(origin, rows)
    found = find_header(rows, origin.choices)
    if found is None:
        raise origin.error(no_header(origin, rows))
    position = -found.nearness_to_top
    origin.warn_of_title([" ".join(filter(None, _texts(row))) for row in rows[:position]])
    header, body, repeats = _texts(rows[position]), [], []
    for row in rows[position + 1 :]:
        if stray := [text for text in _texts(row, start=len(header)) if text]:
            raise origin.error(
                f"{excerpt(stray[0])} lies beyond the last column. "
                "Put double quotes round text that holds the separator, or give the column a heading",
                row.place,
            )
        if found.has_two_cells and row.cells == rows[position].cells:
            repeats.append(row.place)
        else:
            body.append(row)
    origin.warn_of_places("skipped a repeat of the header", repeats)
    return read_rows(origin, header, body)


def no_header(origin: Origin, rows: Sequence[Row]) -> str:
    widest = max(map(_texts, rows[:MAX_TITLE_LINES]), key=lambda texts: sum(map(bool, texts)), default=[])
    wanted = origin.choices.columns.get("text", "text")
    return (
        f"no row is a header with a column {wanted!r}; the likeliest has {listed(widest)}. "
        f"Give {origin.choices.option_for('text')} the heading of the speech, "
        "or its number if there is no header"
    )


def _read_by_number(origin: Origin, rows: Sequence[Row]) -> Transcript:
    header = [f"column_{i + 1}" for i in range(max(len(row.cells) for row in rows))]
    columns = {role: f"column_{number}" for role, number in origin.choices.columns.items()}
    return read_rows(replace(origin, choices=replace(origin.choices, columns=columns)), header, rows)


def _texts(row: Row, start: int = 0) -> list[str]:
    return [row.text(column) for column in range(start, len(row.cells))]
