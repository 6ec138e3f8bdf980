"""The files that pass between stages."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from safetensors.numpy import load_file, save_file

from dialact.corpora.base import to_labelled
from dialact.dialogue import Act, Flags, LabelledTalk, LabelSet, Prediction, Talk
from dialact.features.store import StoredVectors

UTTERANCES = "utterances.parquet"
LABELS = "labels.json"
VECTORS = "vectors.npy"
PREDICTIONS = "predictions.safetensors"
MODEL = "model"
TRIALS = "trials.json"


@dataclass(frozen=True)
class Dataset:
    table: pd.DataFrame
    labels: LabelSet

    def save(self, folder: Path) -> None:
        self.table.to_parquet(folder / UTTERANCES)
        (folder / LABELS).write_text(json.dumps([asdict(act) for act in self.labels.acts], indent=1))

    @classmethod
    def load(cls, folder: Path) -> "Dataset":
        acts = tuple(Act(**act) for act in json.loads((folder / LABELS).read_text()))
        return cls(pd.read_parquet(folder / UTTERANCES), LabelSet(acts))

    @property
    def held_out(self) -> pd.DataFrame:
        """The rows that predictions are saved for, in their order."""
        return self.table[self.table["split"] != "train"]

    def part(self, split: str) -> pd.DataFrame:
        return self.table[self.table["split"] == split]

    def scored(self, split: str) -> Flags:
        """Which of the held-out rows are of this split and have an act. The others are context alone."""
        return ((self.held_out["split"] == split) & self.held_out["act"].notna()).to_numpy()

    def talk(self, rows: pd.DataFrame, features: list[Path]) -> Talk:
        return self.labelled_rows(rows, features).talk

    def labelled(self, split: str, features: list[Path]) -> LabelledTalk:
        return self.labelled_rows(self.part(split), features)

    def labelled_rows(self, rows: pd.DataFrame, features: list[Path]) -> LabelledTalk:
        paths = [folder / VECTORS for folder in features]
        return to_labelled(rows, self.labels, StoredVectors(paths, rows.index.to_numpy()) if paths else None)


def read_trials(folder: Path) -> list[dict[str, Any]]:
    """Each trial's `changes` and validation `accuracy`."""
    return json.loads((folder / TRIALS).read_text())


def best_trial(folder: Path) -> dict[str, Any]:
    return max(read_trials(folder), key=lambda trial: trial["accuracy"])["changes"]


def save_prediction(folder: Path, prediction: Prediction) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    arrays = {name: np.ascontiguousarray(array) for name, array in vars(prediction).items() if array is not None}
    save_file(arrays, folder / PREDICTIONS)


def load_prediction(folder: Path) -> Prediction:
    return Prediction(**load_file(folder / PREDICTIONS))
