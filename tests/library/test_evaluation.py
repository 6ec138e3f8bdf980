import numpy as np
import pytest
from sklearn import metrics

from dialact.corpora.swda_labels import SWDA_LABELS
from dialact.evaluation.resampling import interval, paired_p_value
from dialact.evaluation.scores import confusion, macro_f1, per_class


def test_scores_agree_with_scikit_learn():
    rng = np.random.default_rng(0)
    true, predicted = rng.integers(6, size=300), rng.integers(1, 8, size=300)
    expected = metrics.precision_recall_fscore_support(true, predicted, labels=range(6), zero_division=0)
    scores = per_class(true, predicted, SWDA_LABELS)
    np.testing.assert_allclose(scores[["precision", "recall", "f1", "support"]].T, expected)
    assert macro_f1(true, predicted, SWDA_LABELS) == pytest.approx(expected[2].mean())
    np.testing.assert_array_equal(confusion(true, predicted, 8), metrics.confusion_matrix(true, predicted))


def test_the_interval_resamples_conversations_not_utterances():
    correct = np.repeat([0, 1] * 8, 100)
    low, high = interval(correct, np.repeat(range(16), 100))
    assert (low, high) == (0.25, 0.75)


def test_the_paired_test_matches_the_exact_sign_test():
    conversations = np.arange(6)
    assert paired_p_value(np.ones(6), conversations) == pytest.approx(2 / 64, abs=0.005)
    assert paired_p_value(np.array([1, -1] * 3), conversations) == 1
