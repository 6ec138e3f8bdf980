"""The connection to MLflow: the server at MLFLOW_TRACKING_URI, or else a database in the checkout."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from dialact.errors import DialactError
from pipeline.study.layout import WORK, home

if TYPE_CHECKING:
    from mlflow import MlflowClient

# Where a plain `mlflow ui` looks.
DATABASE = Path("mlflow.db")
# The tag on every run that is logged from saved results: a hash of what it holds.
IDENTITY = "dialact.identity"


@contextmanager
def mlflow_client() -> Iterator["MlflowClient"]:
    """One process at a time: MLflow fails when several create a store or an experiment at once."""
    # MLflow reads this when it is imported.
    os.environ.setdefault("MLFLOW_DISABLE_TELEMETRY", "true")
    # By default it would wait four minutes for a server that is down.
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_TIMEOUT", "30")
    from mlflow import MlflowClient
    from mlflow.exceptions import MlflowException

    work, database = (home() / WORK).resolve(), (home() / DATABASE).resolve()
    work.mkdir(exist_ok=True)
    try:
        with FileLock(work / "mlflow.lock"):
            server = os.environ.get("MLFLOW_TRACKING_URI")
            if not server and not database.exists():
                # A kill in the middle of the first migration would leave a database that never opens again.
                draft = work / f"mlflow-{os.getpid()}.db"
                MlflowClient(f"sqlite:///{draft}").search_experiments()
                draft.replace(database)
            yield MlflowClient(server or f"sqlite:///{database}")
    except MlflowException as error:
        raise DialactError(
            f"MLflow could not be written to ({error.message}). No result is lost: start the server or "
            "unset MLFLOW_TRACKING_URI, then run the same command again."
        ) from None


def open_experiment(client: "MlflowClient", name: str) -> str:
    """The experiment's id. Runs that a kill left open are closed."""
    if not (experiment := client.get_experiment_by_name(name)):
        files = None if os.environ.get("MLFLOW_TRACKING_URI") else (home() / "mlruns" / name).resolve().as_uri()
        return client.create_experiment(name, files)
    if experiment.lifecycle_stage == "deleted":
        client.restore_experiment(experiment.experiment_id)
    # One that another checkout is writing just now is marked as finished when that is done.
    for run in client.search_runs([experiment.experiment_id], "attributes.status = 'RUNNING'"):
        if IDENTITY in run.data.tags:
            client.set_terminated(run.info.run_id, "KILLED")
    return experiment.experiment_id
