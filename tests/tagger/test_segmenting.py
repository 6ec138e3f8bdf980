"""Joining is ours and splitting is the model's, so these tests choose where to split."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dialact.tagging import segmenting
from dialact.transcripts.transcript import Turn


def at_full_stops(texts):
    return [[match.span() for match in re.finditer(r"[^. ][^.]*\.?", text)] for text in texts]


def texts(*turns, join=True):
    return [utterance.text for utterance in segmenting.segment(turns, at_full_stops, join=join)]


@pytest.mark.parametrize(
    "second, joined",
    [
        (Turn("left", "A", 2, 3), True),
        (Turn("left", "A", 9, 10), False),
        (Turn("left", "B", 2, 3), False),
        (Turn("left", "A", 2, 3, conversation="other"), False),
        (Turn("left", "A", 2, 3, extra={"note": "mine"}), False),
        (Turn("left", "A", 2, 3, new_speaker=True), False),
    ],
)
def test_only_unbroken_speech_is_joined(second, joined):
    assert texts(Turn("we", "A", 0, 1), second) == (["we left"] if joined else ["we", "left"])


@pytest.mark.parametrize("first, second, count", [("We all", "left", 1), ("We all", "Left", 2), ("we all", "left", 2)])
def test_without_times_letter_case_decides(first, second, count):
    assert len(texts(Turn(first, "A"), Turn(second, "A"))) == count


def test_messages_are_not_joined():
    assert texts(Turn("We all", "A"), Turn("left", "A"), join=False) == ["We all", "left"]


def test_times_within_a_turn_are_estimated_only_where_it_has_an_end():
    def times(turn):
        return [(part.start, part.end) for part in segmenting.segment([turn], at_full_stops, join=True)]

    assert times(Turn("Yes. Then.", "A", 10, 20)) == [(10, 14), (15, 20)]
    assert times(Turn("Yes. Then.", "A", 10)) == [(10, None), (None, None)]


@settings(derandomize=True, max_examples=100, deadline=None, database=None)
@given(st.lists(st.tuples(st.sampled_from(["A", "B", None]), st.lists(st.booleans(), max_size=3)), max_size=12))
def test_each_word_keeps_its_speaker_and_utterances_begin_in_order(script):
    turns = [
        Turn(" ".join(f"{i:02}{j}{'.' * ends}" for j, ends in enumerate(words)), speaker, i / 4, i / 4 + 0.2)
        for i, (speaker, words) in enumerate(script)
    ]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(segmenting, "_RUNS_AT_ONCE", 2)
        utterances = list(segmenting.segment(turns, at_full_stops, join=True))

    def words(talk):
        return sorted((word, turn.speaker) for turn in talk for word in turn.text.split())

    assert words(utterances) == words(turns)
    spoken = [utterance.text for utterance in utterances if utterance.text]
    assert spoken == sorted(spoken)


def test_joining_has_a_limit_and_cuts_at_the_longest_pause():
    starts = [i + 0.5 * (i // 9) for i in range(399)]
    found = texts(*(Turn(f"and then w{i}", "A", start, start + 1) for i, start in enumerate(starts)))
    assert {len(text.split()) for text in found[:-1]} == {27}
    assert " ".join(found).split()[2::3] == [f"w{i}" for i in range(399)]


@pytest.mark.parametrize("between, count", [("Mhm.", 2), ("Let me stop you there.", 3)])
def test_without_times_a_sentence_goes_on_only_after_a_short_interjection(between, count):
    assert len(texts(Turn("We all", "A"), Turn(between, "B"), Turn("left.", "A"))) == count


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    st.lists(
        st.sampled_from(["One. Two.", "", "- a. b", "  c", "1. d", "# e", "```", "> f", "| g |", "|---|", "\r"]),
        min_size=1,
    )
)
def test_markdown_loses_no_word(lines):
    text = "\n".join(lines)
    assert re.findall(r"\w+", " ".join(texts(Turn(text), join=False))) == re.findall(r"\w+", text)
