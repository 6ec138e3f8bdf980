import csv
import pickle
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

import dialact
from dialact import DialactError, Tagger


@pytest.fixture(scope="module")
def call(samples):
    return list(csv.reader((samples / "one-call/clean.csv").read_text(encoding="utf-8").splitlines()))[1:]


def test_the_public_surface_is_the_documented_one():
    manual = (Path(__file__).parents[2] / "docs/python.md").read_text(encoding="utf-8")
    for name in dialact.__all__:
        assert f"| `{name}` |" in manual
        assert getattr(dialact, name).__name__ == name


def test_importing_the_package_loads_nothing_heavy():
    code = "import sys, dialact; print(*{'numpy', 'onnxruntime'} & set(sys.modules))"
    home = Path(dialact.__file__).parents[1]
    assert subprocess.check_output([sys.executable, "-c", code], cwd=home).strip() == b""


def test_pairs_mappings_and_the_command_agree(tagger, call, tag, samples):
    utterances = tagger.tag(call)
    assert utterances == tagger.tag({"Role": speaker, "content": text} for speaker, text in call)
    rows = tag(samples / "one-call/clean.csv").rows
    assert [(u.act, u.confidence) for u in utterances] == [(row["act"], row["confidence"]) for row in rows]


def test_plain_cases(tagger):
    question, laugh = tagger.tag(["Is it expensive?", "<laughter>"])
    assert (question.speaker, question.act, question.act_group, laugh.act) == (None, "qy", "question", "x")
    assert tagger.tag([]) == []
    assert pickle.loads(pickle.dumps(question)) == question


def test_live_equals_batch_while_other_conversations_go_on(tagger, call):
    live, other, heard = tagger.live(), tagger.live(), []
    for speaker, text in call:
        other.add("Why not?", "C")
        heard.append(live.add(text, speaker))
    assert heard == tagger.tag(call)


def test_a_live_turn_is_split_like_a_batch_one(tagger):
    turn = "Yes. I think June is better anyway."
    utterances = tagger.live().add_turn(turn, "Ben")
    assert len(utterances) == 2 and utterances == tagger.tag([("Ben", turn)], segment=True)


def test_cutting_a_call_short_changes_no_earlier_act(tagger, call):
    whole = tagger.tag(call)
    for length in range(len(call)):
        assert tagger.tag(call[:length]) == whole[:length]


def test_context_counts(tagger):
    after_question, after_news = (
        tagger.tag([("A", first), ("B", "Yeah.")])[1] for first in ("Is it expensive?", "I moved here last year.")
    )
    assert after_question != after_news


def test_runners_up_follow_in_order(tagger):
    [utterance] = Tagger(top_k=len(tagger.acts)).tag(["Yeah."])
    shares = [utterance.confidence, *(share for _, share in utterance.runners_up)]
    assert shares == sorted(shares, reverse=True) and sum(shares) == pytest.approx(1, abs=0.01)
    assert utterance.act not in dict(utterance.runners_up)


def test_a_frame_keeps_its_index_columns_and_types(tagger):
    frame = pd.DataFrame(
        {
            "agent": [1, 2, None],
            "said": ["Is it expensive?", None, "No."],
            "act": ["q", "", "a"],
            7: [0.5] * 3,
        },
        index=[5, 5, 2],
    )
    before = frame.copy()
    with pytest.warns(UserWarning, match="row 1: there is no text"):
        result = tagger.tag_frame(frame, text="said", speaker="agent")
    pd.testing.assert_frame_equal(frame, before)
    pd.testing.assert_frame_equal(result.iloc[:, :4], before.rename(columns={"act": "act_input"}))
    question, answer = tagger.tag([(1, "Is it expensive?"), (None, "No.")])
    assert result["act"].tolist() == [question.act, "", answer.act]
    assert result["confidence"].isna().tolist() == [False, True, False]


def test_a_segmented_frame_repeats_its_rows(tagger):
    frame = pd.DataFrame({"Text": ["Yes. I think June is better anyway."], "note": ["n"]}, index=["k"])
    result = tagger.tag_frame(frame, segment=True)
    assert list(result[["Text", "note"]].itertuples(name=None)) == [
        ("k", "Yes.", "n"),
        ("k", "I think June is better anyway.", "n"),
    ]
    assert "act" in tagger.tag_frame(frame.iloc[:0])


@pytest.mark.parametrize(
    "mistake, message",
    [
        (lambda tagger: tagger.tag("Hello."), "Put a single turn in a list"),
        (lambda tagger: tagger.tag(pd.DataFrame({"text": ["Hi."]})), "tag_frame"),
        (lambda tagger: tagger.tag(["Hi.", 7]), "item 1: this int is not a turn"),
        (lambda tagger: tagger.tag([{"said": "Hi."}]), "Name it with the key 'text'"),
        (lambda tagger: tagger.tag_frame(pd.DataFrame({"said": ["Hi."]})), "Name it with text="),
        (lambda tagger: Tagger(top_k=0), "Choose from 1 to"),
    ],
)
def test_mistakes_name_their_remedy(tagger, mistake, message):
    with pytest.raises(DialactError, match=message):
        mistake(tagger)
