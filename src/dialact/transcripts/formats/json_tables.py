"""A JSON document as tables: one for each path that leads to a list, with nested keys as dotted columns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from dialact.transcripts.formats import chat_exports, messages
from dialact.transcripts.formats.json_values import Placed, at
from dialact.transcripts.prose import are_words
from dialact.transcripts.source import Origin, excerpt
from dialact.transcripts.tables.cells import Row, cell_text
from dialact.transcripts.tables.headings import HEADINGS, Columns, heading_key
from dialact.transcripts.tables.shapes import ROWS_SAMPLED, SIDE

# The column of a list of strings.
BARE = "line"

_WORD_LISTS = re.compile(r"|.*words?(?:segments)?|terms|tokens|elements|items|results?|chunks|timestamps|alignment")
_IS_FINAL = ("is_final", "isFinal", "final")


@dataclass(eq=False, slots=True)
class Record:
    place: str
    number: int  # in its list, from 1
    table: "Table"
    holders: tuple["Record", ...]  # the outermost first
    fields: dict[str, Any] = field(default_factory=dict)
    lists: list[list["Record"]] = field(default_factory=list)


@dataclass(eq=False)
class Table:
    origin: Origin
    path: tuple[str, ...]
    records: list[Record] = field(default_factory=list)
    # Columns that were drawn out of lists. They may fill a role, but are not the file's own.
    derived: set[str] = field(default_factory=set)
    program: str = ""

    @property
    def key(self) -> str:
        return heading_key(self.path[-1].rpartition(".")[2]) if self.path else ""

    @cached_property
    def header(self) -> list[str]:
        return list(dict.fromkeys(key for record in self.records[:ROWS_SAMPLED] for key in record.fields))[:200]

    def rows(self, most: int | None = ROWS_SAMPLED) -> list[Row]:
        return [Row(record.place, list(map(record.fields.get, self.header))) for record in self.records[:most]]

    @cached_property
    def columns(self) -> Columns:
        return Columns(self.header, self.rows(), self.origin.choices, nested=bool(self.path))

    def heading(self, role: str) -> str:
        return self.columns.found[role].heading if role in self.columns.found else ""

    @cached_property
    def holds_words(self) -> bool:
        """Whether its records are timed words, and not phrases."""
        is_named_so = _WORD_LISTS.fullmatch(self.key) or self.heading("text") == "word"
        if self.program or not (is_named_so and self.heading("text") and self.heading("start")):
            return False
        text = self.columns.found["text"]
        # A "word" of Japanese may be as long as a reply.
        cells = [re.sub(r"\S+", "w", cell) for cell in text.filled] if "word" in self.key else text.filled
        return are_words(cells * (8 if self.path or "word" in text.words else 1))


class Document:
    def __init__(self, origin: Origin, values: Sequence[Placed]) -> None:
        self._origin, self._paths = origin, [name for name in origin.choices.columns.values() if "." in name]
        if len(values) == 1 and (items := _as_list(values[0][1])) is not None:
            values = [(f"record {number}", value) for number, value in enumerate(items, start=1)]
        for place, value in (each for each in values if not isinstance(each[1], dict | list | str)):
            remedy = 'Write it as {"speaker": "A", "text": "Hello."}'
            raise origin.error(f"{excerpt(cell_text(value))} is not a record. {remedy}", place)
        self._is_one, self._tables = len(values) == 1, dict[tuple[str, ...], Table]()
        self.records = self._add(values, (), ())
        self.tables = [table for table in self._tables.values() if table.records]

    def _add(self, items: Sequence[Placed], path: tuple[str, ...], holders: tuple[Record, ...]) -> list[Record]:
        table = self._tables.setdefault(path, Table(self._origin, path))
        values, records = _as_objects([value for _, value in items]), []
        exports = (export for export in chat_exports.EXPORTS for value in values[:20] if export[1] <= value.keys())
        if not self._origin.choices.columns and (export := next(exports, None)):
            table.program, values = export[0], list(export[2](values, holders[-1].fields if holders else {}))
        # An interim result is repeated in the final one.
        is_live = any(value.get(key) is True for value in values for key in _IS_FINAL)
        for number, ((place, _), value) in enumerate(zip(items, values, strict=True), start=1):
            if value and not (is_live and any(value.get(key) is False for key in _IS_FINAL)):
                records.append(record := Record(place, number, table, holders))
                self._fill(record, chat_exports.as_conversation(value), "")
                record.fields |= {name: found for name in self._paths if (found := at(value, name)) is not None}
                self._nest(record, "", _zipped(value))
        table.records += records
        return records

    def _fill(self, record: Record, value: Mapping[str, Any], prefix: str) -> None:
        for key, inner in value.items():
            name, items = prefix + key, _as_list(inner)
            if isinstance(inner, dict) and inner and inner.keys() <= {"seconds", "nanos"}:
                record.fields[name] = f"{inner.get('seconds') or 0}.{cell_text(inner.get('nanos') or 0):0>9}"
            elif isinstance(inner, dict) and items is None:
                self._fill(record, inner, f"{name}.")
            elif items and key.casefold() in ("alternatives", "nbest") and isinstance(items[0], dict):
                self._fill(record, items[0], prefix)  # a recogniser's likeliest reading
            else:
                record.fields[name] = None if isinstance(inner, dict) else inner
                if items is not None:
                    self._draw_out(record, name, items, value)

    def _draw_out(self, record: Record, name: str, items: list[Any], siblings: Mapping[str, Any]) -> None:
        """A list may be a message's parts, a start and an end, a lone object, or a table of its own."""
        is_text = heading_key(name.rpartition(".")[2]) in (*HEADINGS["text"], "parts")
        are_parts = (is_text or len(items) <= 2) and messages.are_parts(items, [*record.fields, *siblings])
        if are_parts and is_text:
            record.fields[name] = messages.joined(items)
            return
        derived: dict[str, Any] = {f"{name}.text": messages.joined(items)} if are_parts else {}
        if len(items) == 2 and all(item is None or isinstance(item, int | float) for item in items):
            derived = {f"{name}.0": items[0], f"{name}.1": items[1]}
        elif len(items) == 1 and isinstance(items[0], dict):
            plain = (key for key, cell in items[0].items() if not isinstance(cell, list | dict))
            derived |= {f"{name}.0.{key}": items[0][key] for key in plain if not messages.may_hold_words(key)}
        record.fields |= derived
        record.table.derived.update(derived)
        self._nest(record, name, items)

    def _nest(self, record: Record, name: str, items: list[Any]) -> None:
        if any(isinstance(item, dict | list | str) for item in items[:3]):
            within, label = f"{record.place}, " * bool(record.holders or not self._is_one), excerpt(name)
            placed = [(f"{within}item {number} of {label}", item) for number, item in enumerate(items, start=1)]
            record.lists.append(self._add(placed, (*record.table.path, name), (*record.holders, record)))


