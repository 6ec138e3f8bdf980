"""The report of the search behind the paper study's settings. It shows validation alone, since that is what chooses."""

from pathlib import Path

from dialact.settings import Settings
from pipeline.reporting import markdown as md
from pipeline.reporting.base import Report
from pipeline.reporting.provenance import cost, made_by
from pipeline.reporting.results import Results

VALIDATION = "validation"


class PaperSweepReport(Report):
    class Config(Settings):
        # Each change in words, the system that has it, and the system that lacks it.
        changes: dict[str, tuple[str, str]]

    def required_systems(self) -> list[str]:
        return list(dict.fromkeys(name for pair in self.config.changes.values() for name in pair))

    def page(self, results: Results, folder: Path) -> str:
        def accuracy(system: str) -> str:
            return md.spread(results.scores(system)["validation_accuracy"])

        changes = [
            [change, accuracy(before), accuracy(after), *md.comparison(results, after, before, VALIDATION)]
            for change, (after, before) in self.config.changes.items()
        ]
        models = [
            [
                md.code(str(address.name)),
                record["parameters"]["units"],
                f"{record['curves'][-1]['step']:,.0f}",
                f"{record['notes']['bits_per_byte']:.3f}",
            ]
            for address, record in results.records.items()
            if "bits_per_byte" in record["notes"]
        ]
        conversations = md.counted(results.rows(VALIDATION)["conversation"].nunique(), "validation conversation")
        return f"""# Study `{results.name}`: what moves the paper's model

This search chose the settings of [the study `paper`](../paper/README.md). Every score here is validation accuracy in %, from
{md.counted(len(results.study.seeds), "seed")}. Intervals and paired tests resample the {conversations}, and leave out how far seeds differ.

{made_by(results)}
{md.sizes(results)}

## One change at a time

{md.table(["Change", "Without", "With", "Gain (points)", "95% interval", "p"], changes)}

## The character models

Bits a byte are on the corpus's own training utterances that the model was not shown. Lower is better.

{md.table(["Model", "Units", "Steps", "Bits a byte"], models)}

## What the run took

{cost(results)}
"""
