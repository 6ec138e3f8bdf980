"""Rows as JSON lines."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import BinaryIO

from dialact.outputs.terminal import CONTROL_CHARACTER


def write(columns: Sequence[str], rows: Iterable[Mapping[str, object]], out: BinaryIO) -> None:
    out.writelines(dumps({column: row.get(column) for column in columns}) for row in rows)


def dumps(value: object) -> bytes:
    """One line of JSON that is safe to show in a terminal."""
    text = json.dumps(value, ensure_ascii=False, default=str)
    return CONTROL_CHARACTER.sub(lambda control: f"\\u{ord(control[0]):04x}", text).encode() + b"\n"
