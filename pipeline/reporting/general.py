"""The report and model card of the model for any conversation. Every score comes from a bundle under ONNX Runtime."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from dialact.bundle.manifest import read_manifest
from dialact.evaluation.calibration import expected_calibration_error
from dialact.evaluation.counts import confusion
from dialact.schemes.general import GENERAL_LABELS
from dialact.settings import Settings
from pipeline.artifacts import UTTERANCES
from pipeline.reporting import bundle_card as card
from pipeline.reporting import findings, transfers
from pipeline.reporting import markdown as md
from pipeline.reporting.base import Report
from pipeline.reporting.figures import BLUE, GREY, confusion_figure, embed, label, new_figure
from pipeline.reporting.provenance import cost, made_by
from pipeline.reporting.results import Results

BUNDLE, HEADLINE, WRITTEN, KEPT_OUT = "general", "general_plain", "written", "kept_out"
KINDS_OF_LAST_LINE = ("interruption", "backchannel")


class GeneralReport(Report):
    Config = Settings

    def required_systems(self) -> list[str]:
        return [BUNDLE, HEADLINE]

    def headline(self, results: Results) -> str:
        return HEADLINE

    def page(self, results: Results, folder: Path) -> str:
        specs = results.study.transfers
        tables = {name: pd.read_parquet(results.at("transfer", name).folder / UTTERANCES) for name in specs}
        models = list(dict.fromkeys(model for spec in specs.values() for model in (*spec.bundles, *spec.beside)))
        human = {name: table for name, table in tables.items() if name not in (WRITTEN, KEPT_OUT) and "act" in table}
        manifest, size = (
            read_manifest(results.at("bundle", BUNDLE).folder),
            results.records[results.at("measure" if results.study.judges else "bundle", BUNDLE)]["notes"]["bytes"],
        )
        counts = confusion(results.true(), results.predicted(HEADLINE)[0], len(results.labels))

        def title(corpus: str) -> str:
            terms = results.params.corpora[corpus].target.terms
            return (terms.title if terms else corpus) + ", other channels" * corpus.endswith("_new_domains")

        return f"""# The `general` model

One tagger for English calls, meetings, typed chat and talk with assistants, in {len(manifest.labels)} [acts](../../docs/reference/coding-guide.md). It has {manifest.encoder["num_hidden_layers"]} layers of `{manifest.encoder_name.partition("@")[0]}` under a recurrent layer that reads the past, and takes {size / 1e6:.0f} MB. No act or link depends on a later utterance. Trained at commit `{manifest.commit[:12]}`, with one seed.

**Terms.** {manifest.licence}

{made_by(results)}

{findings.section(results, BUNDLE, title)}

## Acts against human labels

{embed(_comparison_figure(human, models, title), folder / "corpora.png", "Mean over labels on each corpus")}

No corpus has these acts, so each of its labels stands for the set of acts that it allows. *Allowed* is the % of test rows whose act is in that set. *Mean over labels* averages that over the corpus's labels with at least {transfers.FEWEST_ROWS} rows. Intervals are 95% and resample conversations. Utterances are as the corpus divides them. Where a Switchboard code may mean several acts, any of them counts for it. The sets differ in width, so compare models on one corpus, and not corpora.

{transfers.acts_table(human, models, title)}

{_unseen(results)}

## Acts against model labels

{_kept_out(tables.get(KEPT_OUT), models, title)}

The following are held-out conversations that a language model wrote and labelled, as it did much of the training data. They are cleaner than real talk, so expect less on yours.

{_written(tables.get(WRITTEN), models)}

{embed(confusion_figure(counts, results.labels, "Model-labelled test lines"), folder / "confusion.png", "Confusion matrix")}

{_conditions(results)}

{card.splitting(results, BUNDLE)}

## Who responds to what

Accuracy counts "none" as an answer; the other scores are of the links alone. The rule's questions are the rows with a question mark and those that the model takes for one. Figures are in %.

{transfers.links_table({name: table for name, table in tables.items() if "distance" in table}, BUNDLE, title)}

## Whether an utterance is finished

Each whole test utterance of two words or more is paired with itself cut off after a random word, both in lower case with no punctuation. Some cuts are whole sentences, so no method reaches 1. The rule is the share of such texts in the corpus's training split that are whole, given the last word.

{transfers.finished_table({name: tables[name] for name, spec in specs.items() if spec.finished}, title)}

## Training data

{_teacher(results)}{card.sources(results, BUNDLE)}

{_agreement(results, title)}

## What the run took

