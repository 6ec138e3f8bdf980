"""The report of the study that goes beyond the paper."""

from pathlib import Path

from dialact.settings import Settings
from pipeline.reporting import claims
from pipeline.reporting import markdown as md
from pipeline.reporting.base import Report
from pipeline.reporting.model_card import CONDITIONS, model_card
from pipeline.reporting.paper import TABLE_1
from pipeline.reporting.provenance import cost, made_by
from pipeline.reporting.results import Results

PAPER_ACCURACY = TABLE_1["avg3"][2]
SYSTEMS = {
    "wc_encoder": "The paper's Utt-Att-BiRNN on a frozen encoder's features",
    "wc_word": "The same on word features",
    "wc_concat": "The same on both",
    "wc_avg3": "The mean of those three, as in the paper",
    "finetuned": "An encoder fine-tuned under a speaker-aware GRU that reads the whole past",
    "roberta": "The same with RoBERTa-base as the encoder",
    "best": "The ensemble that validation favours",
}
# It takes hours, so a study may leave it out.
OPTIONAL = "roberta"


class FrontierReport(Report):
    class Config(Settings):
        # The bundle, with whose name those of its probes begin.
        model: str = "switchboard"

    def required_systems(self) -> list[str]:
        probes = [f"{self.config.model}_{condition}" for condition in [*CONDITIONS, *claims.BY_WORD_ERRORS]]
        return [*(name for name in SYSTEMS if name != OPTIONAL), self.config.model, *probes, *claims.SYSTEMS]

    def required_occlusions(self) -> list[str]:
        return [claims.ATTENTIVE]

    def headline(self, results: Results) -> str:
        return "best"

    def page(self, results: Results, folder: Path) -> str:
        (folder / "model_card.md").write_text(model_card(results, folder), encoding="utf-8")
        systems = {name: what for name, what in SYSTEMS.items() if name in results.runs}
        accuracy = {name: 100 * results.correct(name).mean() for name in systems}
        weights = results.record(results.runs["best"][0])["notes"][f"weights_{results.study.seeds[0]}"]
        members = ", ".join(f"{weight:g} {md.code(name)}" for name, weight in weights.items() if weight)
        sizes = ", ".join(f"{count:,} {split}" for split, count in results.data.table["split"].value_counts().items())
        students = "".join(
            f" `{name}` is a small model distilled from `{teacher}`, and reads the {results.settings(name)['validation_view']} view."
            for name in weights
            if (teacher := results.study.systems[name].teacher)
        )
        ladder = [name for name in ("wc_avg3", "finetuned", OPTIONAL, "best") if name in systems]
        unseen = " The `unseen` calls come from the paper's training set and were used for nothing." * bool(
            results.study.split.unseen
        )
        return f"""# Study `{results.name}`: beyond the paper

On the paper's test set, from past context alone, `best` scores **{accuracy["best"]:.2f}%**. The paper's own model on a frozen
encoder, ensembled as in the paper, scores **{accuracy["wc_avg3"]:.2f}%**, against its {PAPER_ACCURACY}%. The model `switchboard` has
its own [model card](model_card.md).

{made_by(results)}
Utterances: {sizes}. Validation chose checkpoints, ensemble weights and calibration.{unseen} Seeds: {len(results.study.seeds)}.

## Systems

All read the raw text, with the corpus's markup. Scores are in %.

{md.table(["System", "What it is"], [[md.code(name), what] for name, what in systems.items()], text_columns=2)}

{md.scores_table(results, systems)}

`best` is {members}.{students}

{md.comparisons_table(results, zip(ladder[1:], ladder, strict=False))}

{md.method_note(results)}

## The paper's claims, measured

{claims.sections(results, folder)}

## Published scores

Most other work keeps continuations as a class of their own, so its scores cannot be set beside these.
[The study `frontier_43`](../frontier_43/README.md#published-scores) scores `finetuned` in that way.

## What the run took

{cost(results)}
"""
