"""Logs finished runs to MLflow from their saved results, so that training never waits on a server."""

import hashlib
import json
import logging
from typing import TYPE_CHECKING, Any

import pandas as pd

from dialact.dialogue import Integers
from dialact.evaluation.counts import confusion
from dialact.evaluation.scores import per_class
from pipeline.reporting.figures import confusion_figure
from pipeline.reporting.results import Results
from pipeline.study.layout import Address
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
        self.experiment = open_experiment(client, results.name)

    def log_all(self) -> list[str]:
        results = self.results
        learned = [address for address, record in results.records.items() if record["curves"]]
        names = [self._log(address, {}, None) for address in learned if address.name not in results.runs]
        for system, runs in results.runs.items():
            scores = results.scores(system)
            for run, predicted in zip(runs, results.predicted(system), strict=True):
                names.append(self._log(run, scores.loc[run.seed].to_dict(), predicted))
        return names

    def _log(self, address: Address, scores: dict[str, float], predicted: Integers | None) -> str:
        from mlflow.entities import Metric, Param

        record, name = self.results.record(address), "/".join(address.parts[2:])
        identity = hashlib.sha256(json.dumps([address.parts, record, scores]).encode()).hexdigest()
        for run in self.client.search_runs([self.experiment], f"tags.`{IDENTITY}` = '{identity}'"):
            if run.info.status == "FINISHED":
                return name
            self.client.delete_run(run.info.run_id)

        tags = {
            IDENTITY: identity,
            "system": address.name,
            "mlflow.source.git.commit": record["commit"],
            "mlflow.source.name": f"pipeline/{address.step}",
            "commit": record["commit"],
            "data_hash": self.results.data_hash,
            "processor": record["processor"],
        }
        started = int(1000 * record["started"])
        run_id = self.client.create_run(self.experiment, started, tags, name).info.run_id
        metrics = [
            Metric(f"curve/{key}", value, started, int(point["step"]))
            for point in record["curves"]
            for key, value in point.items()
            if key != "step"
        ]
        metrics += [Metric(key, value, started, 0) for key, value in scores.items()]
        parameters = [Param(key, str(value)) for key, value in self._parameters(address).items()]
        self.client.log_batch(run_id, metrics, parameters)
        if predicted is not None:
            self._log_errors(run_id, name, predicted)
        self.client.set_terminated(run_id, end_time=started + int(1000 * record["seconds"]))
        log.info("Logged %s", name)
        return name

    def _parameters(self, address: Address) -> dict[str, Any]:
        results, record = self.results, self.results.record(address)
        values = {"seed": address.seed or 0, "corpus": results.study.corpus, **record["notes"]}
        values |= {"split": results.study.split.model_dump(), **record["parameters"]}
        if system := results.study.systems.get(address.name or ""):
            made = {name: results.records[results.at("features", name)] for name in system.features}
            values["features"] = "+".join(made)
            values["feature"] = {name: features["parameters"] for name, features in made.items()}
        return pd.json_normalize(values).to_dict("records")[0]

    def _log_errors(self, run_id: str, name: str, predicted: Integers) -> None:
        true, labels = self.results.true(), self.results.labels
        counts = confusion(true, predicted, len(labels))
        table = pd.DataFrame(counts, labels.codes, labels.codes).rename_axis("true")
        self.client.log_text(run_id, table.to_csv(), "confusion_matrix.csv")
        self.client.log_text(run_id, per_class(true, predicted, labels).to_csv(), "per_class.csv")
        self.client.log_figure(run_id, confusion_figure(counts, labels, name), "confusion_matrix.png")
