"""Pieces of Markdown that every report uses."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tabulate import tabulate

from dialact.evaluation.resampling import RESAMPLES, interval, paired_p_value
from dialact.evaluation.scores import per_class
from pipeline.reporting.results import Results

ENOUGH_CONVERSATIONS = 8


def table(header: Sequence[str], rows: Iterable[Sequence[Any]], text_columns: int = 1) -> str:
    rows = list(rows)
    if not rows:
        return "There are none."
    alignment = ["left"] * text_columns + ["right"] * (len(header) - text_columns)
    return tabulate(rows, header, "pipe", disable_numparse=True, colalign=alignment)


def code(text: str) -> str:
    return "`" + " ".join(text.split()).replace("|", "\\|").replace("`", "'") + "`"


def named(results: Results, act: str) -> str:
    name = results.labels.acts[results.labels.codes.index(act)].name
    return code(act) if name == act else f"{code(act)} {name}"


def sizes(results: Results) -> str:
    counts = ", ".join(f"{len(results.rows(split)):,} {split}" for split in ("train", "validation", "test"))
    commonest = np.bincount(results.true()).max() / len(results.true())
    return f"Utterances: {counts}. The commonest test class is {100 * commonest:.2f}% of the test set."


def spread(values: Any) -> str:
    """The mean over seeds, and their standard deviation where there are several."""
    return f"{np.mean(values):.2f}" + (f" ± {np.std(values, ddof=1):.2f}" if len(values) > 1 else "")


def interval_of(values: NDArray[Any], results: Results, split: str = "test") -> str:
    """`values` is [seeds, utterances], and the interval is of its mean, in points."""
    low, high = interval(100 * values.mean(axis=0), results.conversations(split))
    return f"{low:.1f} to {high:.1f}"


def comparison(results: Results, better: str, worse: str) -> list[str]:
    """The gain in points, its interval, and the paired test's p."""
    gains = results.correct(better).mean(axis=0) - results.correct(worse).mean(axis=0)
    p = paired_p_value(gains, results.conversations())
    return [f"{100 * gains.mean():+.2f}", interval_of(gains[None], results), "< 0.001" if p < 0.001 else f"{p:.3f}"]


def method_note(results: Results) -> str:
    conversations = int(results.conversations().max()) + 1
    return (
        f"Intervals are 95% percentile intervals from {RESAMPLES:,} resamples of the "
        f"{conversations} test conversations. Tests are two-sided and paired: they swap the "
        "two systems within conversations. Macro-F1 is over the classes that occur in the test set."
    ) + " **So few conversations make the intervals too narrow.**" * (conversations < ENOUGH_CONVERSATIONS)


def scores_table(results: Results, systems: Iterable[str]) -> str:
    rows = []
    for system in systems:
        scores = results.scores(system)
        rows.append(
            [
                code(system),
                spread(scores["test_accuracy"]),
                interval_of(results.correct(system), results),
                spread(scores["test_macro_f1"]),
                spread(scores["validation_accuracy"]),
            ]
        )
    return table(["System", "Test accuracy", "95% interval", "Macro-F1", "Validation accuracy"], rows)


def class_scores(results: Results, system: str, split: str = "test") -> Any:
    """Precision, recall and F1 in points, averaged over seeds, commonest class first."""
    seeds = [per_class(results.true(split), row, results.labels) for row in results.predicted(system, split)]
    mean: Any = sum(seeds) / len(seeds)
    mean[["precision", "recall", "f1"]] *= 100
    return mean.sort_values("support", ascending=False, kind="stable")
