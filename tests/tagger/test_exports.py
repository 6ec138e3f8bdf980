"""Each export opens in its own library."""

import json
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import pytest
import webvtt
from hypothesis import given, settings
from hypothesis import strategies as st
from praatio import textgrid
from pympi import Eaf

from dialact.outputs.exports.timeline import spans, speaker_lanes

TIMED = b"""speaker,text,start,end
Ana,Is it far?,1,3
Ben,No.,2.5,4
Ana,"Say ""5 < 6"" & --> then\nstop.",2.8,3700.25
"""
THREAD = [
    {"id": "q", "reply_to": None, "text": "Is it far?", "speaker": "Zoë", "meta": {"score": 3}},
    {"id": "r", "reply_to": "q", "text": "Yes. I think June is better anyway.", "speaker": "Ben", "meta": {"score": 1}},
    {"id": "s", "reply_to": "q", "text": "No.", "speaker": "Cy", "meta": {"score": 2}},
]


def elan_tiers(path):
    """With a check that each act lies in an annotation of its parent tier, as ELAN demands."""
    document = Eaf(str(path))
    tiers = {name: [a[:3] for a in document.get_annotation_data_for_tier(name)] for name in document.get_tier_names()}
    for name in (name for name in tiers if name.startswith("act@")):
        parents = tiers[document.get_parameters_for_tier(name)["PARENT_REF"]]
        assert all(any(first <= start < end <= last for first, last, _ in parents) for start, end, _ in tiers[name])
    return tiers


def praat_tiers(path):
    grid = textgrid.openTextgrid(str(path), includeEmptyIntervals=False)
    return {tier.name: [(round(1000 * a), round(1000 * b), text) for a, b, text in tier.entries] for tier in grid.tiers}


@pytest.mark.parametrize(
    "output, read, act", [("a.eaf", elan_tiers, "act@{}"), ("a.TextGrid", praat_tiers, "{} - act")]
)
def test_each_speaker_has_an_act_tier_and_overlaps_keep_their_times(run, tag, output, read, act):
    assert run("tag", "-o", output, stdin=TIMED).err == ""
    last = tag(stdin=TIMED).rows[2]["act"]
    assert read(output) == {
        "Ana": [(1000, 3000, "Is it far?")],
        act.format("Ana"): [(1000, 3000, "yes_no_question")],
        "Ana (2)": [(2800, 3700250, 'Say "5 < 6" & --> then stop.')],
        act.format("Ana (2)"): [(2800, 3700250, last)],
        "Ben": [(2500, 4000, "No.")],
        act.format("Ben"): [(2500, 4000, "no_answer")],
    }


@pytest.mark.parametrize("output", ["a.eaf", "a.TextGrid", "a.vtt"])
def test_an_export_is_read_back_as_the_same_talk(run, tag, samples, output):
    run("tag", samples / "one-call/zoom.vtt", "-o", output)
    first, again = tag(samples / "one-call/zoom.vtt").rows, tag(output, "--no-segment").rows
    assert [row | {"conversation": "a"} for row in first] == again


def test_webvtt_has_voices_acts_and_escaped_text(run):
    run("tag", "-o", "a.vtt", stdin=TIMED)
    question, answer, odd = webvtt.read("a.vtt")
    assert (question.identifier, question.voice, question.text) == (
        "1 yes_no_question",
        "Ana",
        "[Yes-no question] Is it far?",
    )
    assert (answer.start, answer.end, odd.end) == ("00:00:02.500", "00:00:04.000", "01:01:40.250")
    assert odd.text.endswith('Say "5 &lt; 6" &amp; --&gt; then stop.')


def test_elan_to_elan_keeps_everything_that_was_there(run, samples):
    original = samples / "other/elan.eaf"
    run("tag", original, "-o", "a.eaf")
    before, after = elan_tiers(original), elan_tiers("a.eaf")
    assert {name: after.pop(name) for name in before} == before
    assert list(after) == ["act@Ana-speech", "act@Ben-speech"] and after["act@Ana-speech"][0] == (
        0,
        1500,
        "yes_no_question",
    )
    old, new = (
        [(part.tag, part.attrib, (part.text or "").strip()) for part in ElementTree.parse(path).iter()]
        for path in (original, "a.eaf")
    )
    assert all(part in new for part in old)
    run("tag", "a.eaf", "-o", "b.eaf")
    assert elan_tiers("b.eaf")["act@Ana-speech (2)"] == after["act@Ana-speech"]


