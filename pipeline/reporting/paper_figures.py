"""The paper's figure 2, and confidence with and without context."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from dialact.dialogue import Floats, Integers
from dialact.dialogue.windows import conversation_spans
from pipeline.reporting.figures import BLUE, ORANGE, label, new_figure
from pipeline.reporting.markdown import counted
from pipeline.reporting.results import Results

UTTERANCES_SHOWN = 30
CLASSES_SHOWN = 8


def figure_2(results: Results, with_context: str, no_context: str, attentive: str) -> Figure:
    true = results.true()
    rows, classes = _varied_stretch(true, results.conversations())
    panels = {
        "Ground truth": np.eye(len(results.labels))[true],
        "With context": results.probabilities(with_context)[0],
        "No context": results.probabilities(no_context)[0],
    }
    figure = new_figure(10, 10)
    layout: Any = [[name] * 2 for name in panels] + [["b", "b"], ["c", "d"]]
    axes = figure.subplot_mosaic(layout, height_ratios=[1, 1, 1, 0.8, 1.4])
    for name, probabilities in panels.items():
        image = axes[name].imshow(probabilities[np.ix_(rows, classes)].T, "Blues", vmin=0, vmax=1, aspect="auto")
        axes[name].set_yticks(range(len(classes)), results.labels.decode(classes), fontsize=9)
        axes[name].set_xticks([])
        label(axes[name], "(a) Prediction confidence" if name == "Ground truth" else "", y=name)

    attention = results.attention(attentive)
    places = [f"$a_{{{back}}}$" for back in range(attention.shape[-1])]
    axes["b"].imshow(attention[0, rows].T, "Blues", vmin=0, vmax=1, aspect="auto")
    axes["b"].set_yticks(range(len(places)), places)
    label(axes["b"], "(b) Attention weights", f"{len(rows)} consecutive test utterances", "Utterances back")
    figure.colorbar(image, ax=[axes[name] for name in [*panels, "b"]], shrink=0.4, label="Probability or weight")

    means = attention.mean(axis=1)
    _weights(axes["c"], means[:1], places, "(c) Mean weight, first seed")
    _weights(axes["d"], means, places, f"(d) Mean and range over {counted(len(means), 'seed')}")
    return figure


def confidence_figure(results: Results, with_context: str, no_context: str) -> Figure:
    figure = new_figure(10, 3.4)
    panels = figure.subplots(1, 2)
    for axes, right in zip(panels, (True, False), strict=True):
        for system, name, colour in ((no_context, "No context", ORANGE), (with_context, "With context", BLUE)):
            chosen = results.probabilities(system).max(axis=-1)[results.correct(system) == right]
            shares = np.full(len(chosen), 100 / max(1, len(chosen)))
            axes.hist(chosen, 20, (0, 1), weights=shares, histtype="step", linewidth=2, color=colour, label=name)
        title = "Right predictions" if right else "Wrong predictions"
        label(axes, title, "Probability of the predicted class", "% of them")
    panels[0].legend(frameon=False, loc="upper left")
    return figure


def _varied_stretch(true: Integers, conversations: Integers) -> tuple[Integers, Integers]:
    """The stretch with the most kinds of the common acts. Predictions play no part in the choice."""
    common = np.argsort(-np.bincount(true), kind="stable")[:CLASSES_SHOWN]
    stretches = [
        np.arange(start, min(start + UTTERANCES_SHOWN, span.stop))
        for span in conversation_spans(conversations)
        for start in span[: max(1, len(span) - UTTERANCES_SHOWN + 1)]
    ]
    rows = max(stretches, key=lambda rows: np.isin(true[rows], common).sum() + np.isin(common, true[rows]).sum())
    return rows, common


def _weights(axes: Axes, means: Floats, places: list[str], title: str) -> None:
    mean = means.mean(axis=0)
    extent = np.abs([means.min(axis=0) - mean, means.max(axis=0) - mean]) if len(means) > 1 else None
    axes.bar_label(axes.bar(places, mean, yerr=extent, color=BLUE, capsize=4), fmt="%.2f", padding=2)
    axes.set_ylim(0, 1.08)
    label(axes, title, "Utterances back", "Weight")
