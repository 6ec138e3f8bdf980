"""A summary, with the study's best score among those that others have published for SwDA."""

from pathlib import Path

from pipeline.reporting import markdown as md
from pipeline.reporting.base import LAST_HEADING
from pipeline.reporting.results import Results
from pipeline.reporting.summary import SummaryReport

PUBLISHED = [
    ("Colombo et al., 2020", "Protocol not verified", "85.0"),
    ("He et al., 2021", "43 classes, with `+`; sees later utterances", "83.2"),
    ("Raheja and Tetreault, 2019", "43 classes; public reimplementations report 74 to 78", "82.9"),
    ("Chen et al., 2018", "A CRF over the whole conversation", "81.3"),
    ("Kumar et al., 2017", "A CRF over the whole conversation", "79.2"),
]


class PublishedReport(SummaryReport):
    def page(self, results: Results, folder: Path) -> str:
        best = self.headline(results)
        protocol = f"{len(results.labels)} classes, on {len(results.true()):,} test rows; the past alone"
        ours = (f"**This study's `{best}`**", protocol, f"{100 * results.correct(best).mean():.1f}")
        rows = sorted([*PUBLISHED, ours], key=lambda row: -float(row[2]))
        section = f"""## Published scores

This study uses [the protocol](../../docs/reference/data.md#other-protocols) that most of these do. They still differ in
how they clean the text and in whether they read later utterances, so the order ranks nothing, and no record is claimed.
The corpus's coders agreed with each other on 84% of utterances (kappa 0.80).

{md.table(["Work", "Protocol", "SwDA accuracy"], rows, text_columns=2)}

"""
        return super().page(results, folder).replace(LAST_HEADING, section + LAST_HEADING)
