"""Runs `dialact train` on more and more of MRDA's training meetings, and scores it on the test meetings."""

import json
import sys
from pathlib import Path

import numpy as np
import pandas as pd

from benchmarks.common import corpus_table, dialact, provenance, scratch_folder
from dialact.corpora.base import to_talk
from dialact.corpora.mrda import LABEL_SETS
from dialact.dialogue import LabelledTalk
from dialact.dialogue.text import VIEWS
from dialact.run import Run
from dialact.training.lookup import Lookup
from pipeline.reporting import markdown as md

MEETINGS = 6
ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
SWITCHBOARD = ["--model", "switchboard"]
RUNS = {
    "sizes": [(120, SWITCHBOARD), (480, SWITCHBOARD), (5400, SWITCHBOARD)],
    "models": [(1800, SWITCHBOARD), (1800, ["--model", "general"])],
    "encoder": [(1800, ["--encoder", ENCODER])],
}
COLUMNS = ["conversation", "speaker", "text", "act"]
LABELS = LABEL_SETS["basic"]


def first_rows(table: pd.DataFrame, size: int) -> pd.DataFrame:
    """The openings of the same few meetings, drawn from the longer half."""
    lengths = table.loc[table["split"] == "train", "conversation"].value_counts().sort_index()
    meetings = np.random.default_rng(0).choice(lengths.index[lengths >= lengths.median()], MEETINGS, replace=False)
    return table[table["conversation"].isin(meetings) & (table["index"] < size // MEETINGS)]


def lookup_accuracy(train: pd.DataFrame, table: pd.DataFrame) -> float:
    """It is given every labelled row, and the validation meetings to choose what is short."""

    def labelled(rows: pd.DataFrame) -> LabelledTalk:
        return LabelledTalk(to_talk(rows), LABELS.encode(rows["act"]))

    lookup, test = Lookup(Lookup.Config(), LABELS), labelled(table[table["split"] == "test"])
    lookup.fit(labelled(train), labelled(table[table["split"] == "validation"]), Run())
    return float(np.mean(lookup.predict(test.talk).probabilities.argmax(axis=1) == test.acts))


def measure(table: pd.DataFrame, size: int, options: list[str], folder: Path) -> tuple[list[str], float]:
    train = first_rows(table, size)
    train[COLUMNS].to_csv(folder / "train.csv", index=False)
    table.loc[table["split"] == "test", COLUMNS].to_csv(folder / "test.csv", index=False)
    seconds = dialact("train", folder / "train.csv", "-o", folder / "model", "--replace", *options).seconds
    scores = json.loads(
        dialact("evaluate", folder / "test.csv", "--model", folder / "model", "--format", "json").output
    )
    return [f"{100 * accuracy:.1f}" for accuracy in (scores["accuracy"], lookup_accuracy(train, table))], seconds


def main(groups: list[str]) -> None:
    print(provenance(), flush=True)
    rows = []
    with scratch_folder() as folder:
        table = corpus_table("mrda", folder)
        views = [table.assign(text=table["text"].map(VIEWS[view])) for view in ("raw", "asr")]
        for size, options in (run for group in groups for run in RUNS[group]):
            scores, seconds = zip(*(measure(view, size, options, folder) for view in views), strict=True)
            start = md.code(" ".join(options))
            rows.append([start, f"{size:,}", *scores[0], *scores[1], f"{max(seconds):.0f}"])
            print(*rows[-1], flush=True)
    header = ["Start", "Labelled rows", "With punctuation", "Lookup", "Without", "Lookup", "Seconds"]
    print(md.table(header, rows))


if __name__ == "__main__":
    main(sys.argv[1:] or list(RUNS))
