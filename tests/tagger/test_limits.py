"""Input beyond the limits, or made to be slow, is dealt with quickly and without a traceback."""

import contextlib
import json
import time

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dialact import DialactError
from dialact.transcripts import limits


def test_a_huge_file_is_refused(tag, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    result = tag("huge.csv")
    assert result.status == 1 and "huge.csv: it is over the limit of 256 MiB" in result.err


@pytest.mark.parametrize("depth", [limits.MAX_NESTING + 1, 100_000])
def test_deep_nesting_is_refused(read, depth):
    with pytest.raises(DialactError, match="nested more than 100 deep"):
        read("a.json", "[" * depth + "]" * depth)


@pytest.mark.parametrize("name, opening", [("a.csv", "text\n"), ("a.txt", "Ana: "), ("a.vtt", "0:01.0 --> 0:02.0\n")])
def test_an_endless_turn_is_refused(read, name, opening):
    with pytest.raises(DialactError, match=r"(line|turn) \d: a turn of .* over the limit"):
        read(name, opening + "a" * (limits.MAX_TURN_CHARACTERS + 1))


def test_endless_columns_are_refused(read):
    with pytest.raises(DialactError, match="more than 1,000 columns"):
        read("a.json", json.dumps([{"text": "Hi.", f"key{i}": 1} for i in range(2000)]))


@pytest.mark.parametrize(
    "name, opening",
    [
        ("a.txt", ""),
        ("a.csv", "start,text\n"),
        ("a.vtt", "0:01.0 --> 0:02.0\n"),
        ("a.srt", "0:0:1,0 --> 0:0:2,0\n"),
        ("a.cha", "*A:\t"),
    ],
)
def test_long_runs_of_one_mark_take_no_longer_than_speech(read, name, opening):
    for mark in (" ", "1", "1:", "<", "<v ", "&", "'", "(", "{\\", "\r", "+"):
        started = time.process_time()
        with contextlib.suppress(DialactError):
            read(name, f"{opening}a{mark * 50_000}a\n{mark * 50_000}a")
        assert time.process_time() - started < 3, mark


@settings(derandomize=True, max_examples=300, deadline=None, database=None, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_a_damaged_file_gives_turns_or_an_error_that_names_it(read, samples, data):
    path = data.draw(st.sampled_from(sorted(samples.glob("*/*.*"))))
    content = path.read_bytes()
    cut = data.draw(st.integers(0, len(content)))
    resume = data.draw(st.integers(cut, min(cut + 40, len(content))) | st.just(len(content)))
    patch = data.draw(st.sampled_from([b"", b"\n", b'"', b":", b"\t", b"99", b"[", b"\xff"]))
    try:
        assert read(path.name, content[:cut] + patch + content[resume:])
    except DialactError as error:
        assert str(error).startswith(path.name)


@pytest.mark.parametrize("opening", ["Ana: ", "text\n", '[{"text": "'])
def test_a_long_run_of_combining_marks_takes_no_time(tag, tmp_path, opening):
    name = {"A": "a.txt", "t": "a.csv", "[": "a.json"}[opening[0]]
    (tmp_path / name).write_text(
        opening + "so" + "\u0301\u0316" * 50_000 + '"}]' * (name == "a.json"), encoding="utf-8"
    )
    tag(stdin=b"Ana: Hi.")
    started = time.process_time()
    assert len(tag(name).rows) == 1 and time.process_time() - started < 2
