"""Excel workbooks, and Word documents, whose paragraphs are lines of text unless a table holds the talk."""

import io
import re
import zlib
from collections.abc import Sequence
from dataclasses import replace
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from dialact.transcripts.formats import captions, lines
from dialact.transcripts.limits import MAX_EMPTY_CELLS, MAX_SHEET_CELLS, MAX_TITLE_LINES
from dialact.transcripts.source import Source
from dialact.transcripts.tables.cells import Row, without_fraction
from dialact.transcripts.tables.grid import by_shape, filled, find_header, is_numbered, no_header, read_grid
from dialact.transcripts.tables.headings import Columns
from dialact.transcripts.transcript import Transcript

# The library passes over tracked insertions and content controls, so their content is moved out of them.
_WRAPPERS = ".//w:ins | .//w:moveTo | .//w:smartTag | .//w:fldSimple | .//w:sdt | .//w:sdtContent"
_HIDDEN_COLUMN = re.compile(rb'<(?:\w+:)?col [^<>]*hidden="(?:1|true)"[^<>]*>')
_FILLED_CELL = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,9})"[^<>]*(?<!/)>')


def read(source: Source) -> list[Transcript]:
    # The names in an archive are not packed, so a damaged one is recognised too.
    is_word = b"word/document" in source.data and b"xl/workbook" not in source.data
    return [_read_document(source)] if is_word else _read_workbook(source)


def _read_document(source: Source) -> Transcript:
    blocks = _blocks(source)
    tables = sorted((block for block in blocks if isinstance(block, list)), key=len)
    longest = tables[-1] if tables else []
    rows = list(filled(Row(f"row {y}", cells) for y, cells in enumerate(longest, start=1)))
    header = find_header(rows, source.choices)
    is_table = rows and (is_numbered(source.choices) or (header and header.has_two_cells))
    if is_table and len(rows) >= sum(isinstance(block, str) and ":" in block for block in blocks) / 2:
        others = [block for block in blocks if block is not longest]
        texts = [text for block in others for text in _as_text(block).split("\n") if text.strip()]
        source.warn_of_skipped("line", [("outside the table", text) for text in texts])
        return read_grid(source, rows)
    text = Source(source.name, source.choices, source.on_warning, "\n".join(map(_as_text, blocks)).encode())
    return captions.read(text) if captions.is_subrip(text) else lines.read(text)


def _blocks(source: Source) -> list[str | list[list[str]]]:
    """Each paragraph's text, and each table's cells."""
    import docx
    from docx.opc.exceptions import OpcError
    from docx.table import Table
    from lxml.etree import LxmlError

    try:
        source.unpacked()
        document = docx.Document(io.BytesIO(source.data))
        for wrapper in document.element.body.xpath(_WRAPPERS):
            for child in list(wrapper):
                wrapper.addprevious(child)
        return [
            [[cell.text for cell in dict.fromkeys(row.cells)] for row in block.rows]
            if isinstance(block, Table)
            else block.text
            for block in document.iter_inner_content()
        ]
    except (OpcError, LxmlError, BadZipFile, zlib.error, LookupError, ValueError, RuntimeError, EOFError) as error:
        raise source.error(f"this is not a Word document that can be opened ({error}). Save it again") from error


def _as_text(block: str | list[list[str]]) -> str:
    rows = ("\t".join(" ".join(cell.split()) for cell in row if cell.strip()) for row in block)
    return block if isinstance(block, str) else "\n".join(rows)


def _read_workbook(source: Source) -> list[Transcript]:
    """One transcript for each sheet that holds a table of speech."""
    sheets = _sheets(source)
    tables = [name for name, rows in sheets.items() if find_header(rows, source.choices) or by_shape(source, rows)]
    tables = [*sheets] if is_numbered(source.choices) else tables
    if sheets and not tables:
        raise source.error(no_header(source, next(iter(sheets.values()))))
    for name in (name for name in sheets if name not in tables):
        source.warn("skipped, since it has no column of text", f"sheet {name!r}")
    sources = {x: replace(source, name=f"{source.name}, sheet {x!r}") if tables[1:] else source for x in tables}
    return [replace(read_grid(sources[name], sheets[name]), sheet=name if tables[1:] else None) for name in tables]


