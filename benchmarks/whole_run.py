"""`make` from nothing, in fresh clones of this commit and of an earlier one."""

import json
import os
from pathlib import Path

import numpy as np

from benchmarks.common import difference, run, scratch_folder
from pipeline.reporting import markdown as md
from pipeline.study.params import load_params

# The last commit before the pipeline was tuned for speed.
BASELINE = os.environ.get("BASELINE", "3cb5bb6cc34f")
SCORES = [(system, split) for split in ("validation", "test") for system in ("nc_avg3", "wc_avg3")]
TOLERANCE = 0.3


def build(commit: str, folder: Path) -> tuple[float, list[float]]:
    """Its minutes, and its accuracies in the order of `SCORES`."""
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
    metrics = json.loads((clone / "reports/paper/metrics.json").read_text())
    return minutes, [metrics[system][f"{split}_accuracy"] for system, split in SCORES]


def measure() -> str:
    results = {}
    for commit in ("HEAD", BASELINE):
        with scratch_folder() as folder:
            results[commit] = build(commit, folder)
    rows = [
        [md.code(name), f"{minutes:.1f}", *map("{:.2f}".format, scores)] for name, (minutes, scores) in results.items()
    ]
    # The test set is reported, and decides nothing.
    validation = [split == "validation" for _, split in SCORES]
    ours, theirs = (np.array(scores)[validation] for _, scores in results.values())
    same = difference(ours, theirs, TOLERANCE)
    header = ["Commit", "Minutes", *(f"`{system}`, {split}" for system, split in SCORES)]
    return f"""# `all` from nothing

Each commit runs `make` in a fresh clone, timed once its `.venv` is installed. Accuracies are in %, as means over the
seeds. The largest difference between the two commits on validation is {same}.

{md.table(header, rows)}"""
