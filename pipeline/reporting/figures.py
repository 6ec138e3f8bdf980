"""The style of all figures, and those that several reports and the tracker share."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from dialact.dialogue import Integers, LabelSet

BLUE, ORANGE, GREY = "#0072B2", "#D55E00", "#777777"


def new_figure(width: float, height: float) -> Figure:
    return Figure(figsize=(width, height), dpi=110, layout="constrained")


def label(axes: Axes, title: str = "", x: str = "", y: str = "") -> None:
    axes.set_title(title, loc="left", fontsize=11)
    axes.set(xlabel=x, ylabel=y)
    axes.spines[["top", "right"]].set_visible(False)


def embed(figure: Figure, path: Path, description: str) -> str:
    """Save the figure beside the page, and return the Markdown that shows it."""
    figure.savefig(path, metadata={"Software": None})
    return f"![{description}]({path.name})"


def confusion_figure(counts: Integers, labels: LabelSet, title: str) -> Figure:
    support = counts.sum(axis=1)
    shown = [i for i in np.argsort(-support, kind="stable") if support[i] or counts[:, i].any()]
    shares = 100 * counts[np.ix_(shown, shown)] / np.maximum(support[shown], 1)[:, None]
    side = min(4 + 0.16 * len(shown), 24)
    figure = new_figure(side + 1, side)
    axes = figure.subplots()
    image = axes.imshow(shares, cmap="Blues", vmin=0, vmax=100)
    for row, column in np.argwhere(shares >= 10):
        share = shares[row, column]
        colour = "white" if share > 55 else "black"
        axes.text(column, row, f"{share:.0f}", ha="center", va="center", fontsize=6.5, color=colour)
    # Matplotlib would read a user's label between dollar signs as mathematics.
    codes = [code.replace("$", r"\$") for code in labels.decode(shown)]
    axes.set_xticks(range(len(shown)), codes, rotation=90, fontsize=8)
    axes.set_yticks(range(len(shown)), codes, fontsize=8)
    label(axes, title, "Predicted class", "True class, commonest first")
    figure.colorbar(image, shrink=0.5, label="% of the true class")
    return figure
