"""The model card of `switchboard`. Every score in it comes from that bundle under ONNX Runtime."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from dialact.bundle.manifest import read_manifest
from dialact.dialogue.conditions import STAND_INS
from dialact.dialogue.text import plain
from dialact.evaluation.calibration import BINS, expected_calibration_error, reliability
from dialact.evaluation.counts import confusion
from dialact.evaluation.resampling import interval
from dialact.evaluation.scores import macro_f1, per_class
from pipeline.reporting import markdown as md
from pipeline.reporting.figures import BLUE, GREY, ORANGE, embed, label, new_figure
from pipeline.reporting.provenance import made_by
from pipeline.reporting.results import Results

HEADLINE, ASR = "plain", "asr"
CONDITIONS = [HEADLINE, ASR, "tidy", "no_speakers", "many_speakers"]
VIEWS = {
    "raw": "With the corpus's markup",
    "plain": "No markup, punctuation kept",
    "asr": "Lower case, no punctuation",
    "tidy": 'No fillers or restarts, "Yes." for "Yeah,"',
    "typed": "No closing mark",
}
SPEAKERS = {
    "known": "",
    "none": "; no speaker known",
    "many": f"; each caller's part shared among {STAND_INS} stand-ins",
}
EVERYDAY_ACTS = ["fa", "ft", "oo_co_cc"]
RARE_SHARE = 0.001
CONFUSIONS_SHOWN = 6
FEWEST_IN_A_BIN = 10


class _Spoken:
    """A split's rows that have words, which are all that users meet."""

    def __init__(self, results: Results, split: str = "test") -> None:
        self.results, self.split = results, split
        self.rows = np.array([bool(plain(text)) for text in results.rows(split)["text"]])
        self.true, self.conversations = results.true(split)[self.rows], results.conversations(split)[self.rows]

    def probabilities(self, condition: str) -> Any:
        return self.results.probabilities(self.results.probe(condition), self.split)[0, self.rows]

    def predicted(self, condition: str = HEADLINE) -> Any:
        return self.probabilities(condition).argmax(axis=1)

    def accuracy(self, condition: str) -> str:
        right = 100.0 * (self.predicted(condition) == self.true)
        return "{:.2f} ({:.1f} to {:.1f})".format(right.mean(), *interval(right, self.conversations))


def model_card(results: Results, folder: Path) -> str:
    address = results.at("bundle", results.study.report.config.model)
    manifest, test = read_manifest(address.folder), _Spoken(results)
    system = results.study.bundles[results.study.report.config.model].system
    training = results.record(results.runs[system][0])
    return f"""# Model card: `switchboard`

It gives an English utterance one of SwDA's {len(results.labels)} dialogue acts, from its words, the earlier utterances and the changes of
speaker, and it splits turns into utterances. On the spoken rows of the SwDA test calls it is right
**{100 * np.mean(test.predicted() == test.true):.2f}%** of the time.

**Terms:** {manifest.licence}

{made_by(results)} Trained at commit `{manifest.commit[:12]}`.

## The model and its data

- The first {manifest.encoder["num_hidden_layers"]} layers of `{manifest.encoder_name.partition("@")[0]}`, fine-tuned under a one-way GRU, distilled from
  {_teachers(results, system)}: {training["notes"]["parameters"] / 1e6:.1f} million parameters in {results.records[address]["notes"]["bytes"] / 1e6:.1f} MB. It reads up to {manifest.max_pieces} word pieces of an
  utterance, from its beginning and its end.
- Trained on {results.rows("train")["conversation"].nunique():,} Switchboard calls: two strangers in the United States on a set topic, recorded around 1990 and
  labelled at the University of Colorado, Boulder. Each stretch of talk was shown in one of the [views](../../docs/reference/parameters.md#conditions) {", ".join(map(md.code, training["parameters"]["views"]))}, and
  {100 * training["parameters"]["misheard_runs"]:g}% of them with simulated recogniser errors.
{_extra(results, system)}
## Accuracy

In %, with 95% intervals from resampling conversations. The test set has {len(test.true):,} spoken rows. Its other {np.sum(~test.rows)} have no
words, are `x` by rule and are no one's context. The unseen calls were used for neither training nor any choice.

{_accuracy(results, test)}

The model sees only whether the speaker has changed, so it takes any number of speakers.
[The `general` model's report](../general/README.md) scores it on
meetings and written chat.{_cost_of_export(results, system)}

## Splitting turns

Each test turn is joined and split again. DSER is the % of true utterances whose exact span is not found; DER also counts
those found but given the wrong act. **Splitting reads the whole turn, so later words of the turn bear on these scores.**

{_segmentation(results)}

## Confidence

One temperature ({manifest.temperature:.2f}) was fitted on validation. The error is over {BINS} equal bins, on the spoken test rows; the
diagram leaves out bins of fewer than {FEWEST_IN_A_BIN} utterances.

{_calibration(test, folder)}

## Rare acts

Recall in the plain view, over the test, validation and unseen calls together, since the test calls alone have almost none.

{_rare_acts(results)}

## Scores per class

The spoken test rows in the plain view, in %.

{_per_class(results, test)}

## Where it fails

{_confusions(results, test)}

- It hears no intonation. Without a question mark, a question worded as a statement is usually tagged as one.
- A class with low recall above is mostly given to a commoner neighbour, so its count in your data will be too low.
- Its codes and its data are of small talk on the telephone. Meetings, interviews, chatbots and other varieties of
  English will score differently, and its confidence is calibrated for none of them. It does not know other languages.
- [Word errors](README.md#what-transcription-errors-cost) and splitting errors add to its own.
"""


