"""Writes tagged rows in any format, whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import BinaryIO

from dialact.errors import DialactError
from dialact.outputs import delimited, json_lines, page, terminal, workbook

# Each takes the columns, the rows and a stream, and then any options of its own.
Writer = Callable[..., None]


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSONL = "jsonl"
    XLSX = "xlsx"
    HTML = "html"


WRITERS: dict[Format, Writer] = {
    Format.TABLE: terminal.write,
    Format.CSV: delimited.write,
    Format.JSONL: json_lines.write,
    Format.XLSX: workbook.write,
    Format.HTML: page.write,
}
FORMAT_OF_SUFFIX = {
    ".csv": Format.CSV,
    ".jsonl": Format.JSONL,
    ".ndjson": Format.JSONL,
    ".xlsx": Format.XLSX,
    ".html": Format.HTML,
    ".htm": Format.HTML,
    ".txt": Format.TABLE,
}


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """A stream whose content takes the place of `path` only if the block ends without an exception."""
    try:
        # A device or a named pipe has to be written to, not replaced.
        with path.open("wb") if path.exists() and not path.is_file() else _draft(path.resolve()) as out:
            yield out
    except BrokenPipeError:
        raise
    except OSError as error:
        raise DialactError(
            f"{path} cannot be written: {error.strerror}. Close it if it is open, or choose another place."
        ) from error


@contextmanager
def _draft(path: Path) -> Iterator[BinaryIO]:
    draft = path.with_name(f".dialact-{secrets.token_hex(6)}.part")
    try:
        with draft.open("xb") as out:
            if path.exists():
                shutil.copymode(path, draft)
            yield out
            out.flush()
            os.fsync(out.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
