import os
import signal

import pytest
import torch
from torch import nn

from dialact.errors import DialactError
from dialact.run import Run
from dialact.training.fit import fit
from dialact.training.task import Schedule, Task

SCHEDULE = Schedule(epochs=3, learning_rate=0.1, checks_per_epoch=2, patience=2)


class KilledError(Exception):
    pass


class Regression(Task):
    """Twelve steps, with dropout and shuffling so that every source of chance is in play."""

    def __init__(self, killed_at=None, scores=None):
        torch.manual_seed(0)
        self.module = nn.Sequential(nn.Linear(3, 8), nn.Dropout(0.3), nn.Linear(8, 1))
        self.inputs = torch.randn(16, 3)
        self.killed_at, self.scores, self.steps, self.snapshots = killed_at, scores, 0, []

    def plan_epoch(self, rng):
        return list(rng.permutation(16).reshape(4, 4))

    def collate(self, plan):
        return self.inputs[plan]

    def loss(self, batch):
        if self.steps == self.killed_at:
            raise KilledError
        self.steps += 1
        return (self.module(batch)[:, 0] - batch.sum(dim=1)).square().mean()

    def validate(self):
        self.snapshots.append(self.weights())
        error = (self.module(self.inputs)[:, 0] - self.inputs.sum(dim=1)).square().mean().item()
        return {"accuracy": self.scores.pop(0) if self.scores else -error}

    def weights(self):
        return nn.utils.parameters_to_vector(self.module.parameters()).tolist()


def learned(task, **run):
    run = Run(**run)
    fit(task, SCHEDULE, run)
    return task.weights(), run.curves


def test_the_seed_decides_the_result():
    assert learned(Regression(), seed=1) == learned(Regression(), seed=1) != learned(Regression(), seed=2)


@pytest.mark.parametrize("killed_at", [1, 3, 4, 7])
def test_a_resumed_run_equals_an_undisturbed_one(tmp_path, killed_at):
    undisturbed = Regression()
    expected = learned(undisturbed)
    with pytest.raises(KilledError):
        learned(Regression(killed_at), checkpoints=tmp_path)
    resumed = Regression()
    assert learned(resumed, checkpoints=tmp_path) == expected
    assert resumed.steps == undisturbed.steps - killed_at // 2 * 2


@pytest.mark.parametrize(("scores", "checks", "best"), [([1, 3, 2, 3, 9, 9], 4, 1), ([1, 2, 3, 4, 5, 6], 6, 5)])
def test_the_best_check_is_kept_and_a_finished_run_trains_no_further(tmp_path, scores, checks, best):
    task = Regression(scores=scores)
    weights, curves = learned(task, checkpoints=tmp_path)
    assert len(curves) == checks
    assert weights == task.snapshots[best]
    assert learned(Regression(killed_at=0), checkpoints=tmp_path) == (weights, curves)


def test_half_a_checkpoint_is_not_resumed_from(tmp_path):
    with pytest.raises(KilledError):
        learned(Regression(killed_at=5), checkpoints=tmp_path)
    (checkpoint,) = tmp_path.iterdir()
    os.truncate(checkpoint, checkpoint.stat().st_size // 2)
    assert learned(Regression(), checkpoints=tmp_path) == learned(Regression())


def test_a_terminated_run_does_not_exit_as_a_success():
    class Terminated(Regression):
        def loss(self, batch):
            signal.raise_signal(signal.SIGTERM)
            return super().loss(batch)

    before = signal.getsignal(signal.SIGTERM)
    with pytest.raises(SystemExit, match="143"):
        learned(Terminated())
    signal.signal(signal.SIGTERM, before)


def test_divergence_names_the_remedy():
    task = Regression()
    task.inputs[0, 0] = torch.nan
    with pytest.raises(DialactError, match="Lower `learning_rate`"):
        learned(task)
