"""The figures of the attention report."""

import textwrap

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, NullFormatter, StrMethodFormatter

from dialact.dialogue.text import plain
from pipeline.reporting.figures import BLUE, GREY, ORANGE, label, new_figure
from pipeline.reporting.results import Results

SHOWN_UTTERANCES = 20


def cost_figure(results: Results, costs: pd.DataFrame, reference: str) -> Figure:
    accuracy = pd.Series({name: 100 * results.correct(name).mean() for name in costs.index}).sort_values(
        ascending=False
    )
    figure = new_figure(11, 5)
    panels = figure.subplots(1, 2, sharey=True)
    titles = {"seconds": "Seconds to train", "speed": "Utterances predicted a second"}
    for axes, (column, title) in zip(panels, titles.items(), strict=True):
        # Names would overlap where the scores are close, so the points are numbered.
        for rank, (name, score) in enumerate(accuracy.items(), 1):
            point = (costs.loc[name, column], score)
            axes.scatter(*point, s=150, color=ORANGE if name == reference else BLUE, edgecolor="white")
            axes.text(*point, str(rank), color="white", fontsize=7, ha="center", va="center_baseline")
        axes.set_xscale("log")
        axes.xaxis.set(major_locator=LogLocator(subs=(1, 3)), minor_formatter=NullFormatter())
        axes.xaxis.set_major_formatter(StrMethodFormatter("{x:,.0f}"))
        axes.axhline(accuracy[reference], color=GREY, linewidth=0.7, zorder=0)
        label(axes, x=title, y="Test accuracy (%)" if axes is panels[0] else "")
    key = "\n".join(f"{rank:>2} {name}" for rank, name in enumerate(accuracy.index, 1))
    panels[1].text(1.03, 1, key, transform=panels[1].transAxes, va="top", family="monospace", linespacing=1.6)
    return figure


def looking_figure(results: Results, systems: list[str]) -> Figure:
    rows = results.rows().reset_index(drop=True)
    openings = rows.groupby("conversation").head(SHOWN_UTTERANCES)
    questions = openings["text"].str.contains("?", regex=False).groupby(openings["conversation"]).sum()
    shown = openings[openings["conversation"] == questions.idxmax()]
    figure = new_figure(5 + 1.2 * len(systems), 1.3 + 0.27 * len(shown))
    panels = figure.subplots(1, len(systems), sharey=True, squeeze=False)[0]
    for axes, name in zip(panels, systems, strict=True):
        weights = results.attention(name)[0, shown.index]
        image = axes.imshow(weights, cmap="Blues", vmin=0, vmax=1, aspect="auto")
        axes.set_xticks(range(weights.shape[1]))
        axes.tick_params(length=0, labelsize=8)
        axes.set_title(textwrap.fill(name.replace("_", " "), 12), fontsize=9)
    lines = [
        f"{row.speaker}: {textwrap.shorten(plain(row.text) or row.text, 52, placeholder='…')}  [{row.act}]"
        for row in shown.itertuples()
    ]
    panels[0].set_yticks(np.arange(len(shown)), [line.replace("$", r"\$") for line in lines])
    figure.supxlabel(f"Utterances back, in conversation {questions.idxmax()}", fontsize=10)
    figure.colorbar(image, ax=panels, shrink=0.5, label="Weight")
    return figure
