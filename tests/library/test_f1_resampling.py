import numpy as np
import pytest
from sklearn.metrics import f1_score

from dialact.evaluation.f1_resampling import f1_interval, f1_p_value, tally
from dialact.evaluation.scores import log_loss

CONVERSATIONS = np.repeat(np.arange(20), 30)
TRUE = np.random.default_rng(0).integers(4, size=len(CONVERSATIONS))


def guesses(share_right, seed):
    rng = np.random.default_rng(seed)
    return np.where(rng.random(len(TRUE)) < share_right, TRUE, rng.integers(4, size=len(TRUE)))


def tallied(*seeds):
    return tally(TRUE, np.array(seeds), CONVERSATIONS, 5)


def test_the_interval_is_that_of_a_plain_bootstrap():
    predicted, rng = guesses(0.6, 1), np.random.default_rng(5)
    draws = [np.arange(600).reshape(20, 30)[rng.integers(20, size=20)].ravel() for _ in range(400)]
    scores = [f1_score(TRUE[rows], predicted[rows], average="macro") for rows in draws]
    assert f1_interval(tallied(predicted)) == pytest.approx(np.percentile(scores, [2.5, 97.5]), abs=0.008)


def test_a_system_does_not_differ_from_itself_whatever_its_seeds():
    once, twice = tallied(guesses(0.6, 1)), tallied(guesses(0.6, 1), guesses(0.6, 1))
    assert f1_interval(once, twice) == (0, 0)
    assert f1_p_value(once, twice) == 1


def test_a_real_gain_is_found_and_chance_is_not():
    better, worse = tallied(guesses(0.8, 1)), tallied(guesses(0.5, 2))
    assert f1_interval(better, worse)[0] > 0
    assert f1_p_value(better, worse) == f1_p_value(worse, better) < 0.001
    assert f1_p_value(worse, tallied(guesses(0.5, 3))) > 0.05


def test_log_loss_sums_the_allowed_values_and_skips_unlabelled_rows():
    probabilities = np.array([[0.5, 0.25, 0.25], [0.1, 0.1, 0.8]])
    assert log_loss(np.array([1, -1]), probabilities) == pytest.approx(np.log(4))
    assert log_loss(np.array([[False, True, True], [False] * 3]), probabilities) == pytest.approx(np.log(2))
