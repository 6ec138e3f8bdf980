"""What every study's report provides."""

import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

import pandas as pd

from pipeline.reporting.results import Results


class Report(ABC):
    def __init__(self, config: Any) -> None:
        self.config = config

    @abstractmethod
    def required_systems(self) -> list[str]:
        """The systems that the page speaks of. A study that lacks one is refused before it runs."""

    def required_occlusions(self) -> list[str]:
        return []

    @abstractmethod
    def page(self, results: Results, folder: Path) -> str:
        """The Markdown. Figures go into `folder`."""

    def published_systems(self, results: Results) -> list[str]:
        return list(results.runs)

    def dvc_plots(self) -> dict[str, dict[str, Any]]:
        return {"validation_curves.csv": {"x": "epoch", "y": "accuracy", "template": "scatter"}}

    def write(self, results: Results, folder: Path) -> None:
        predictions = results.rows()[["conversation", "index"]].to_dict("list")
        for system in self.published_systems(results):
            for run, classes in zip(results.runs[system], results.predicted(system), strict=True):
                predictions[f"{system}/{run.seed}"] = results.labels.decode(classes)
        pd.DataFrame(predictions).to_csv(folder / "test_predictions.csv", index=False)

        metrics = {system: results.scores(system).mean().round(2).to_dict() for system in results.runs}
        (folder / "metrics.json").write_text(json.dumps(metrics, indent=1) + "\n")

        curves = [
            (address.name, address.seed, point["epoch"], round(100 * point["validation_accuracy"], 2))
            for address, record in results.records.items()
            for point in record["curves"]
            if "validation_accuracy" in point
        ]
        table = pd.DataFrame(curves, columns=["system", "seed", "epoch", "accuracy"])
        table.to_csv(folder / "validation_curves.csv", index=False)

        (folder / "README.md").write_text(self.page(results, folder), encoding="utf-8")
