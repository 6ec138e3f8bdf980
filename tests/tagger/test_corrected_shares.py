import json
from pathlib import Path

import numpy as np
import pytest

from dialact.findings.corrected import corrected_shares
from dialact.findings.intervals import resampled

HEADER = "speaker,text,act,model_act,reviewed,queue\n"
# Of 40 sampled rows, half of the model's questions are statements. The uncertain rows must not count as a sample.
ROWS = {
    "A,x,qy,qy,yes,random": 10,
    "A,x,sd,qy,yes,random": 10,
    "A,x,sd,sd,yes,random": 20,
    "A,x,qy,sd,yes,uncertain": 30,
    "A,x,qy,qy,,random": 5,
    "A,x,qy,qy,,": 75,
    "A,x,sd,sd,,": 50,
}
TABLE = HEADER + "".join(f"{row}\n" * count for row, count in ROWS.items())


def biased_model(rng, size=3000):
    true = rng.choice(4, size, p=[0.6, 0.3, 0.09, 0.01])
    return np.where(rng.random(size) < 0.2, 1, true), true


def test_it_is_the_prediction_powered_mean_with_the_best_weight():
    rng = np.random.default_rng(0)
    predicted, true = biased_model(rng)
    sample = rng.permutation(len(true)) < 400
    for act, share in enumerate(corrected_shares(predicted, true, sample, 4).share):
        guess, y = (predicted == act) * 1.0, (true == act)[sample] * 1.0
        weight = np.cov(guess[sample], y)[0, 1] / guess[sample].var(ddof=1)
        assert share == pytest.approx(weight * guess.mean() + np.mean(y - weight * guess[sample]))


def test_intervals_cover_the_truth_where_the_model_is_far_off():
    rng = np.random.default_rng(1)
    predicted, true = biased_model(rng)
    truth = np.bincount(true) / len(true)
    draws = [corrected_shares(predicted, true, rng.permutation(len(true)) < 200, 4) for _ in range(400)]
    _, low, high = np.array(draws).transpose(1, 0, 2)
    assert ((low <= truth) & (truth <= high)).mean(axis=0).min() >= 0.92
    assert (high[:, 1] < np.mean(predicted == 1)).all()


def test_intervals_cover_a_rare_act_whose_few_rows_the_sample_may_miss():
    predicted, true = np.zeros((2, 2000), dtype=np.int64)
    predicted[:5] = true[4:7] = 1
    rng = np.random.default_rng(3)
    draws = [corrected_shares(predicted, true, rng.permutation(2000) < 200, 2) for _ in range(400)]
    _, low, high = np.array(draws)[:, :, 1].T
    assert np.mean((low <= true.mean()) & (true.mean() <= high)) >= 0.95


def test_reviewing_everything_leaves_no_doubt():
    predicted, true = biased_model(np.random.default_rng(2))
    for figure in corrected_shares(predicted, true, np.ones(len(true), dtype=bool), 4):
        assert figure == pytest.approx(np.bincount(true) / len(true), abs=1e-5)


def test_the_command_uses_the_reviewed_random_rows_alone(run):
    result = json.loads(run("summary", "--format", "json", stdin=TABLE.encode()).out)
    shares = {row["act"]: (row["model_share"], row["share"], row["sampled"]) for row in result["corrected"]}
    assert shares == {"sd": (0.5, 0.75, 40), "qy": (0.5, 0.25, 40)}
    assert [row["share"] for row in result["corrected_by"]] == [0.75, 0.25]
    assert "Shares corrected" in run("summary", stdin=TABLE.encode()).out


def test_each_file_weighs_by_its_rows_and_not_by_its_sample(run):
    Path("a.csv").write_text(HEADER + "A,x,qy,sd,yes,random\n" * 90 + "A,x,sd,sd,,\n" * 10)
    Path("b.csv").write_text(HEADER + "A,x,sd,sd,yes,random\n" * 10 + "A,x,sd,sd,,\n" * 90)
    result = json.loads(run("summary", "a.csv", "b.csv", "--format", "json").out)
    assert [row["share"] for row in result["corrected"]] == [0.5, 0.5]
    Path("b.csv").write_text(HEADER + "A,x,sd,sd,,\n")
    assert "sample in every input file" in " ".join(run("summary", "a.csv", "b.csv").out.split())


@pytest.mark.parametrize("table", [TABLE.replace("random", "uncertain"), "speaker,text\nA,Is it far?\n"])
def test_without_a_sample_the_shares_are_said_to_be_the_models(run, table):
    result = json.loads(run("summary", "--format", "json", stdin=table.encode()).out)
    assert result["corrected"] == [] and result["notes"][0]["note"].startswith("The shares are the model's")


def test_rates_are_less_sure_where_conversations_differ():
    conversations, ones = np.repeat(np.arange(20), 50), np.ones((1000, 1))
    alike, unlike = (
        np.ptp(resampled(hits[:, None] * 1.0, ones, conversations)) for hits in (np.arange(1000) % 2, conversations % 2)
    )
    assert alike == pytest.approx(2 * 1.96 * (0.25 / 1000) ** 0.5, rel=0.01)
    assert unlike == pytest.approx(2 * 1.96 * (0.25 / 20) ** 0.5, rel=0.15)
