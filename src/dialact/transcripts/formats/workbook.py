"""Excel workbooks."""

import io
import re
import zipfile
import zlib
from dataclasses import replace

from dialact.transcripts.formats.archives import check_unpacked_size
from dialact.transcripts.limits import MAX_EMPTY_CELLS, MAX_SHEET_CELLS
from dialact.transcripts.source import Source
from dialact.transcripts.tables.cells import without_fraction
from dialact.transcripts.tables.grid import filled, find_header, is_numbered, no_header, read_grid
from dialact.transcripts.tables.rows import Row
from dialact.transcripts.transcript import Transcript

_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')


def read(source: Source) -> list[Transcript]:
    """One transcript for each sheet that holds a table of speech."""
    sheets = _sheets(source)
    tables = [name for name, rows in sheets.items() if is_numbered(source.choices) or find_header(rows, source.choices)]
    if sheets and not tables:
        raise source.error(no_header(source, next(iter(sheets.values()))))
    for name in sheets:
        if name not in tables:
            source.warn("skipped, since it has no column of text", f"sheet {name!r}")
    if len(tables) == 1:
        return [read_grid(source, sheets[tables[0]])]
    return [
        replace(read_grid(replace(source, name=f"{source.name}, sheet {name!r}"), sheets[name]), sheet=name)
        for name in tables
    ]


def _sheets(source: Source) -> dict[str, list[Row]]:
    """The filled rows of each sheet that has any."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

    try:
        _check_size(source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        grids = {
            sheet.name: book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            for sheet in book.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise source.error(
            f"this is not a workbook that can be opened ({error}). "
            "Save it again as .xlsx with no password, or as plain text. Unpack a zip archive first"
        ) from error
    sheets = {
        name: list(filled(Row(f"row {y}", [*map(without_fraction, cells)]) for y, cells in enumerate(grid, 1)))
        for name, grid in grids.items()
    }
    return {name: rows for name, rows in sheets.items() if rows}


def _check_size(source: Source) -> None:
    """A small file can unpack to a huge one, and one far-off cell makes the reader fill all in between."""
    check_unpacked_size(source)
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        for name in archive.namelist():
            width = height = 0
            for count, cell in enumerate(_FILLED_CELL.finditer(archive.read(name) if "worksheets/" in name else b"")):
                width, height = max(width, _column_number(cell[1])), max(height, int(cell[2]))
                if width * height > (limit := min(MAX_SHEET_CELLS, MAX_EMPTY_CELLS + 10 * count)):
                    raise source.error(
                        f"the sheet spans over {limit:,} cells. Clear stray cells, or divide it",
                        f"cell {(cell[1] + cell[2]).decode()}",
                    )


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(letters)))
