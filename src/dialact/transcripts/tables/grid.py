"""The table within a grid of cells, which may also hold a title and empty rows, or have no header."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from dialact.transcripts.limits import MAX_TITLE_LINES
from dialact.transcripts.prose import ends_sentence, word_count
from dialact.transcripts.source import Choices, Origin, excerpt
from dialact.transcripts.tables.cells import Row
from dialact.transcripts.tables.headings import HEADINGS, Columns, find_columns, heading_key, listed, roles_named
from dialact.transcripts.tables.rows import read_rows, unpaired
from dialact.transcripts.tables.shapes import ROWS_SAMPLED, Column
from dialact.transcripts.timed_words import joined_if_words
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
    """A row with a known heading for the text. Far down, it takes a second known heading too."""
    top = [_texts(row) for row in islice(rows, ROWS_SEARCHED)]
    candidates: list[Header] = []
    for position, texts in enumerate(top):
        headings = [heading for heading in texts if heading]
        is_far = position > MAX_TITLE_LINES
        roles = roles_named(headings if headings[is_far:] else (), choices)
        if "text" in roles and len(roles) > is_far and not (position and _is_data(texts, top)):
            candidates.append(Header(len(roles) > 1, len(headings) > 1, -position))
            if len(roles) > 1:
                break
    return max(candidates, default=None)


def _is_data(texts: Sequence[str], rows: Sequence[Sequence[str]]) -> bool:
    """A caller may answer "Text.", but no heading ends as a sentence or comes back in its column."""
    others = (row for row in rows if row != texts and len(row) == len(texts) > 1)
    recurs = any(text and text == other for row in others for text, other in zip(texts, row, strict=True))
    return recurs or any(ends_sentence(x) and (word_count(x) > 6 or heading_key(x) in HEADINGS["text"]) for x in texts)


def by_shape(origin: Origin, rows: Sequence[Row]) -> tuple[int, list[str], int] | None:
    """Where a table with no known heading for its text starts, its header, and where its body starts."""
    widths = Counter(len(row.cells) for row in rows[:ROWS_SAMPLED])
    width, count = widths.most_common(1)[0]
    if width < 2 or count < max(3, 0.8 * widths.total()) or "text" in origin.choices.columns:
        return None
    # A workbook pads a title to the width of the table.
    first = next((i for i, row in enumerate(rows) if sum(map(bool, _texts(row))) * 2 > width), 0)
    texts, below = _texts(rows[first]), rows[first + 1 :]
    cells = [(text, Column(i, "", below).values) for i, text in enumerate(texts) if text]
    is_header = not any(ends_sentence(x) or word_count(x) > 4 or x[0].isdigit() or x in column for x, column in cells)
    header = texts if is_header else [f"column_{i + 1}" for i in range(width)]
    columns = Columns(header, rows[first + is_header :], origin.choices)
    is_table = columns.is_talk or columns.pair or (is_header and "text" in columns.found)
    return (first, header, first + is_header) if is_table else None


def is_numbered(choices: Choices) -> bool:
    """Whether the user counts columns, as for a table with no header."""
    return choices.columns.get("text", "").isdecimal()


def read_grid(origin: Origin, rows: Sequence[Row]) -> Transcript:
    """Read rows of which none is empty."""
    if is_numbered(origin.choices):
        header = [f"column_{i + 1}" for i in range(max(len(row.cells) for row in rows))]
        columns = {role: f"column_{number}" for role, number in origin.choices.columns.items()}
        origin = replace(origin, choices=replace(origin.choices, columns=columns))
        # Someone who counts the columns gets those and no others.
        counted = {role: i for role, i in find_columns(origin, header).items() if role in columns}
        return read_rows(origin, header, rows, counted)
    known = find_header(rows, origin.choices)
    found = None if known and (known.has_two_cells or not rows[1:]) else by_shape(origin, rows)
    if known and not found:
        found = -known.nearness_to_top, _texts(rows[-known.nearness_to_top]), 1 - known.nearness_to_top
    if found is None:
        raise origin.error(no_header(origin, rows))
    (first, header, start), body, repeats = found, [], []
    origin.warn_of_title([" ".join(filter(None, _texts(row))) for row in rows[:first]])
    for row in rows[start:]:
        if stray := [text for text in _texts(row, start=len(header)) if text]:
            remedy = "Put double quotes round text that holds the separator, or give the column a heading"
            raise origin.error(f"{excerpt(stray[0])} lies beyond the last column. {remedy}", row.place)
        if start > first and sum(map(bool, header)) > 1 and row.cells == rows[first].cells:
            repeats.append(row.place)
        else:
            body.append(row)
    origin.warn_of_places("skipped a repeat of the header", repeats)
    return joined_if_words(origin, read_rows(origin, *unpaired(origin, header, body)), header)


def no_header(origin: Origin, rows: Sequence[Row]) -> str:
    widest = max(map(_texts, rows[:MAX_TITLE_LINES]), key=lambda texts: sum(map(bool, texts)), default=[])
    wanted = origin.choices.columns.get("text", "text")
    remedy = f"Give {origin.choices.option_for('text')} the heading of the speech, or its number if there is no header"
    return f"no row is a header with a column {wanted!r}; the likeliest has {listed(widest)}. {remedy}"


def _texts(row: Row, start: int = 0) -> list[str]:
    return [row.text(column) for column in range(start, len(row.cells))]
