"""Join the labels of findings to the talk that they are about."""

import random
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from dialact.corpora.judged import read_replies, read_stretches, whole_talks
from dialact.corpora.mixture import drawn
from dialact.errors import DialactError
from dialact.training.judging.stretches import Stretch, save_stretches
from pipeline.job import Job
from pipeline.study.judging import JudgedTalk

# Each folder of labels, and the split that it must keep to. `second` and `rules` are others' answers to the test.
SPLITS = {"train": "train", "validation": "validation", "test": "test", "second": "test", "rules": "test"}


def main(job: Job) -> None:
    spec = job.parsed(JudgedTalk, f"studies.{job.address.study}.judges.{job.name}.talk")
    if unknown := [file for file in spec.watched_files() if file.stem not in spec.corpora]:
        raise DialactError(f"{unknown[0]} is not named after one of the judge's `corpora`. Add it there.")
    parts: dict[str, list[Stretch]] = {name: [] for name in (*SPLITS, "replies", "others")}
    for name, rows in spec.corpora.items():
        corpus = job.block(f"corpora.{name}").create()
        with TemporaryDirectory(dir=job.folder) as copy:
            corpus.fetch(Path(copy), job.run)
            table = corpus.read(Path(copy)).astype({"conversation": "str", "speaker": "str"})
        parts["others"] += whole_talks(name, drawn(table[table["split"] == "train"], rows))
        for part, stretches in _labelled(spec, name, table):
            parts[part] += stretches
    seen = {stretch.corpus for part, its in parts.items() if SPLITS.get(part) != "test" for stretch in its}
    if leaked := seen.intersection(spec.kept_out):
        raise DialactError(
            f"'{min(leaked)}' is `kept_out`, and the judge would learn from it. Remove one or the other."
        )
    save_stretches(parts, job.folder)


def _labelled(spec: JudgedTalk, name: str, table: pd.DataFrame) -> Iterator[tuple[str, list[Stretch]]]:
    for file in spec.watched_files():
        part = file.parent.name
        if file.stem == name:
            stretches = list(
                read_replies(file, table) if part == "replies" else read_stretches(file, table, SPLITS[part])
            )
        elif file.stem == spec.translations.get(name) and part in ("train", "validation", "test"):
            stretches = [_translated(stretch, name) for stretch in read_stretches(file, table, part)]
        else:
            continue
        if part in ("train", "replies") and name in spec.most_labelled:
            random.Random(0).shuffle(stretches)
            sizes = accumulate(len(stretch.texts) for stretch in stretches)
            stretches = stretches[: sum(size <= spec.most_labelled[name] for size in sizes)]
        yield part, stretches


def _translated(stretch: Stretch, corpus: str) -> Stretch:
    """The original's characters say nothing of which words say by when here."""
    return replace(stretch, corpus=corpus, findings=[replace(f, due=None) for f in stretch.findings], has_dues=False)