def _as_list(value: object) -> list[Any] | None:
    """A list, or an object that stands for one: of records under their ids, or of a data frame's columns."""
    if not isinstance(value, dict) or len(value) < 2:
        return value if isinstance(value, list) else None
    inners = list(value.values())
    if not (are_lists := all(isinstance(x, list) for x in inners)) and not all(isinstance(x, dict) for x in inners):
        return None
    if not are_lists and "0" in inners[0] and all(inner.keys() == inners[0].keys() for inner in inners):
        return _zipped({key: list(inner.values()) for key, inner in value.items()}) or None
    shapes = {frozenset(x) if isinstance(x := at(inner, "0") or inner, dict) else frozenset() for inner in inners}
    are_alike = len(shapes) == 1 and len(min(shapes)) > 2 - are_lists and (are_lists or len(value) > 3)
    if not (are_alike or all(re.search(r"\d|^[\w-]{20,}$", key) for key in value)):
        return _zipped(value) or None
    label = "speaker" if are_lists and all(map(SIDE.fullmatch, value)) else "id"
    return [{label: key, **({"turns": inner} if are_lists else inner)} for key, inner in value.items()]


def _zipped(value: Mapping[str, Any]) -> list[dict[str, Any]]:
    """Records from lists of one length that lie side by side, one of which is the text."""
    lists = {key.removesuffix("s"): inner for key, inner in value.items() if isinstance(inner, list) and inner[1:]}
    texts = [inner for key, inner in lists.items() if messages.may_hold_words(key) and isinstance(inner[0], str)]
    columns = {key: inner for key, inner in lists.items() if texts and len(inner) == len(texts[0])}
    return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True) if len(row) > 1]


def _as_objects(items: Sequence[Any]) -> list[Mapping[str, Any]]:
    """A turn may also be a bare string, a list of cells, or a speaker's name with the words as its value."""
    lone = [next(iter(item.items())) for item in items if isinstance(item, dict) and len(item) == 1]
    if len(lone) == len(items) >= 2 * len(dict(lone)) > 2 and all(isinstance(text, str) for _, text in lone):
        return [{"speaker": name, "text": text} for name, text in lone]
    return [item if isinstance(item, dict) else dict(_as_cells(item)) for item in items]


def _as_cells(item: object) -> Iterator[tuple[str, Any]]:
    if isinstance(item, list):
        is_talk = len(item) > 2 and all(isinstance(cell, str) and " " in cell for cell in item)
        is_row = len(item) <= 6 and not (is_talk or any(isinstance(cell, dict | list) for cell in item[:2]))
        yield from ((f"column_{i}", cell) for i, cell in enumerate(item, start=1)) if is_row else [("turns", item)]
    elif isinstance(item, str):
        yield BARE, item
