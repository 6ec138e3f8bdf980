"""Users' text stays text, outputs read back in, and a file is written whole or not at all."""

import csv
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialact.outputs.writing import whole_file
from dialact.transcripts.tables.cells import guard, unguard

RISKY = [
    "=1+1",
    "+cmd|x",
    "@SUM(A1)",
    "-2+3",
    "'=quoted",
    "-5",
    "<b>Really?</b>",
    "<r>a & b</r>",
    'a,"b"\nc',
    "007",
]


@pytest.fixture
def risky(tmp_path):
    records = [{"speaker": text, "text": text, "start": i + 0.5, "=note": text} for i, text in enumerate(RISKY)]
    (tmp_path / "risky.json").write_text(json.dumps(records))
    return "risky.json"


@pytest.mark.parametrize("output", ["out.csv", "out.jsonl", "out.XLSX"])
def test_an_output_reads_back_in(run, tag, risky, output):
    written = run("tag", risky, "--top-k", 2, "-o", output)
    assert (written.status, written.out) == (0, "")
    again = tag(output)
    assert again.err == ""
    for first, second in zip(tag(risky).rows, again.rows, strict=True):
        assert {column: second[column] for column in first} == first
        assert second["act_input"] == first["act"]


def test_no_csv_cell_is_a_formula(run, risky):
    cells = [cell for row in csv.reader(run("tag", risky, "--format", "csv").out.splitlines()) for cell in row]
    assert {cell for cell in cells if cell.startswith(tuple("=+-@"))} == {"-5"}
    assert "'=1+1" in cells


@settings(derandomize=True, database=None)
@given(st.text("'=+-@ \t1.a", max_size=6))
def test_the_formula_guard_can_be_undone(text):
    assert unguard(guard(text)) == text


def test_no_workbook_cell_is_a_formula(run, risky):
    run("tag", risky, "-o", "out.xlsx")
    with zipfile.ZipFile("out.xlsx") as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
        assert b"<t>=1+1</t>" in book.read("xl/sharedStrings.xml")


@pytest.mark.parametrize("format", ["table", "jsonl"])
def test_text_cannot_steer_the_terminal(run, format):
    record = {"text": "[red]Hi\x1b]0;x\x07\x9b2J\u202e", "no\x1bte": "\r"}
    result = run("tag", "--format", format, stdin=json.dumps(record).encode())
    assert "[red]Hi" in result.out
    assert (result.out + result.err).replace("\n", "").isprintable()


def test_a_failed_write_leaves_the_old_output(run, tmp_path):
    (tmp_path / "out.xlsx").write_text("old")
    result = run("tag", "-o", "out.xlsx", stdin=b"speaker,text,note\nA,Hi.," + b"n" * 40_000)
    assert result.status == 1 and "Row 2, column 'note', does not fit" in result.err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("out.xlsx", "old")]


def test_an_interrupted_write_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), whole_file(tmp_path / "out.csv") as out:
        out.write(b"half")
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_a_private_output_stays_private(run, risky, tmp_path):
    (output := tmp_path / "out.csv").touch(mode=0o600)
    run("tag", risky, "-o", output)
    assert output.stat().st_size > 0 and output.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("given, output", [("in.csv", "in.csv"), ("in.csv", "link.csv"), (".", "in.csv")])
def test_an_input_is_never_overwritten(run, tmp_path, given, output):
    (tmp_path / "in.csv").write_text("text\nHi.\n")
    (tmp_path / "link.csv").symlink_to("in.csv")
    result = run("tag", given, "-o", output)
    assert result.status == 1 and "is one of the inputs" in result.err
    assert (tmp_path / "in.csv").read_text() == "text\nHi.\n"
