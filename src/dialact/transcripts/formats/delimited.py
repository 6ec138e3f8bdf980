"""CSV and TSV."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from dialact.errors import DialactError
from dialact.transcripts.limits import MAX_FILE_BYTES, MAX_TITLE_LINES
from dialact.transcripts.source import Source
from dialact.transcripts.tables.cells import Row, unguard
from dialact.transcripts.tables.grid import ROWS_SEARCHED, filled, find_header, is_numbered, read_grid
from dialact.transcripts.tables.headings import roles_named
from dialact.transcripts.tables.rows import check_width
from dialact.transcripts.transcript import Layout, Transcript

# Tab is first, and so wins for a single column, whose commas then stay in the text.
_SEPARATORS = "\t,;|"
_QUOTING = 'Put the cell in double quotes, and write a quote inside it as ""'


def recognises(source: Source) -> bool:
    """Whether a file with no telling suffix is a table. Speech such as "text, call or write" is no header."""
    for separator in _SEPARATORS:
        for position, row in enumerate(islice(_rows(source, separator), ROWS_SEARCHED)):
            roles = roles_named(map(str, row.cells), source.choices)
            is_plain = len(row.cells) > 1 and not any(":" in str(cell) for cell in row.cells)
            is_sure = position == 0 or "speaker" in roles or "text" in source.choices.columns
            if is_plain and is_sure and ("text" in roles or (position == 0 and len(roles) > 1)):
                return True
    return is_numbered(source.choices)


def read(source: Source) -> Transcript:
    separator = max(_SEPARATORS, key=lambda separator: _fitness(source, separator))
    quoted = separator != "\t" or _tabs_are_quoted(source)
    rows = list(_rows(source, separator, quoted=quoted, strict=True))
    check_width(source, max((len(row.cells) for row in rows), default=0))
    problem = 'one cell holds what look like further rows. If they are, its opening " does not close where it should'
    source.warn_of_places(f"{problem}. {_QUOTING}", [row.place for row in rows if _holds_rows(row, separator)])
    return read_grid(source, rows) if rows else Transcript([], Layout.ROWS)


def _holds_rows(row: Row, separator: str) -> bool:
    """Speech has a space after a comma, and a row has none."""
    later_lines = [line for cell in row.cells for line in str(cell).split("\n")[1:] if line]
    divider, fewest = rf"[{separator}](?! |\d\d\d\b|$)", max(len(row.cells) - 1, 1)
    like_rows = sum(len(re.findall(divider, line)) >= fewest for line in later_lines)
    return like_rows * 2 > len(later_lines)


def _rows(source: Source, separator: str, *, quoted: bool = True, strict: bool = False) -> Iterator[Row]:
    """The rows that hold something, each placed at the line where it starts."""
    csv.field_size_limit(MAX_FILE_BYTES)
    lines, quote = (line[0] for line in re.finditer(r".*\n|.+", source.text)), '"' if quoted else None
    reader = csv.reader(lines, delimiter=separator, strict=strict, skipinitialspace=True, quotechar=quote)
    line = 1
    try:
        for cells in reader:
            # Markdown draws a rule under a table's header.
            if cells and (separator != "|" or not re.fullmatch(r"[-: ]{6,}", "".join(cells))):
                yield from filled([Row(f"line {line}", [unguard(cell) for cell in cells])])
            line = reader.line_num + 1
    except csv.Error as error:
        raise source.error(f"a quoted cell does not close properly. {_QUOTING}", f"line {line}") from error


def _fitness(source: Source, separator: str) -> tuple[object, ...]:
    """The right separator reveals the header. Failing that, it divides the most rows alike."""
    if not is_numbered(source.choices) and (header := find_header(_rows(source, separator), source.choices)):
        return True, header
    widths = Counter(len(row.cells) for row in islice(_rows(source, separator), MAX_TITLE_LINES) if row.cells[1:])
    return False, max(widths.values(), default=0)


def _tabs_are_quoted(source: Source) -> bool:
    """Spreadsheets quote the cells of a TSV file. Most programs do not, and their quotes are speech."""
    try:
        cells = (str(cell) for row in _rows(source, "\t", strict=True) for cell in row.cells)
        return not any("\t" in cell and "\n" in cell for cell in cells)
    except DialactError:
        return False
