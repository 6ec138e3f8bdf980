"""Tables of pandas, polars and Arrow, through narwhals. The result is of the kind that came in."""

from collections.abc import Mapping, Sequence
from typing import Any

import narwhals.stable.v2 as nw
from narwhals.dependencies import is_pandas_like_dataframe

from dialact.errors import DialactError
from dialact.transcripts.tables.cells import is_missing


class Frame:
    def __init__(self, native: Any) -> None:
        self._is_pandas = is_pandas_like_dataframe(native)
        # pandas alone allows headings that repeat or are not text, so they are put aside.
        self._headings = native.columns if self._is_pandas else None
        if self._is_pandas:
            native = native.set_axis([str(i) for i in range(native.shape[1])], axis=1)
        frame = nw.from_native(native, pass_through=True)
        if isinstance(frame, nw.LazyFrame):
            raise DialactError(f"This {type(native).__name__} is lazy. Collect it, or give one partition at a time.")
        if not isinstance(frame, nw.DataFrame):
            raise DialactError(
                f"A {type(native).__name__} is not a table. Give a DataFrame of pandas or polars, or an Arrow Table."
            )
        self._frame: nw.DataFrame[Any] = frame
        self.header = [str(name) for name in (frame.columns if self._headings is None else self._headings)]

    def rows(self, columns: Sequence[int]) -> list[tuple[object, ...]]:
        """These columns' cells, with None for each that is missing."""
        cells = (self._frame.get_column(self._frame.columns[column]).to_list() for column in columns)
        return list(zip(*([None if is_missing(cell) else cell for cell in its] for its in cells), strict=True))

    def records(self) -> list[dict[str, object]]:
        return [dict(zip(self.header, row, strict=True)) for row in self.rows(range(len(self.header)))]

    def rebuilt(
        self,
        rows: list[int],
        renamed: Mapping[str, str],
        texts: Mapping[int, list[str]],
        added: Mapping[str, list[object]],
    ) -> Any:
        """A copy of these rows with some headings changed, `texts` in place of columns, and tagging's columns added."""
        frame = self._frame[rows, :]
        if self._headings is None:
            frame = frame.rename(dict(renamed))
        columns: dict[str, tuple[Sequence[object], Any]] = {
            frame.columns[column]: (cells, nw.String) for column, cells in texts.items()
        }
        columns |= {name: (cells, self._type_of(name)) for name, cells in added.items()}
        series = (nw.new_series(name, *column, backend=frame.implementation) for name, column in columns.items())
        result = frame.with_columns(*series).to_native()
        if self._headings is None:
            return result
        headings = [renamed.get(name, name) if isinstance(name, str) else name for name in self._headings]
        result = result.set_axis([*headings, *added], axis=1).rename_axis(columns=self._headings.name)
        return result.astype({"responds_to": "Int64"}) if "responds_to" in added else result

    def _type_of(self, column: str) -> Any:
        """Stated, so that every partition of a data set has one schema, even if it is empty."""
        if column.startswith(("act", "language")):
            return nw.String
        # NumPy's integers cannot be missing.
        return nw.Int64 if column == "index" or (column == "responds_to" and not self._is_pandas) else nw.Float64
