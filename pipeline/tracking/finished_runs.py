"""Logs a study from its saved results. A run that was shown live is completed, and any other is made whole."""

import hashlib
import json
import logging
from typing import TYPE_CHECKING, Any

import pandas as pd

from dialact.dialogue import Integers
from dialact.evaluation.counts import confusion
from dialact.evaluation.scores import per_class
from pipeline.artifacts import read_trials
from pipeline.reporting.figures import confusion_figure
from pipeline.reporting.results import Results
from pipeline.study.layout import Address
from pipeline.study.sweep import described
from pipeline.tracking.runs import Runs, run_name
from pipeline.tracking.store import IDENTITY, mlflow_client, open_experiment

if TYPE_CHECKING:
    from mlflow import MlflowClient

log = logging.getLogger(__name__)


def log_study(results: Results) -> list[str]:
    """Log each run that MLflow does not have yet, and return the names of all."""
    with mlflow_client() as client:
        return _Tracker(results, client).log_all()


class _Tracker:
    def __init__(self, results: Results, client: "MlflowClient") -> None:
        self.results, self.client = results, client
        self.runs = Runs(client, open_experiment(client, results.name))

    def log_all(self) -> list[str]:
        results, names = self.results, []
        for address, record in results.records.items():
            if address.step == "trial":
                (trial,) = read_trials(address.folder)
                names.append(self._log(address, {"validation_accuracy": 100 * trial["accuracy"]}, None))
            elif address.step == "tune":
                names.append(self._log_winner(address))
            elif record["curves"] and address.name not in results.runs:
                names.append(self._log(address, {}, None))
        for system, runs in results.runs.items():
            scores = results.scores(system)
            for run, predicted in zip(runs, results.predicted(system), strict=True):
                names.append(self._log(run, scores.loc[run.seed].to_dict(), predicted))
        return names

    def _log(self, address: Address, scores: dict[str, float], predicted: Integers | None) -> str:
        record = self.results.record(address)
        name = run_name(address, record)
        identity = hashlib.sha256(json.dumps([address.parts, record, scores]).encode()).hexdigest()
        self.runs.close_abandoned(address)
        for run in self.runs.tagged({IDENTITY: identity}):
            if run.info.status == "FINISHED":
                return name
            self.client.delete_run(run.info.run_id)

        live = [run.info.run_id for run in self.runs.of_attempt(address, record) if IDENTITY not in run.data.tags]
        run_id = live[0] if live else self.runs.create(address, record, {IDENTITY: identity})
        self.client.set_tag(run_id, "data_hash", self.results.data_hash)
        self.runs.log_parameters(run_id, self._parameters(address))
        self.runs.log_curves(run_id, record["curves"], record["started"])
        for key, value in scores.items():
            self.client.log_metric(run_id, key, value, int(1000 * record["started"]))
        if predicted is not None:
            self._log_errors(run_id, name, predicted)
        self.client.set_terminated(run_id, end_time=int(1000 * (record["started"] + record["seconds"])))
        # Last, so that a live run whose completion is cut short is completed again.
        self.client.set_tag(run_id, IDENTITY, identity)
        log.info("Logged %s", name)
        return name

    def _log_winner(self, address: Address) -> str:
        record = self.results.record(address)
        run_id, score = (
            self.runs.sweep(str(address.name), record),
            max(t["accuracy"] for t in read_trials(address.folder)),
        )
        self.client.set_tag(run_id, "winner", described(record["notes"]["winner"]))
        self.client.log_metric(run_id, "validation_accuracy", 100 * score, int(1000 * record["started"]))
        return f"{address.name}/sweep"

    def _parameters(self, address: Address) -> dict[str, Any]:
        results, record = self.results, self.results.record(address)
        values = {"seed": address.seed or 0, "corpus": results.study.corpus, **record["notes"]}
        values |= {"split": results.study.split.model_dump(), **record["parameters"]}
        made = {
            name: results.records.get(results.at("features", name)) for name in values.get("features", "").split("+")
        }
        return values | {"feature": {name: features["parameters"] for name, features in made.items() if features}}

    def _log_errors(self, run_id: str, name: str, predicted: Integers) -> None:
        true, labels = self.results.true(), self.results.labels
        counts = confusion(true, predicted, len(labels))
        table = pd.DataFrame(counts, labels.codes, labels.codes).rename_axis("true")
        self.client.log_text(run_id, table.to_csv(), "confusion_matrix.csv")
        self.client.log_text(run_id, per_class(true, predicted, labels).to_csv(), "per_class.csv")
        self.client.log_figure(run_id, confusion_figure(counts, labels, name), "confusion_matrix.png")
