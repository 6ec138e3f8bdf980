import copy
import json
import runpy
import weakref
from dataclasses import asdict
from pathlib import Path

import pytest

from dialact import DialactError

DOCS = Path(__file__).parents[2] / "docs"
CALL = [("Ana", "Is it expensive?"), ("Ben", "Yeah."), ("Ben", "It costs ten dollars."), ("Ana", "Yeah.")]


def fields(utterance):
    """All but the language, which live talk does not wait to learn."""
    return asdict(utterance) | {"language": None}


def said(speaker, text, **keys):
    return {"conversation": "c1", "speaker": speaker, "text": text, **keys}


@pytest.fixture
def stream(run):
    def stream(lines, *options):
        return run("tag", "--stream", "--links", *options, stdin="\n".join(map(json.dumps, lines)).encode())

    return stream


@pytest.mark.filterwarnings("error")
def test_a_peek_gives_what_add_would_and_leaves_no_trace(tagger):
    call = tagger.live()
    for (speaker, text), expected in zip(CALL, tagger.tag(CALL), strict=True):
        for partial in ("", "Why would", "[laughs]"):
            call.peek(partial, "Cy")
        assert fields(call.peek(text, speaker)) == fields(call.add(text, speaker)) == fields(expected)


@pytest.mark.parametrize("copied", [lambda call: call.copy(), copy.copy, copy.deepcopy])
def test_a_copy_has_the_same_past_and_goes_its_own_way(tagger, copied):
    call = tagger.live()
    call.add("Is it expensive?", "Ana")
    other = copied(call)
    assert fields(other.add("No.", "Ben")) == fields(tagger.tag([CALL[0], ("Ben", "No.")])[1])
    other.end()
    assert fields(call.add("Yeah.", "Ben")) == fields(tagger.tag(CALL)[1])


def test_an_ended_conversation_keeps_nothing_and_takes_no_more(tagger):
    call = tagger.live()
    call.add("Is it expensive?", "Ana")
    past = weakref.ref(call._tagging)
    call.end()
    call.end()
    assert past() is None
    for use in (lambda: call.add("No."), lambda: call.add_turn("No."), lambda: call.peek("No."), call.copy):
        with pytest.raises(DialactError, match="has ended"):
            use()


@pytest.mark.parametrize("options", [(), ("--segment",)])
def test_partial_lines_are_answered_and_forgotten(stream, options):
    finals = [said(*turn, partial=False) for turn in CALL]
    lines = [line for final in finals for line in (said("Cy", "", partial=True), final | {"partial": True}, final)]
    result, expected = stream(lines, "--partials", *options), stream(finals, *options).rows
    assert [row for row in result.rows if not row["partial"]] == expected
    assert [row | {"partial": False} for row in result.rows if row["partial"] and row["text"]] == expected
    assert (len(result.rows), "no text" in result.err) == (len(lines), False)


def test_without_the_option_a_partial_line_is_context_and_says_so(stream):
    result = stream([said(*turn, partial=True) for turn in CALL])
    assert [row["index"] for row in result.rows] == [0, 1, 2, 3]
    assert result.err.count("Add --partials") == 1


def test_a_doubtful_partial_is_refused(stream, run):
    result = stream([said("Ana", "is it", partial="false"), said(*CALL[0])], "--partials")
    assert (result.status, [row.get("index") for row in result.rows]) == (1, [None, 0])
    assert "line 1: \"partial\" is 'false'" in result.err
    assert "Add --stream" in run("tag", "--partials").err


@pytest.mark.parametrize(
    ("name", "more", "options"),
    [
        ({"conversation": "c1"}, {}, ()),
        ({"Call ID": 7}, {"text": None}, ()),
        ({}, {}, ()),
        ({"room": "a"}, {}, ("--conversation-column", "room", "--speaker-column", "speaker", "--text-column", "text")),
    ],
)
def test_an_ended_conversation_starts_afresh_and_the_others_go_on(stream, name, more, options):
    question, answer = ({**name, "speaker": speaker, "text": text} for speaker, text in CALL[:2])
    elsewhere, end = question | (dict.fromkeys(name, "c2") or {"conversation": "c2"}), {**name, **more, "end": True}
    result = stream([question, elsewhere, end, answer, elsewhere], *options)
    assert (result.status, result.rows[2]) == (0, end)
    assert result.rows[3] == stream([answer], *options).rows[0]
    assert result.rows[4]["index"] == 1


def test_every_bad_line_gets_an_error_object_in_its_place(run):
    bad = [b'{"text": ', b"hello", b"{}", b"[]", b"7", b"null", b'{"said": "Hi."}', b'{"text": ["Hi."]}', b"\0\xff"]
    result = run("tag", "--stream", stdin=b"\n".join([*bad, b'{"text": "Why?"}']))
    *errors, answer = result.rows
    assert [error["line"] for error in errors] == list(range(1, len(bad) + 1))
    assert all(f"error: {error['error']}" in result.err for error in errors)
    assert (result.status, answer["act_group"]) == (1, "question")


def test_a_turn_s_end_time_ends_nothing(stream):
    rows = stream([said(*CALL[0], start=0, end=1), said(*CALL[1], end=True), said(*CALL[2])]).rows
    assert [row["index"] for row in rows] == [0, 1, 2]


def test_the_voice_loop_prints_what_the_docs_show(capsys):
    runpy.run_path(str(DOCS / "tutorial/voice_loop.py"))
    assert f"voice_loop.py\n{capsys.readouterr().out}```" in (DOCS / "guides/live.md").read_text()
