"""Rows as CSV."""

import codecs
import csv
from collections.abc import Iterable, Mapping, Sequence
from typing import BinaryIO

from dialact.transcripts.tables.cells import cell_text, guard


def write(columns: Sequence[str], rows: Iterable[Mapping[str, object]], out: BinaryIO) -> None:
    writer = csv.writer(codecs.getwriter("utf-8")(out))
    writer.writerow(map(guard, columns))
    writer.writerows([guard(cell_text(row.get(column))) for column in columns] for row in rows)
