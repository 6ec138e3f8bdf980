import math

import numpy as np
import pytest

from benchmarks import __main__ as command
from benchmarks import whole_run
from benchmarks.common import difference


@pytest.fixture
def bench(tmp_path, monkeypatch):
    """Runs a row whose answer is the given one, where the baseline's is 76.5."""
    monkeypatch.setattr(command, "REPORTS", tmp_path)
    # Both would outlast the test.
    monkeypatch.setattr(command, "use_threads", lambda _: None)
    monkeypatch.setattr(command.hardware, "flush_denormals", lambda: None)

    def run(answer):
        monkeypatch.setattr(whole_run, "measure", lambda: difference(np.array([answer]), np.array([76.5]), 0.3))
        command.main(["whole_run"])

    return run


@pytest.mark.parametrize("answer", [76.2, 76.5, 76.8])
def test_an_answer_within_the_tolerance_passes(bench, tmp_path, answer):
    bench(answer)
    assert "(0.3 is allowed)\n" in (tmp_path / "bench/whole_run.md").read_text()


@pytest.mark.parametrize("answer", [76.19, 76.81, math.nan])
def test_another_answer_fails_and_its_page_says_so(bench, tmp_path, answer):
    with pytest.raises(SystemExit, match="more than is allowed in: whole_run"):
        bench(answer)
    assert "fails the check" in (tmp_path / "bench/whole_run.md").read_text()