def _sheets(source: Source) -> dict[str, list[Row]]:
    """The filled rows of each sheet that has any. What is hidden is left out, since results get handed on."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    try:
        _check_spans(source, archive := source.unpacked())
        book = CalamineWorkbook.from_filelike(io.BytesIO(source.data))
        found = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
        shown = [sheet.name for sheet in found if sheet.visible == SheetVisibleEnum.Visible]
        grids = {name: book.get_sheet_by_name(name).to_python(skip_empty_area=False) for name in shown}
        hidden = _hidden_columns(archive)
    except (CalamineError, BadZipFile, zlib.error, RuntimeError, ElementTree.ParseError) as error:
        remedy = "Save it again as .xlsx with no password, or as plain text. Unpack a zip archive first"
        raise source.error(f"this is not a workbook that can be opened ({error}). {remedy}") from error
    sheets, left_out = {}, 0
    for name, grid in grids.items():
        spans = hidden.get(name, [])
        columns = {x for x in range(len(grid[0]) if grid else 0) if any(x + 1 in span for span in spans)}
        columns -= {x for x in columns if not any(row[x] != "" for row in grid) or _is_needed(source, grid, x)}
        left_out += len(columns)
        rows = ([without_fraction("" if x in columns else cell) for x, cell in enumerate(cells)] for cells in grid)
        sheets[name] = list(filled(Row(f"row {y}", cells) for y, cells in enumerate(rows, start=1)))
    if len(shown) < len(found) or left_out:
        source.warn(f"left out what is hidden. Sheets: {len(found) - len(shown)}. Columns: {left_out}")
    return {name: rows for name, rows in sheets.items() if rows}


def _is_needed(source: Source, grid: Sequence[Sequence[object]], x: int) -> bool:
    """A column that the user names, or one without which all the conversations would run together."""
    top = [str(row[x]) for row in grid[:MAX_TITLE_LINES] if row[x] != ""][:1]
    return not Columns(top, (), source.choices).found.keys().isdisjoint({"conversation", *source.choices.columns})


def _hidden_columns(archive: ZipFile) -> dict[str, list[range]]:
    """By sheet, counted from 1. The library does not tell."""
    if not {"xl/workbook.xml", "xl/_rels/workbook.xml.rels"} <= (names := set(archive.namelist())):
        return {}
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    parts, hidden = {link.get("Id"): "xl/" + link.get("Target", "").removeprefix("/xl/") for link in links}, {}
    for sheet in ElementTree.fromstring(archive.read("xl/workbook.xml")).iterfind(".//{*}sheet"):
        part = parts.get(next((value for key, value in sheet.items() if key.endswith("}id")), ""), "")
        tags = _HIDDEN_COLUMN.findall(archive.read(part)) if part in names else []
        limits = ([*map(int, re.findall(rb' m(?:in|ax)="(\d+)"', tag))] or [0] for tag in tags)
        hidden[sheet.get("name", "")] = [range(min(its), max(its) + 1) for its in limits]
    return hidden


def _check_spans(source: Source, archive: ZipFile) -> None:
    """One far-off cell makes the library fill all in between."""
    for name in (name for name in archive.namelist() if "worksheets/" in name):
        width = height = 0
        for count, cell in enumerate(_FILLED_CELL.finditer(archive.read(name))):
            column = sum((letter - ord("A") + 1) * 26**power for power, letter in enumerate(reversed(cell[1])))
            width, height = max(width, column), max(height, int(cell[2]))
            if width * height > (limit := min(MAX_SHEET_CELLS, MAX_EMPTY_CELLS + 10 * count)):
                place = f"cell {(cell[1] + cell[2]).decode()}"
                raise source.error(f"the sheet spans over {limit:,} cells. Clear stray cells, or divide it", place)
