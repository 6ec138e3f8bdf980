"""Tables of a bundle's answers on other corpora, as the `transfer` stages saved them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from sklearn.metrics import roc_auc_score

from dialact.evaluation.links import link_scores
from dialact.evaluation.resampling import interval
from pipeline.reporting import markdown as md

RESAMPLES = 1000
# A label with fewer rows would make the mean over labels a matter of chance.
FEWEST_ROWS = 10

Tables = Mapping[str, pd.DataFrame]


def is_right(rows: pd.DataFrame, model: str, view: str) -> NDArray[np.bool_]:
    pairs = zip(rows["allowed"], rows[f"{model}/{view}/acts"], strict=True)
    return np.array([not set(allowed).isdisjoint(acts) for allowed, acts in pairs])


def scorable(rows: pd.DataFrame) -> pd.DataFrame:
    return rows[rows["allowed"].map(len) > 0]


def share(values: NDArray[Any], rows: pd.DataFrame) -> str:
    return _with_interval(values.mean(), *interval(values, pd.factorize(rows["conversation"])[0]))


def mean_over_labels(right: NDArray[np.bool_], rows: pd.DataFrame) -> tuple[float, float, float]:
    """With its interval."""
    common = (rows.groupby("act")["act"].transform("size") >= FEWEST_ROWS).to_numpy()
    groups = rows.assign(right=right)[common].groupby(["conversation", "act"])["right"]
    hits, sizes = (counts.unstack(fill_value=0).to_numpy() for counts in (groups.sum(), groups.size()))
    draws = np.random.default_rng(0).multinomial(len(hits), np.full(len(hits), 1 / len(hits)), RESAMPLES)
    with np.errstate(invalid="ignore"):
        low, high = np.percentile(np.nanmean((draws @ hits) / (draws @ sizes), axis=1), [2.5, 97.5])
    return float(np.mean(hits.sum(axis=0) / sizes.sum(axis=0))), low, high


def acts_table(tables: Tables, models: Iterable[str], title: Callable[[str], str]) -> str:
    lines = []
    for corpus, table in tables.items():
        rows = scorable(table)
        for number, model in enumerate(model for model in models if f"{model}/plain/acts" in rows):
            rights = [is_right(rows, model, view) for view in ("plain", "asr")]
            cells = [
                cell
                for right in rights
                for cell in (share(right, rows), _with_interval(*mean_over_labels(right, rows)))
            ]
            lines.append(["" if number else f"{title(corpus)} ({len(rows):,} rows)", md.code(model), *cells])
    header = ["Corpus", "Model", "Allowed", "Mean over labels", "Allowed, no punctuation", "Mean, no punctuation"]
    return md.table(header, lines, text_columns=2)


def links_table(tables: Tables, model: str, title: Callable[[str], str]) -> str:
    choosers = {
        md.code(model): f"{model}/plain/link",
        "The last utterance by someone else": "last_utterance",
        "The last question by someone else": "last_question",
    }
    lines = []
    for corpus, table in tables.items():
        rows = table.dropna(subset="distance")
        true = rows["distance"].to_numpy(np.int64)
        for number, (name, column) in enumerate(choosers.items()):
            found = rows[column].to_numpy()
            scores = link_scores(true, found)
            cells = [f"{100 * scores[key]:.1f}" for key in ("precision", "recall", "f1")]
            lines.append(["" if number else title(corpus), name, share(found == true, rows), *cells])
    return md.table(["Corpus", "Links by", "Accuracy", "Precision", "Recall", "F1"], lines, text_columns=2)


def finished_table(tables: Tables, title: Callable[[str], str]) -> str:
    lines = []
    for corpus, table in tables.items():
        rows = table.dropna(subset="finished/whole")
        true = np.repeat([1, 0], len(rows))
        areas = [roc_auc_score(true, [*rows[f"{by}/whole"], *rows[f"{by}/cut"]]) for by in ("finished", "rule")]
        lines.append([title(corpus), f"{len(rows):,}", *(f"{area:.3f}" for area in areas)])
    return md.table(["Corpus", "Pairs", "AUC of the model", "AUC of the rule on the last word"], lines)


def _with_interval(value: float, low: float, high: float) -> str:
    return f"{100 * value:.1f} ({100 * low:.1f}–{100 * high:.1f})"
