"""The report and model card of the model for other languages. Every score comes from a bundle under ONNX Runtime."""

from collections.abc import Callable, Mapping
from pathlib import Path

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

BUNDLE, HEADLINE, LANGUAGES = "multilingual", "multilingual_plain", "languages"

Title = Callable[[str], str]


class MultilingualReport(Report):
    class Config(Settings):
        # Each language's corpora.
        languages: dict[str, list[str]]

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
        only_written = [name for name, corpora in config.languages.items() if all(map(_is_written, corpora))]

        def title(corpus: str) -> str:
            terms = results.params.corpora[corpus].target.terms
            return f"{language_of[corpus]}: {terms.title if terms and not _is_written(corpus) else 'model-written'}"

        return f"""# The `multilingual` model

One tagger and one judge for English, {", ".join(config.languages)}, with the [acts](../../docs/reference/coding-guide.md), links, splitting and findings of [`general`](../general/README.md). It has the {manifest.encoder["num_hidden_layers"]} layers of `{manifest.encoder_name.partition("@")[0]}` and {manifest.encoder["vocab_size"]:,} of its word pieces, and takes {size / 1e6:.1f} MB. No act or link depends on a later utterance. Trained at commit `{manifest.commit[:12]}`, with one seed.

**{", ".join(only_written)} have been scored against labels only on model-written talk**, which is cleaner than real talk. Speech was tested only as model-written text without punctuation. Check a sample of your own talk with `dialact evaluate`.

**Terms.** {manifest.licence}

{made_by(results)}

## Acts in each language

{embed(_figure(ours, title), folder / "languages.png", "Acts that agree with the model labels, in each language")}

These test rows are **model-labelled**, and come from the same sources as some of the training talk. *Allowed* is the % of rows whose act the label allows. *Mean over labels* averages that over the labels with at least {transfers.FEWEST_ROWS} rows. Intervals are 95% and resample conversations. Half of the model-written rows are speech, with no punctuation to begin with.

{transfers.acts_table(ours, [BUNDLE], title)}

Against human labels, each of which allows a set of acts:

{transfers.acts_table(tables, [BUNDLE], title)}

[Another report](../languages/README.md) says how often a translation gets the act of its English line, and compares the two models on English.

## Findings

Precision and recall in %, on model-labelled test talk. The English is the test set of [`general`](../general/README.md#findings), and the German BConTrasT has its English's labels. The manifest, and so each summary, has the figures for the real talk that is not English. A list with no such case is shown as not measured.

{_findings(results, language_of, title)}

## Links, splitting and `finished`

Links against the model labels, over all the languages but English, in %:

{transfers.links_table({"Other languages": pooled}, BUNDLE, str)}

The test talk of all nine languages counts together for splitting. {card.splitting(results, BUNDLE)}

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
    for view, name, colour in (("asr", "No punctuation", GREY), ("plain", "As written", BLUE)):
        shares = [100 * transfers.is_right(rows, BUNDLE, view).mean() for rows in scored]
        axes.plot(shares, list(map(title, tables)), "o", color=colour, label=name)
    axes.invert_yaxis()
    axes.set_xlim(right=100)
    figure.legend(frameon=False, loc="outside upper right", ncols=2)
    label(axes, x="Acts that the model label allows (%)")
    return figure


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
