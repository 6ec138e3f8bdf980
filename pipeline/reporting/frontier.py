"""The report of the study that goes beyond the paper."""

from pathlib import Path

from dialact.blocks import Settings
from pipeline.reporting import markdown as md
from pipeline.reporting.base import Report
from pipeline.reporting.provenance import made_by
from pipeline.results import Results


class FrontierReport(Report):
    Config = Settings

    def required_systems(self) -> list[str]:
        return []

    def page(self, results: Results, folder: Path) -> str:
        return f"# Study `{results.name}`\n\n{made_by(results)}\n\n{md.scores_table(results, results.runs)}\n"
