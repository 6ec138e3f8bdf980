"""Scores what `dialact summary` lists as unanswered against model-labelled outcomes in STAR and AMI."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.common import corpus_table, provenance, scratch_folder
from dialact.bundle import Bundle
from dialact.corpora.model_labels import numbered_lines
from dialact.findings.analysis import Analysis
from dialact.findings.intervals import resampled
from dialact.findings.sources import Source
from dialact.tagging.tagger import read_turns
from pipeline.reporting import markdown as md

LABELS = Path("pipeline/data/labels/exchanges")
CORPORA = ("star", "ami")
UNANSWERED = ["deflected", "ignored"]


def labelled(table: pd.DataFrame, file: Path) -> pd.DataFrame:
    """The labelled conversations, whole. `read` marks the rows that were read, with their `kind` and `outcome`."""
    lines = [line.split("|") for _, line in numbered_lines(file) if not line.startswith("#")]
    labels = pd.DataFrame([line for line in lines if line[2:]], columns=["conversation", "index", "kind", "outcome"])
    rows = table.loc[table["conversation"].isin(labels["conversation"]), ["conversation", "index", "speaker", "text"]]
    rows = rows.merge(labels.astype({"index": int}), how="left", validate="one_to_one").assign(read=True)
    for conversation, stretch in (line for line in lines if not line[2:]):
        within = rows["index"].between(*map(int, stretch.split("-")))
        rows.loc[(rows["conversation"] == conversation) & ~within, "read"] = False
    return rows


def with_findings(rows: pd.DataFrame, bundle: Bundle) -> pd.DataFrame:
    """The rows that were read, with `found_kind` and `found_outcome`. The model sees speakers and words alone."""
    transcript = read_turns(rows[["conversation", "speaker", "text"]].assign(row=rows["index"]).to_dict("records"))
    source = Source([transcript], bundle)
    found = [
        (talk.utterances[0].conversation, talk.utterances[e.opening].extra["row"], e.kind, e.outcome)
        for talk, e in Analysis(source, source.utterances(transcript)).each_exchange()
    ]
    columns = ["conversation", "index", "found_kind", "found_outcome"]
    return rows.merge(pd.DataFrame(found, columns=columns), how="left").query("read")


def share(hits: pd.Series, among: pd.Series, rows: pd.DataFrame) -> str:
    top, bottom = (column.to_numpy(dtype=float)[:, None] for column in (hits & among, among))
    low, high = resampled(top, bottom, pd.factorize(rows["conversation"])[0].astype(np.int64))
    return f"{100 * top.sum() / max(bottom.sum(), 1):.0f} ({100 * low[0]:.0f} to {100 * high[0]:.0f})"


def scores(rows: pd.DataFrame) -> Iterator[list[str]]:
    real, listed = (rows[column].isin(UNANSWERED) for column in ("outcome", "found_outcome"))
    is_question, listed_as_question = (rows[column] == "question" for column in ("kind", "found_kind"))
    for name, labels, its_real, its_listed in (
        ("Questions", is_question, real & is_question, listed & listed_as_question),
        ("All exchanges", rows["kind"].notna(), real, listed),
    ):
        counts = (f"{column.sum():,}" for column in (labels, its_real, its_listed))
        same = rows["outcome"] == rows["found_outcome"]
        shares = (its_real, its_listed), (its_listed, its_real), (same, labels)
        yield [name, *counts, *(share(hits, among, rows) for hits, among in shares)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("labels", choices=["development", "test"])
    parser.add_argument("models", nargs="*", default=["general", "switchboard"], help="names or folders")
    arguments = parser.parse_args()
    with scratch_folder() as folder:
        tables = {c: labelled(corpus_table(c, folder), LABELS / f"{arguments.labels}-{c}.txt") for c in CORPORA}
    lines = []
    for bundle in map(Bundle.open, arguments.models):
        found = {corpus.upper(): with_findings(rows, bundle) for corpus, rows in tables.items()}
        found["Both"] = pd.concat(found.values())
        lines += [[bundle.name, corpus, *line] for corpus, rows in found.items() for line in scores(rows)]
    print(provenance(), f"The {arguments.labels} set, model-labelled. Shares are in %, with 95% intervals.")
    counts = ["Labelled", "Unanswered", "Listed"]
    print(md.table(["Model", "Corpus", "Of", *counts, "Precision", "Recall", "Same outcome"], lines))


if __name__ == "__main__":
    main()
