"""`make` from nothing, in a fresh clone, beside the committed report or the same at the commit named by BASELINE."""

import json
import os
from pathlib import Path

import numpy as np

from benchmarks.common import difference, run, scratch_folder
from pipeline.reporting import markdown as md
from pipeline.study.params import load_params

SCORES = [(system, split) for split in ("validation", "test") for system in ("nc_avg3", "wc_avg3")]
TOLERANCE = 0.3


def reported(checkout: Path) -> list[float]:
    """The accuracies, in the order of `SCORES`."""
    metrics = json.loads((checkout / "reports/paper/metrics.json").read_text())
    return [metrics[system][f"{split}_accuracy"] for system, split in SCORES]


def build(commit: str, folder: Path) -> tuple[str, list[float]]:
    """Its minutes, and its accuracies."""
    clone = folder / "clone"
    run(["git", "clone", "--quiet", Path.cwd(), clone], Path.cwd())
    run(["git", "checkout", "--quiet", commit], clone)
    # The clone looks for the corpus where this checkout does.
    for searched in map(Path, load_params().download.search):
        if searched.is_dir() and not (link := Path(os.path.normpath(clone / searched))).exists():
            link.parent.mkdir(parents=True, exist_ok=True)
            link.symlink_to(searched.resolve())
    run(["make", ".venv/pipeline.stamp"], clone)
    minutes = run(["make"], clone).seconds / 60
    return f"{minutes:.1f}", reported(clone)


def measure() -> str:
    results = {}
    for commit in filter(None, ["HEAD", os.environ.get("BASELINE")]):
        with scratch_folder() as folder:
            results[md.code(commit)] = build(commit, folder)
    if len(results) == 1:
        results["[The committed report](../paper/README.md)"] = "–", reported(Path.cwd())
    rows = [[name, minutes, *map("{:.2f}".format, scores)] for name, (minutes, scores) in results.items()]
    # The test set is reported, and decides nothing.
    validation = [split == "validation" for _, split in SCORES]
    ours, theirs = (np.array(scores)[validation] for _, scores in results.values())
    same = difference(ours, theirs, TOLERANCE)
    header = ["Run", "Minutes", *(f"`{system}`, {split}" for system, split in SCORES)]
    return f"""# `all` from nothing

`make` runs in a fresh clone, and is timed once its `.venv` is installed. Accuracies are in %, as means over the
seeds. The largest difference between the two rows on validation is {same}.

{md.table(header, rows)}"""
