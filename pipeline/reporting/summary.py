"""A report that suits any study: every system's scores, and what the run took."""

from pathlib import Path

from dialact.blocks import Settings
from pipeline.reporting import markdown as md
from pipeline.reporting.base import Report
from pipeline.reporting.provenance import cost, made_by
from pipeline.results import Results


class SummaryReport(Report):
    Config = Settings

    def required_systems(self) -> list[str]:
        return []

    def page(self, results: Results, folder: Path) -> str:
        return f"""# Study `{results.name}`

{made_by(results)}

{md.scores_table(results, results.runs)}

{md.method_note(results)}

## What the run took

{cost(results)}
"""