def _condition(results: Results, condition: str) -> str:
    settings = results.settings(results.probe(condition))
    errors = f"; {100 * rate:g}% word errors" if (rate := settings["word_error_rate"]) else ""
    return VIEWS[settings["view"]] + SPEAKERS[settings["speakers"]] + errors


def _teachers(results: Results, system: str) -> str:
    teacher = str(results.study.systems[system].teacher)
    further = f", itself from {_teachers(results, teacher)}" if results.study.systems[teacher].teacher else ""
    return md.code(teacher) + further


def _extra(results: Results, system: str) -> str:
    if not (corpus := results.study.systems[system].extra):
        return ""
    counts = results.records[results.at("extra", corpus)]["notes"]["labelled_rows"]
    sources = ", ".join(f"{count:,} of {md.code(source)}" for source, count in counts.items())
    return (
        f"- It also learned from {sum(counts.values()):,} utterances of other talk: "
        f"{sources}. Each of their acts stands for a set of SwDA's.\n"
    )


def _cost_of_export(results: Results, system: str) -> str:
    if not results.study.bundles[results.study.report.config.model].int8:
        return ""
    splits = results.data.held_out["split"].unique()
    before, after = (
        np.hstack([results.correct(name, split)[0] for split in splits]) for name in (system, results.probe(HEADLINE))
    )
    return (
        f"\n\nIts encoder multiplies in 8-bit integers. On all {len(after):,} held-out rows it scores "
        f"{100 * after.mean():.2f}, and the same model in float32 scores {100 * before.mean():.2f}."
    )


def _accuracy(results: Results, test: _Spoken) -> str:
    unseen = _Spoken(results, "unseen") if results.study.split.unseen else None
    rows = [
        [
            _condition(results, condition),
            test.accuracy(condition),
            f"{100 * macro_f1(test.true, test.predicted(condition), results.labels):.1f}",
            f"{100 * results.correct(results.probe(condition)).mean():.2f}",
            unseen.accuracy(condition) if unseen else "",
        ]
        for condition in CONDITIONS
    ]
    calls = results.rows("unseen")["conversation"].nunique()
    return md.table(
        ["Text", "Test, spoken rows", "Macro-F1", "Test, all rows", f"{calls} unseen calls, spoken rows"], rows
    )


def _segmentation(results: Results) -> str:
    errors = json.loads((results.at("segment", results.study.report.config.model).folder / "errors.json").read_text())
    names = {"model": "The model", "sentence marks": "Splitting at `. ? !`", "all marks": "Splitting at `. ? ! ,`"}
    kinds = [(view, error) for view in errors for error in ("dser", "der")]
    rows = [[name, *(f"{100 * errors[view][key][error]:.1f}" for view, error in kinds)] for key, name in names.items()]
    return md.table(["", *(f"{error.upper()}, {view}" for view, error in kinds)], rows)


def _calibration(test: _Spoken, folder: Path) -> str:
    figure = new_figure(4.6, 4.4)
    axes = figure.subplots()
    axes.plot([0, 1], [0, 1], "--", color=GREY, linewidth=1, label="Perfect calibration")
    for condition, name, colour in ((HEADLINE, "Plain", BLUE), (ASR, "ASR", ORANGE)):
        bins = reliability(test.probabilities(condition), test.true).query(f"count >= {FEWEST_IN_A_BIN}")
        axes.plot(bins["confidence"], bins["accuracy"], "o-", color=colour, markersize=4, label=name)
    axes.legend(frameon=False)
    label(axes, "", "Confidence", "Share that is right")
    rows = [
        [
            _condition(test.results, condition),
            f"{100 * expected_calibration_error(test.probabilities(condition), test.true):.2f}",
        ]
        for condition in CONDITIONS
    ]
    diagram = embed(figure, folder / "reliability.png", "Reliability diagram")
    return f"{md.table(['Text', 'Expected calibration error (points)'], rows)}\n\n{diagram}"


def _rare_acts(results: Results) -> str:
    splits = [_Spoken(results, split) for split in results.data.held_out["split"].unique()]
    true, predicted = np.concatenate([s.true for s in splits]), np.concatenate([s.predicted() for s in splits])
    scores, trained = per_class(true, predicted, results.labels), results.rows("train")["act"].value_counts()
    rare = [*EVERYDAY_ACTS, *(act for act in trained[trained < RARE_SHARE * trained.sum()].index)]
    rows = [
        [md.named(results, act), trained.get(act, 0), f"{scores['support'][act]}"]
        + [f"{100 * scores[score][act]:.0f}" for score in ("recall", "precision")]
        for act in dict.fromkeys(rare)
        if act in scores.index
    ]
    return md.table(["Class", "In training", "Held out", "Recall", "Precision"], rows)


def _per_class(results: Results, test: _Spoken) -> str:
    scores = per_class(test.true, test.predicted(), results.labels).sort_values(
        "support", ascending=False, kind="stable"
    )
    rows = [
        [md.named(results, act), support, *(f"{100 * value:.1f}" for value in values)]
        for act, support, *values in scores.itertuples()
    ]
    return md.table(["Class", "Utterances", "Precision", "Recall", "F1"], rows)


def _confusions(results: Results, test: _Spoken) -> str:
    counts = confusion(test.true, test.predicted(), len(results.labels))
    np.fill_diagonal(counts, 0)
    pairs = sorted(np.argwhere(counts).tolist(), key=lambda pair: -counts[pair[0], pair[1]])[:CONFUSIONS_SHOWN]
    rows = [
        [*(md.named(results, act) for act in results.labels.decode(pair)), f"{100 * counts[*pair] / counts.sum():.1f}"]
        for pair in pairs
    ]
    return md.table(["True", "Tagged as", "% of all errors"], rows, text_columns=2)
