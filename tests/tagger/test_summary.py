"""The summary, on tables whose acts are given, so that every figure can be worked out by eye."""

import json
from pathlib import Path

import pytest

CALLS = b"""conversation,team,speaker,start,end,text,act
c1,red,A,0,1,Is it far?,qy
c1,red,B,1.5,2,Let me think.,^h
c1,red,B,3,4,No.,nn
c1,red,A,5,6,Where is it?,qw
c1,red,B,6,7,Uh-huh.,b
c1,red,A,8,9,I'll look it up.,sd
c1,red,A,9,10,Is it open?,qy
c2,blue,B,0,1,It rains.,sd
c2,blue,A,1,2,Does it?,qy
c2,blue,B,1.5,3,Yes.,ny
"""


@pytest.fixture
def summary(run):
    return lambda *arguments, stdin=CALLS: json.loads(run("summary", "--format", "json", *arguments, stdin=stdin).out)


def values(rows):
    return [tuple(row.values()) for row in rows]


def test_shares_are_of_each_speakers_acts(summary):
    assert values(summary()["acts"])[:3] == [
        ("A", "qy", "Yes-no question", 3, 0.6),
        ("A", "qw", "Wh-question", 1, 0.2),
        ("A", "sd", "Statement", 1, 0.2),
    ]


def test_any_columns_can_divide_the_counts(summary):
    assert values(summary("--by", "TEAM", "--by", "speaker", "--groups")["acts"])[0] == (
        "red",
        "A",
        "question",
        3,
        0.75,
    )


def test_nothing_follows_across_conversations(summary):
    pairs = {(row["act"], row["next_act"]): (row["count"], row["share"]) for row in summary()["transitions"]}
    assert pairs["sd", "qy"] == (2, 1) and pairs["qy", "ny"] == (1, 0.5) and ("qy", "sd") not in pairs


def test_unanswered_questions_and_delays(summary):
    result = summary()
    assert [row["text"] for row in result["unanswered"]] == ["Where is it?", "Is it open?"]
    assert values(result["questions"]) == [("A", 4, 2)]
    assert values(result["delays"]) == [("B", "end", 2, 0.75, 0.75, 2)]


@pytest.mark.parametrize(
    "talk, unanswered",
    [
        ("A:qy A:sd B:ny", 0),
        ("A:qy A:ny", 1),
        ("A:qh", 0),
        ("A:qy B:qw A:sd B:ny", 0),
        ("A:qy B:^h A:b B:ny", 0),
        ("A:qy B:b A:sd B:sd", 1),
        ("A:qy " + "A:sd " * 10 + "B:sd", 1),
        (":qy :ny", 0),
    ],
)
def test_what_counts_as_an_answer(summary, talk, unanswered):
    table = "speaker,act,text\n" + "".join(f"{turn.replace(':', ',')},words\n" for turn in talk.split())
    assert len(summary(stdin=table.encode())["unanswered"]) == unanswered


@pytest.mark.parametrize("output", ["tagged.csv", "tagged.xlsx", "tagged.jsonl"])
def test_a_tagged_file_gives_the_summary_of_its_source(run, summary, samples, output):
    run("tag", samples / "one-call/zoom.vtt", "-o", output)
    assert summary(output) == summary(samples / "one-call/zoom.vtt")


def test_a_corrected_act_outranks_its_stale_name_until_retagged(summary):
    table = b"speaker,text,act,act_name,act_group\nA,Is it expensive?,SD,Yes-no question,question\n"
    assert values(summary(stdin=table)["acts"]) == [("A", "sd", "Statement", 1, 1)]
    assert summary("--retag", stdin=table)["acts"][0]["act"] == "qy"


def test_what_cannot_be_counted_is_pointed_out(run):
    result = run("summary", stdin=b"speaker,text,act\nA,Hi.,opener\nB,Ho.,\n")
    assert "'opener' have no group" in result.err and "not counted: 1" in result.err
    assert "opener" in result.out


def test_the_report_is_text_unless_the_output_is_json(run):
    assert "Where is it?" in run("summary", stdin=CALLS).out.split("Questions left unanswered")[1]
    run("summary", "-o", "out.json", stdin=CALLS)
    assert list(json.loads(Path("out.json").read_bytes()))[:7] == [
        *("acts", "transitions", "questions", "unanswered", "delays"),
        *("exchanges", "commitments"),
    ]


def test_an_unknown_column_is_refused(run):
    result = run("summary", "--by", "colour", stdin=CALLS)
    assert result.status == 1 and "no column 'colour'" in result.err and "'team'" in result.err
