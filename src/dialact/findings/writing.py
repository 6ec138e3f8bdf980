"""A summary in each format."""

from enum import StrEnum
from pathlib import Path
from typing import BinaryIO

from dialact.errors import DialactError
from dialact.findings import text
from dialact.findings.report import page_data
from dialact.findings.summary import PARTS, SHARE_COLUMNS, Parts, check_part
from dialact.outputs import delimited, json_lines, offline_page, workbook


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    HTML = "html"
    XLSX = "xlsx"
    CSV = "csv"


_FORMAT_OF_SUFFIX = {f".{form}": form for form in Format} | {
    "": Format.TABLE,
    ".txt": Format.TABLE,
    ".htm": Format.HTML,
}


def choose_format(output: Path | None, format: Format | None, part: str | None) -> Format:
    suffix = output.suffix.lower() if output else ""
    if (format := format or _FORMAT_OF_SUFFIX.get(suffix)) is None:
        raise DialactError(f"A summary cannot be {suffix}. End the name in .html, .xlsx, .csv, .json or .txt.")
    if part is not None:
        check_part(part)
    if format is Format.CSV and part is None:
        raise DialactError(f"A summary is several tables, and CSV holds one. Give --part one of {', '.join(PARTS)}.")
    if format is Format.HTML and part is not None:
        raise DialactError("The page shows the whole summary. Leave out --part, or write the part as .csv.")
    return format


def write(parts: Parts, format: Format, part: str | None, out: BinaryIO, *, brief: bool = False) -> None:
    names = PARTS if part is None else [part]
    if format is Format.HTML:
        offline_page.write("report", page_data(parts), out)
    elif format is Format.JSON:
        out.write(json_lines.dumps({name: parts[name].rows for name in names}))
    elif format is Format.XLSX:
        workbook.write_sheets({name: parts[name] for name in names}, out, SHARE_COLUMNS)
    elif part is None:
        text.write(parts, out, brief=brief)
    elif format is Format.CSV:
        delimited.write(*parts[part], out)
    else:
        text.write_table(parts[part], out)
