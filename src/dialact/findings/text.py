"""The summary as text. For the screen, each table is cut to its most telling rows."""

from collections import defaultdict
from collections.abc import Sequence
from operator import itemgetter
from textwrap import fill
from typing import BinaryIO

from dialact.findings.summary import SHARE_COLUMNS, Parts, Row, Table
from dialact.outputs import terminal

# Each part's title, and how many of its rows the screen shows.
_SECTIONS = {
    "agents": ("The customers' questions that went unanswered, by whom they were put to", 8),
    "acts": ("Acts", 12),
    "corrected": ("Shares corrected for the model's errors, with 95% intervals", 6),
    "transitions": ("What follows what", 4),
    "outcomes": ("What became of what was asked", 4),
    "questions": ("Questions", 6),
    "unanswered": ("Questions left unanswered", 6),
    "commitments": ("Commitments", 5),
    "delays": ("Seconds before an answer, by who answers", 4),
    "accuracy": ("How far the lists can be trusted", 6),
}
_ONLY_WITH_ROWS = ("agents", "corrected", "outcomes", "accuracy")
_BRIEF_COLUMNS = {
    "unanswered": ["conversation", "speaker", "put_to", "outcome", "text"],
    "commitments": ["conversation", "speaker", "to", "text"],
    "accuracy": ["list", "model", "precision", "recall", "measured_on"],
}
_WIDTH = 110
_LONGEST_TEXT = 56


def write(parts: Parts, out: BinaryIO, *, brief: bool) -> None:
    analysis = parts.analysis
    out.write(f"Conversations: {len(analysis.talks):,}. Utterances: {len(analysis.lines):,}.\n".encode())
    impossible = {
        "questions": not analysis.can_find_questions,
        "unanswered": not (analysis.can_find_questions and analysis.can_find_outcomes),
        "delays": not (analysis.can_find_questions and analysis.can_find_outcomes),
        "commitments": not analysis.can_find_commitments,
    }
    was_cut = False
    for name, (title, most) in _SECTIONS.items():
        table = whole = parts[name]
        if name in _ONLY_WITH_ROWS and not table.rows:
            continue
        if brief:
            table = Table(_BRIEF_COLUMNS.get(name, table.columns), _most_telling(parts, name, most))
        was_cut |= (is_cut := len(table.rows) < len(whole.rows))
        out.write(f"\n{title}{f' ({len(table.rows)} of {len(whole.rows):,} rows)' * is_cut}\n".encode())
        if impossible.get(name):
            out.write(b"(cannot be computed)\n")
        else:
            write_table(table, out)
    notes = [row["note"] for row in parts["notes"].rows]
    notes += ["--part NAME shows a whole table, and -o report.html makes a page with charts."] * was_cut
    out.write("".join(["\n", *(fill(terminal.printable(note), _WIDTH) + "\n" for note in notes)]).encode())


def write_table(table: Table, out: BinaryIO) -> None:
    if not table.rows:
        out.write(b"(none)\n")
        return
    columns = [name for name in table.columns if any(row[name] is not None for row in table.rows)]
    shares = [name for name in columns if name in SHARE_COLUMNS and name != "share"]
    rows = (row | {name: f"{row[name]:6.1%}" for name in shares if row[name] is not None} for row in table.rows)
    terminal.write(columns, rows, out)


def _most_telling(parts: Parts, name: str, most: int) -> list[Row]:
    rows = parts[name].rows
    if "text" in _BRIEF_COLUMNS.get(name, ()):
        return [row | {"text": _shortened(row["text"])} for row in rows[:most]]
    if len(rows) <= most:
        return rows
    if name == "acts":
        return _commonest_acts(rows, parts.by_headings, most)
    size = {"questions": "asked", "delays": "answers"}.get(name)
    return (sorted(rows, key=itemgetter(size), reverse=True) if size else rows)[:most]


def _commonest_acts(rows: Sequence[Row], by: Sequence[str], most: int) -> list[Row]:
    """The first few acts of those who say the most."""
    rows_of = defaultdict(list)
    for row in rows:
        rows_of[tuple(row[column] for column in by)].append(row)
    busiest = sorted(rows_of.values(), key=lambda its: sum(row["count"] for row in its), reverse=True)[: most // 2]
    return [row for its in busiest for row in its[: most // len(busiest)]]


def _shortened(text: str) -> str:
    """By its width on the screen, where a Chinese or Japanese letter takes two places."""
    from rich.cells import cell_len, set_cell_size

    return text if cell_len(text) <= _LONGEST_TEXT else set_cell_size(text, _LONGEST_TEXT - 1) + "…"