def test_joined_and_split_utterances_stay_within_their_annotations(run):
    document = Eaf()
    document.add_tier("talk", part="Ana")
    document.add_tier("gesture", part="Ana")
    document.add_annotation("gesture", 0, 9000, "wave")
    for annotation in [
        (0, 900, "Do you"),
        (1000, 2000, "like it?"),
        (5000, 8400, "Yes. I think June is better anyway."),
    ]:
        document.add_annotation("talk", *annotation)
    document.to_file("in.eaf")
    run("tag", "in.eaf", "-o", "out.eaf")
    acts = elan_tiers("out.eaf")["act@talk"]
    assert acts[:2] == [(0, 900, "yes_no_question"), (1000, 2000, "yes_no_question")]
    assert (len(acts), acts[2][0], acts[3][1]) == (4, 5000, 8400)


def test_talk_without_times_or_speakers_is_laid_end_to_end_with_a_warning(run):
    result = run("tag", "-o", "a.TextGrid", stdin=b"Is it far?\nNo.\n")
    assert "lack a start or an end: 2" in result.err
    assert praat_tiers("a.TextGrid")["speech"] == [(0, 1600, "Is it far?"), (1600, 2400, "No.")]


def row(start, end):
    return {"speaker": "A", "text": "Hi there.", "act": "fp", "act_name": "", "start": start, "end": end}


def test_dates_count_from_the_first_and_messages_of_one_second_share_it():
    placed = spans(row(1_700_000_000 + start, None) for start in (0, 0, 1, 60))
    assert [span[:2] for span in placed] == [(0, 500), (500, 1000), (1000, 2200), (60_000, 61_200)]


@settings(derandomize=True, database=None)
@given(st.lists(st.tuples(*[st.none() | st.integers(0, 5)] * 2), max_size=6))
def test_any_times_give_valid_tiers_and_good_ones_are_kept(times):
    placed = spans(row(*pair) for pair in times)
    assert len(placed) == len(times) and all(0 <= span.start < span.end for span in placed)
    assert all(one.end <= other.start for lane in speaker_lanes(placed) for one, other in pairwise(lane))
    good = {(1000 * start, 1000 * end) for start, end in times if None not in (start, end) and start < end}
    assert good <= {span[:2] for span in placed}


def test_several_conversations_need_a_folder_and_get_a_file_each(run, tmp_path):
    table = b"conversation,speaker,text\n../a,A,Hi.\nB,A,Why?\nb,A,No.\n"
    refused = run("tag", "-o", "a.vtt", stdin=table)
    assert refused.status == 1 and "--format vtt -o acts" in refused.err and not list(tmp_path.iterdir())
    assert run("tag", "--format", "vtt", "-o", "acts", stdin=table).status == 0
    written = {path.name: webvtt.read(path)[0].text.split()[-1] for path in tmp_path.rglob("*.vtt")}
    assert written == {"_._a.vtt": "Hi.", "B.vtt": "Why?", "b (2).vtt": "No."}


def test_a_folder_of_exports_replaces_no_input(run, samples, tmp_path):
    (tmp_path / "call.eaf").write_bytes(content := (samples / "other/elan.eaf").read_bytes())
    result = run("tag", ".", "--format", "eaf", "-o", ".")
    assert "is one of the inputs" in result.err and (tmp_path / "call.eaf").read_bytes() == content


def test_an_export_has_a_tables_corrections(run):
    run("tag", "-o", "a.eaf", stdin=b"speaker,text,act,reviewed\nA,Is it far?,qw,yes\nB,No.,,\n")
    tiers = elan_tiers("a.eaf")
    assert (tiers["act@A"][0][2], tiers["act@B"][0][2]) == ("qw", "nn")


@pytest.fixture
def corpus(run):
    Path("thread.jsonl").write_text("".join(json.dumps(record | {"conversation_id": "q"}) + "\n" for record in THREAD))
    Path("call.csv").write_bytes(TIMED)
    assert run("tag", "thread.jsonl", "call.csv", "--format", "convokit", "-o", "corpus").status == 0
    return Path("corpus")


def test_a_corpus_keeps_ids_replies_and_metadata_and_reads_back_in(corpus, tag):
    records = [json.loads(line) for line in (corpus / "utterances.jsonl").read_text("ascii").splitlines()]
    assert [(record["id"], record["reply_to"]) for record in records] == [
        *[("q", None), ("r", "q"), ("r (2)", "r"), ("s", "q")],
        *[("call", None), ("call-1", "call"), ("call-2", "call-1")],
    ]
    assert (records[0]["meta"]["score"], records[0]["meta"]["act"], records[5]["timestamp"]) == (
        3,
        "yes_no_question",
        2.5,
    )
    assert [row["meta.act"] for row in tag(corpus, "--no-segment").rows] == [r["meta"]["act"] for r in records]
    assert "Name one with -o" in tag("call.csv", "--format", "convokit").err
