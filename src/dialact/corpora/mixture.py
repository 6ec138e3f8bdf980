"""Several corpora as one, under the general acts. A model's `mix` says how much to draw from each."""

from functools import cache
from pathlib import Path
from typing import Annotated, Literal

import numpy as np
import pandas as pd
from pydantic import Field

from dialact.corpora.base import COLUMNS, Corpus
from dialact.corpora.model_labels import read_model_labels
from dialact.dialogue.text import SENTENCE_MARKS, asr, length_in_words
from dialact.errors import DialactError
from dialact.run import Run
from dialact.schemes.general import GENERAL_LABELS
from dialact.settings import Block, Settings, Size

# A shorter line, such as "yes please", is everybody's.
WORDS_OF_A_DISTINCT_LINE = 4
# Of a partly labelled conversation, the rows kept before its first label.
LEAD_IN = 16


class Source(Settings):
    # In params.yaml, the name of another corpus stands for its block.
    corpus: Block
    # A folder of our own labels, to use in place of the corpus's.
    model_labels: Path | None = None
    # Whether its validation and test rows are the mixture's, or the first alone. Any others are left out.
    held_out: bool | Literal["validation"] = False
    # False where a row is a whole message, which must not teach where utterances end.
    utterances: bool = True
    # False leaves its acts to a teacher.
    acts: bool = True
    # Whole training conversations are drawn up to about this many rows, since a teacher must read them all.
    most_rows: Size | None = None


class Mixture(Corpus):
    """`allowed` holds each row's acts, and `act` the one act where that is all."""

    class Config(Settings):
        sources: Annotated[dict[str, Source], Field(min_length=1)]

        def watched_files(self) -> list[Path]:
            return [
                file
                for source in self.sources.values()
                for file in [
                    *getattr(source.corpus.config, "watched_files", list)(),
                    *(sorted(source.model_labels.glob("*.txt")) if source.model_labels else []),
                ]
            ]

    labels = GENERAL_LABELS
    has_validation = True

    def fetch(self, folder: Path, run: Run) -> None:
        for name, source in self.config.sources.items():
            if self._first_with(source.corpus) == name:
                (folder / name).mkdir()
                source.corpus.create().fetch(folder / name, run)
            if source.model_labels:
                read_model_labels(source.model_labels).to_parquet(folder / f"{name}.parquet")

    def _first_with(self, corpus: Block) -> str:
        """Sources that share a corpus share one copy of it, under the name of the first."""
        return next(name for name, source in self.config.sources.items() if source.corpus == corpus)

    def read(self, folder: Path) -> pd.DataFrame:
        read = cache(lambda name: self.config.sources[name].corpus.create().read(folder / name))
        parts = [
            _part(name, source, read(self._first_with(source.corpus)), folder / f"{name}.parquet")
            for name, source in self.config.sources.items()
        ]
        table = pd.concat(parts, ignore_index=True)
        train = table["split"] == "train"
        table.loc[train, "text"] = without_lines(table["text"][train], table["text"][~train])
        return table

    def general_acts(self, table: pd.DataFrame) -> pd.Series:
        return table["allowed"].map(tuple)


def without_lines(texts: pd.Series, held_out: pd.Series) -> pd.Series:
    """A line that is also held out keeps its place, for the sake of the links, but loses its words."""

    def words(lines: pd.Series) -> pd.Series:
        return lines.map(asr).str.replace(r"[^\w\s]", "", regex=True).str.split().str.join(" ")

    distinct = words(held_out).loc[lambda lines: lines.map(length_in_words) >= WORDS_OF_A_DISTINCT_LINE]
    return texts.mask(words(texts).isin(distinct), "")


def _part(name: str, source: Source, table: pd.DataFrame, model_labels: Path) -> pd.DataFrame:
    table = table.astype({"conversation": "str", "speaker": "str"})
    if source.model_labels:
        table = with_model_labels(table, pd.read_parquet(model_labels))
        if "aligned" in table:
            table["allowed"] = [
                acts if fits else () for acts, fits in zip(table["allowed"], table["aligned"], strict=True)
            ]
        places = table["index"].where(table["allowed"].map(len) > 0).groupby(table["conversation"])
        table = table[table["index"].between(places.transform("min") - LEAD_IN, places.transform("max"))]
    if source.held_out is not True:
        table = table[table["split"].isin(["train", source.held_out])].reset_index(drop=True)
    if source.most_rows:
        train = table["split"] == "train"
        table = pd.concat([drawn(table[train], source.most_rows), table[~train]], ignore_index=True)
    if not (source.acts and (source.model_labels or "act" in table)):
        table["allowed"] = [()] * len(table)
    elif not source.model_labels:
        table["allowed"] = source.corpus.create().general_acts(table)
    table = table.assign(
        source=name,
        conversation=f"{name}/" + table["conversation"],
        allowed=table["allowed"].map(list),
        act=[acts[0] if len(acts) == 1 else None for acts in table["allowed"]],
        distance=table.get("distance"),
        finished=finished(table),
        single=np.where(table.get("aligned", True), int(source.utterances), 0),
    ).astype({"distance": "Int64"})
    return table[[*COLUMNS, "source", "allowed", "distance", "finished", "single"]]


def drawn(rows: pd.DataFrame, most: int | None) -> pd.DataFrame:
    sizes = rows.groupby("conversation").size().sample(frac=1, random_state=0)
    kept = sizes.index if most is None else sizes.index[sizes.cumsum() - sizes < most]
    return rows[rows["conversation"].isin(kept)].reset_index(drop=True)


def with_model_labels(table: pd.DataFrame, labels: pd.DataFrame) -> pd.DataFrame:
    """The conversations that have any of the labels, with those as `allowed`. Our `distance` overrides the corpus's."""
    table = table.astype({"conversation": "str"}).rename(columns={"distance": "own_distance"})
    table = table[table["conversation"].isin(labels["conversation"])].merge(labels, "left", ["conversation", "index"])
    if "own_distance" in table:
        table["distance"] = table["distance"].fillna(table.pop("own_distance"))
    if (found := table["acts"].count()) < len(labels):
        raise DialactError(f"{len(labels) - found} model labels name utterances that the corpus lacks. Correct them.")
    return table.assign(allowed=[tuple(acts) if pd.api.types.is_list_like(acts) else () for acts in table["acts"]])


def finished(table: pd.DataFrame) -> pd.Series:
    """0 for a fragment, and 1 where neither a row's act nor its transcriber suggests that it breaks off."""
    closed = table["text"].str.contains(rf"[{SENTENCE_MARKS}][\"')」]?\s*$")
    punctuated = closed.groupby(table["conversation"]).transform("mean") > 0.5
    doubtful = table["allowed"].map(lambda acts: not len(acts) or not {"fragment", "stall"}.isdisjoint(acts))
    whole = ~doubtful & (closed | ~punctuated) & ~table["text"].str.contains(r"(?:[,、\uff0c-]|\.\.|…)\s*$")
    broken = table["allowed"].map(lambda acts: tuple(acts) == ("fragment",))
    return whole.astype("Int64").where(whole | broken)
