"""The two models for any conversation side by side: on translations, and on English."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from dialact.settings import Settings
from dialact.tagging.language_names import language_name
from pipeline.artifacts import UTTERANCES
from pipeline.reporting import markdown as md
from pipeline.reporting import transfers
from pipeline.reporting.measurements import MeasurementsReport
from pipeline.reporting.results import Results

MODELS = ("multilingual", "general")

Title = Callable[[str], str]


class LanguagesReport(MeasurementsReport):
    class Config(Settings):
        # The English original of each translation.
        originals: dict[str, str]

    def figures(self, results: Results) -> dict[str, Any]:
        return {"corpora": len(results.study.transfers)}

    def page(self, results: Results, folder: Path) -> str:
        names, originals = results.study.transfers, self.config.originals
        tables = {name: pd.read_parquet(results.at("transfer", name).folder / UTTERANCES) for name in names}
        english = {name: table for name, table in tables.items() if len(transfers.scorable(table))}

        def title(corpus: str) -> str:
            block = results.params.corpora[corpus]
            talk = block.target.terms.title if block.target.terms else f"`{corpus}`, model-labelled"
            return f"{language_name(block.config.language)}: {talk}" if corpus in originals else talk

        return f"""# `multilingual` beside `general`

Both are as the package has them. [`multilingual`'s own report](../multilingual/README.md) has its scores in each language.

## The same act as in English

The % of held-out translated sentences that get the act of their English line. Each conversation is tagged whole in each language, and no label is used. With no option, the translation goes to `multilingual` and the English to `general`. Intervals are 95% and resample conversations. Two models also differ on one English line, as the last column shows.

{_parallel(tables, originals, title)}

## English

Mean over labels, against each corpus's own, in %. Of the larger corpora a sample of whole conversations is scored, so these are not the figures of `general`'s report.

{_english(english, title)}
"""


def _parallel(tables: transfers.Tables, originals: Mapping[str, str], title: Title) -> str:
    lines = []
    for name, original in originals.items():
        rows = tables[name].query("aligned").merge(tables[original], on=["conversation", "index"], suffixes=("", "/en"))
        ours, theirs = (f"{model}/plain/acts" for model in MODELS)
        pairs = [(ours, f"{ours}/en"), (ours, f"{theirs}/en"), (theirs, f"{theirs}/en"), (f"{ours}/en", f"{theirs}/en")]
        same = [(rows[one].str[0] == rows[other].str[0]).to_numpy() for one, other in pairs]
        lines.append([title(name), f"{len(rows):,}", *(transfers.share(flags, rows) for flags in same)])
    header = [
        "`multilingual` on both",
        "`multilingual`, and `general` on the English",
        "`general` on both",
        "The two models, on the English",
    ]
    return md.table(["Talk", "Sentences", *header], lines)


def _english(tables: transfers.Tables, title: Title) -> str:
    def scores(rows: pd.DataFrame) -> list[float]:
        rights = (transfers.is_right(rows, model, view) for view in ("plain", "asr") for model in MODELS)
        return [100 * transfers.mean_over_labels(right, rows)[0] for right in rights]

    found = {title(name): scores(transfers.scorable(table)) for name, table in tables.items()}
    found["**Mean**"] = np.mean(list(found.values()), axis=0).tolist()
    lines = [[name, f"{a:.1f}", f"{b:.1f}", f"{a - b:+.1f}", f"{c - d:+.1f}"] for name, (a, b, c, d) in found.items()]
    return md.table(["Corpus", *map(md.code, MODELS), "Difference", "With no punctuation"], lines)
