"""The report and model card of the model for other languages. Every score comes from a bundle under ONNX Runtime."""

from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from dialact.bundle.manifest import read_manifest
from dialact.settings import Settings
from dialact.training.judging.scores import LISTS
from dialact.training.judging.stretches import load_stretches
from pipeline.artifacts import UTTERANCES
from pipeline.reporting import bundle_card as card
from pipeline.reporting import findings, transfers
from pipeline.reporting import markdown as md
from pipeline.reporting.base import Report
from pipeline.reporting.figures import BLUE, GREY, embed, label, new_figure
from pipeline.reporting.provenance import cost, made_by
from pipeline.reporting.results import Results

BUNDLE, HEADLINE, ENGLISH_MODEL, LANGUAGES = "multilingual", "multilingual_plain", "general", "languages"
MODELS = (BUNDLE, ENGLISH_MODEL)

Title = Callable[[str], str]


class MultilingualReport(Report):
    class Config(Settings):
        # Each language's corpora.
        languages: dict[str, list[str]]
        # The English original of each translation.
        originals: dict[str, str]

    def required_systems(self) -> list[str]:
        return [BUNDLE, HEADLINE]

    def headline(self, results: Results) -> str:
        return HEADLINE

    def page(self, results: Results, folder: Path) -> str:
        config, manifest = self.config, read_manifest(results.at("bundle", BUNDLE).folder)
        size = results.records[results.at("measure", BUNDLE)]["notes"]["bytes"]
        tables = {
            name: pd.read_parquet(results.at("transfer", name).folder / UTTERANCES) for name in results.study.transfers
        }
        language_of = {corpus: language for language, corpora in config.languages.items() for corpus in corpora}
        pooled = tables.pop(LANGUAGES)
        ours = {name: rows for name in language_of if len(rows := pooled[pooled["source"] == name])}
        labelled = {name: table for name, table in tables.items() if len(transfers.scorable(table))}
        only_written = [name for name, corpora in config.languages.items() if all(map(_is_written, corpora))]

        def title(corpus: str) -> str:
            terms = results.params.corpora[corpus].target.terms
            talk = (
                "model-written"
                if _is_written(corpus)
                else terms.title
                if terms
                else "PriMock57 and other IRC channels, model-labelled"
            )
            return f"{language_of[corpus]}: {talk}" if corpus in language_of else talk

        return f"""# The `multilingual` model

One tagger and one judge for English, {", ".join(config.languages)}, with the [acts](../../docs/reference/coding-guide.md), links, splitting and findings of [`general`](../general/README.md). It has the {manifest.encoder["num_hidden_layers"]} layers of `{manifest.encoder_name.partition("@")[0]}` and {manifest.encoder["vocab_size"]:,} of its word pieces, and takes {size / 1e6:.1f} MB. No act or link depends on a later utterance. Trained at commit `{manifest.commit[:12]}`, with one seed.

**{", ".join(only_written)} were tested only on model-written talk**, which is cleaner than real talk. Speech was tested only as model-written text without punctuation, and as translated meetings. Check a sample of your own talk with `dialact evaluate`.

**Terms.** {manifest.licence}

{made_by(results)}

## Acts in each language

{embed(_figure(ours, title), folder / "languages.png", "Acts that agree with the model labels, in each language")}

These test rows are **model-labelled**, and come from the same sources as some of the training talk. *Allowed* is the % of rows whose act the label allows. *Mean over labels* averages that over the labels with at least {transfers.FEWEST_ROWS} rows. Intervals are 95% and resample conversations. Half of the model-written rows are speech, with no punctuation to begin with. `general` reads only English, and shows what a wrong model costs.

{transfers.acts_table(ours, MODELS, title)}

Against human labels, each of which allows a set of acts:

{transfers.acts_table({name: table for name, table in labelled.items() if name in language_of}, MODELS, title)}

## The same act as in English

The % of held-out translated sentences that get the act of their English line. Each conversation is tagged whole in each language, and no label is used. Two models also differ on one English line, as the last column shows.

{_parallel(tables, config.originals, title)}

## English

Mean over labels, against each corpus's own, in %. Of the larger corpora a sample of whole conversations is scored, so these are not the figures of `general`'s report.

{_english({name: table for name, table in labelled.items() if name not in language_of}, title)}

## Findings

Precision and recall in %, on model-labelled test talk. The English is the test set of [`general`](../general/README.md#findings), and the German BConTrasT has its English's labels. The manifest has the figures for all the real talk together.

{_findings(results, language_of, title)}

## Links, splitting and `finished`

Links against the model labels, over all the languages but English, in %:

{transfers.links_table({"Other languages": pooled}, BUNDLE, str)}

{card.splitting(results, BUNDLE)} These turns are of all nine languages.

Each whole utterance is paired with itself cut off, both with no punctuation. Where the script has no spaces, a cut may fall after any letter, and the rule reads the last one.

{transfers.finished_table({"Other languages": pooled}, str)}

## Training data

A translation has its English's labels, on the sentences that correspond one to one.

{card.sources(results, BUNDLE)}

## What the run took

{cost(results)}
"""


def _is_written(corpus: str) -> bool:
    return corpus.startswith("written")


def _figure(tables: transfers.Tables, title: Title) -> Figure:
    figure = new_figure(7, 1.2 + 0.3 * len(tables))
    axes, scored = figure.subplots(), [transfers.scorable(table) for table in tables.values()]
    for model, colour in zip(MODELS, (BLUE, GREY), strict=True):
        shares = [100 * transfers.is_right(rows, model, "plain").mean() for rows in scored]
        axes.plot(shares, list(map(title, tables)), "o", color=colour, label=model)
    axes.invert_yaxis()
    axes.set_xlim(0, 100)
    figure.legend(frameon=False, loc="outside upper right", ncols=len(MODELS))
    label(axes, x="Acts that the model label allows (%)")
    return figure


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


def _findings(results: Results, language_of: Mapping[str, str], title: Title) -> str:
    true, said = (load_stretches(results.at(step, BUNDLE).folder)["test"] for step in ("stretches", "measure"))
    pairs = findings.paired(true, said)
    groups = {"English": {stretch.corpus for stretch in true} - {*language_of}}
    groups |= {title(name): {name} for name in language_of if not _is_written(name)}
    groups["The eight languages, model-written"] = set(filter(_is_written, language_of))
    lines = [
        [findings.TITLES[name], group, *cells]
        for name, belongs in LISTS.items()
        for group, corpora in groups.items()
        if (cells := findings.cells_of([pair for pair in pairs if pair[0].corpus in corpora], belongs))
    ]
    return md.table(["List", "Talk", "True cases", "Precision", "Recall"], lines, text_columns=2)