{cost(results)}
"""


def _comparison_figure(tables: transfers.Tables, models: list[str], title: Callable[[str], str]) -> Figure:
    figure = new_figure(7, 1.2 + 0.45 * len(tables))
    axes, scored = figure.subplots(), [transfers.scorable(table) for table in tables.values()]
    everywhere = [model for model in models if all(f"{model}/plain/acts" in rows for rows in scored)]
    for number, model in enumerate(everywhere):
        found = [transfers.mean_over_labels(transfers.is_right(rows, model, "plain"), rows) for rows in scored]
        mean, low, high = 100 * np.array(found).reshape(-1, 3).T
        places = np.arange(len(scored)) + 0.2 * number
        axes.hlines(places, low, high, GREY if number else BLUE)
        axes.plot(mean, places, "o", color=GREY if number else BLUE, label=model)
    axes.set_yticks(np.arange(len(scored)) + 0.1, [title(name) for name in tables])
    axes.invert_yaxis()
    figure.legend(frameon=False, loc="outside upper right", ncols=len(everywhere))
    label(axes, x="Mean over labels (%)")
    return figure


def _unseen(results: Results) -> str:
    sentences = [
        f"`{BUNDLE}` was trained on the training splits of the corpora under [Training data](#training-data), and its acts and links on no other."
    ]
    for name in results.study.bundles:
        if left_out := [
            source
            for source, rows in card.mix(results, BUNDLE).items()
            if rows and not card.mix(results, name).get(source)
        ]:
            epochs = [
                results.settings(results.study.bundles[each].system)["schedule"]["epochs"] for each in (name, BUNDLE)
            ]
            length = f", for {epochs[0]} epochs in place of {epochs[1]}" * (epochs[0] != epochs[1])
            sentences.append(f"`{name}` was trained without {', '.join(map(md.code, left_out))}{length}.")
    return " ".join(sentences)


def _teacher(results: Results) -> str:
    system = results.study.bundles[BUNDLE].system
    if not (teacher := results.study.systems[system].teacher):
        return ""
    settings = results.settings(system)
    taught, own = (
        100 * max(point["validation_accuracy"] for point in results.record(results.runs[name][0])["curves"])
        for name in (teacher, system)
    )
    return f"""A teacher, `{results.settings(teacher)["encoder"].partition("@")[0]}`, learned from the labelled sources first. Its prediction is {settings["teacher_weight"]:.0%} of a labelled row's target, and all of any other row's. On the validation talk that chose the checkpoint ({", ".join(map(md.code, settings["validation_sources"])) or "all of it"}), the teacher's act is allowed on {taught:.1f}% of rows, and `{BUNDLE}`'s on {own:.1f}%.

"""


def _kept_out(table: pd.DataFrame | None, models: list[str], title: Callable[[str], str]) -> str:
    if table is None:
        return ""
    parts = {str(name): rows for name, rows in table.groupby("source")}
    return f"""This is real talk from corpora that were kept out of all training and tuning.

{transfers.acts_table(parts, models, title)}"""


def _written(table: pd.DataFrame | None, models: list[str]) -> str:
    if table is None:
        return ""
    kind = table["conversation"].str.extract(rf"/({'|'.join(KINDS_OF_LAST_LINE)})-\d+$")[0]
    rows, models = table[kind.isna()], [model for model in models if f"{model}/plain/acts" in table]
    recalls = []
    for act in GENERAL_LABELS.codes:
        if len(its := rows[rows["act"] == act]):
            cells = [
                f"{100 * transfers.is_right(its, model, view).mean():.1f}"
                for model in models
                for view in ("plain", "asr")
            ]
            recalls.append([md.code(act), len(its), *cells])
    header = [f"`{model}`{view}" for model in models for view in ("", ", no punctuation")]

    last = table.assign(kind=kind).dropna(subset="kind").groupby("conversation").tail(1)
    backchannels = {act.code for act in GENERAL_LABELS.acts if act.group == "backchannel"}
    last = last.assign(
        right=last[f"{BUNDLE}/asr/acts"].map(lambda acts: acts[0] in backchannels) == (last["kind"] == "backchannel")
    )
    kinds = [
        [f"{name.capitalize()}s", len(its), transfers.share(its["right"].to_numpy(), its)]
        for name, its in last.groupby("kind")
    ]
    return f"""{transfers.acts_table({"Written": rows}, models, str)}

Recall of each act, in %:

{md.table(["Act", "Rows", *header], recalls)}

A short reply to another speaker's statement is a backchannel if `act_group` says so, and otherwise an interruption:

{md.table(["Replies", "Rows", "Told apart (%)"], kinds)}"""


def _conditions(results: Results) -> str:
    rows = [
        [
            probe.view,
            f"{probe.word_error_rate:.0%}",
            f"{100 * results.correct(name).mean():.1f}",
            f"{100 * expected_calibration_error(results.probabilities(name)[0], results.true()):.1f}",
        ]
        for name, probe in results.study.probes.items()
        if probe.of == BUNDLE
    ]
    return f"""On the {len(results.true()):,} test lines that have one act, short replies included, with simulated recogniser errors. The calibration error is the mean gap between confidence and accuracy, in points.

{md.table(["Text", "Word error rate", "Accuracy", "Calibration error"], rows)}"""


def _agreement(results: Results, title: Callable[[str], str]) -> str:
    notes = {
        title(name): results.records[results.at("transfer", name)]["notes"]
        for name, spec in results.study.transfers.items()
        if spec.model_labels
    }
    if not notes:
        return ""
    counts = pd.DataFrame(notes).T
    counts.loc["All"] = counts.sum()
    rows = [
        [name, row.labelled, row.comparable, f"{100 * row.agreeing / row.comparable:.0f}"]
        for name, row in counts.iterrows()
    ]
    return f"""The model labels were checked on validation rows that were labelled without sight of the human labels. A row is comparable if its human label says which acts it allows.

{md.table(["Corpus", "Rows", "Comparable", "The human label allows ours (%)"], rows)}"""
