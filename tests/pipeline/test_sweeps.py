import pytest

from pipeline.reporting.sweeps import edges
from pipeline.study.design import SystemSpec
from pipeline.study.sweep import Sweep

RANDOM = {"schedule.learning_rate": {"low": 1e-4, "high": 1e-1, "log": True}, "units": {"low": 1, "high": 3}}


def test_a_grid_is_every_combination_however_its_keys_are_written():
    nested = Sweep(grid={"network": {"units": [8, 16], "cell": ["gru"]}, "run_length": [2]})
    dotted = Sweep(grid={"network.units": [8, 16], "network.cell": ["gru"], "run_length": [2]})
    expected = [{"network": {"units": units, "cell": "gru"}, "run_length": 2} for units in (8, 16)]
    assert nested.trials() == dotted.trials() == expected


def test_a_random_search_covers_its_ranges():
    trials = Sweep(random=RANDOM | {"cell": ["gru", "lstm"]}, draws=300).trials()
    rates = [trial["schedule"]["learning_rate"] for trial in trials]
    assert 1e-4 <= min(rates) < max(rates) <= 1e-1
    assert sum(rate < 1e-3 for rate in rates) == pytest.approx(100, abs=25)
    assert {trial["units"] for trial in trials} == {1, 2, 3}
    assert {trial["cell"] for trial in trials} == {"gru", "lstm"}


def test_the_seed_decides_the_draws_and_more_draws_keep_the_first():
    assert Sweep(random=RANDOM, draws=8).trials()[:4] == Sweep(random=RANDOM, draws=4).trials()
    assert Sweep(random=RANDOM, draws=4, seed=1).trials() != Sweep(random=RANDOM, draws=4).trials()


@pytest.mark.parametrize(
    ("search", "winner", "expected"),
    [
        ({"sweep": {"grid": {"a": [1, 3, 9]}}}, {"a": 3}, []),
        ({"sweep": {"grid": {"a": [3, 1, 9]}}}, {"a": 1}, ["`a` 1 is the lowest tried"]),
        ({"trials": [{"a": {"b": 1}}, {"a": {"b": 2}}]}, {"a": {"b": 2}}, ["`a.b` 2 is the highest tried"]),
        ({"sweep": {"grid": {"a": [0, 1], "b": [False, True], "c": [5]}}}, {"a": 0, "b": True, "c": 5}, []),
        ({"sweep": {"random": {"a": {"low": 0.0, "high": 1.0}}, "draws": 2}}, {"a": 0.8}, []),
        (
            {"sweep": {"random": {"a": {"low": 0.0, "high": 1.0}}, "draws": 2}},
            {"a": 0.95},
            ["`a` 0.95 is near the high end of its range"],
        ),
    ],
)
def test_a_winner_on_the_edge_is_named(search, winner, expected):
    assert list(edges(SystemSpec.model_validate({"model": "any", **search}), winner)) == expected
