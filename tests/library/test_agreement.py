import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score, f1_score

from dialact.dialogue import Act, LabelledTalk, LabelSet, Talk
from dialact.evaluation.agreement import agreement
from dialact.evaluation.folds import deal
from dialact.run import Run
from dialact.training.lookup import Lookup


def test_the_scores_are_scikit_learns():
    true, predicted = np.random.default_rng(0).integers([[3], [4]], size=(2, 200))
    predicted[:90] = true[:90]
    score = agreement(true, np.eye(4)[predicted], np.arange(200) // 10, "abcd")
    assert score.kappa == pytest.approx(cohen_kappa_score(true, predicted))
    assert score.macro_f1 == pytest.approx(f1_score(true, predicted, labels=[0, 1, 2], average="macro"))
    assert score.confusion["a"]["d"] == np.sum((true == 0) & (predicted == 3))
    assert score.accuracy_interval[0] < score.accuracy == np.mean(true == predicted) < score.accuracy_interval[1]


def test_ten_right_rows_of_one_class_prove_little():
    score = agreement(np.zeros(10, int), np.eye(2)[[0] * 10], np.zeros(10, int), "ab")
    assert score.accuracy_interval == pytest.approx((0.7225, 1), abs=1e-4)
    assert score.kappa is None


def test_a_row_that_gets_no_act_is_an_error():
    score = agreement(np.array([0, 0]), np.array([[1, 0], [0, 0]]), np.zeros(2, int), "ab")
    assert score.confusion == {"a": {"a": 1, "(none)": 1}}


@given(st.lists(st.integers(1, 60), min_size=1, max_size=12).filter(lambda sizes: sum(sizes) >= 6), st.integers(2, 6))
def test_no_fold_is_empty(sizes, folds):
    assert set(deal(np.repeat(np.arange(len(sizes)), sizes), folds, seed=0)) == set(range(folds))


def test_conversations_of_like_size_stay_whole():
    conversations = np.repeat(np.arange(7), [30, 35, 40, 25, 30, 45, 20])
    assert len(set(zip(conversations, deal(conversations, 6, seed=0), strict=True))) == 7


def test_the_lookup_knows_short_utterances_and_final_marks():
    rows = [("Right.", 2), ("right.", 2), ("It is red.", 0), ("It is not blue.", 0), ("We go.", 0), ("Is it red?", 1)]

    def talk(texts):
        return Talk(np.zeros(len(texts), int), np.zeros(len(texts), int), texts)

    data = LabelledTalk(talk([text for text, _ in rows]), np.array([act for _, act in rows]))
    lookup = Lookup(Lookup.Config(), LabelSet(tuple(Act(code, code) for code in "SQB")))
    lookup.fit(data, data, Run())
    found = lookup.predict(talk(["RIGHT.", "Where are you?", "Left.", "never seen"])).probabilities
    assert found.argmax(axis=1).tolist() == [2, 1, 0, 0]
