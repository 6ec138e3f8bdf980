"""Shows a stage's curves in MLflow while it trains. The `track` stage later adds its scores to the same run."""

import logging
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pipeline.job import Job
from pipeline.tracking.runs import Runs
from pipeline.tracking.store import mlflow_client, open_experiment

log = logging.getLogger(__name__)


@contextmanager
def tracked_live(job: Job) -> Iterator[None]:
    live, status = _LiveRun(job), "KILLED"
    job.run.on_curves = live.update
    try:
        yield
        status = "FINISHED"
    except Exception:
        status = "FAILED"
        raise
    finally:
        live.end(status)


class _LiveRun:
    def __init__(self, job: Job) -> None:
        self.job, self.run_id, self.experiment, self.has_failed = job, "", "", False

    def update(self, curves: Sequence[dict[str, float]]) -> None:
        if self.has_failed:
            return
        with self._sparing_the_training(), mlflow_client() as client:
            self.experiment = self.experiment or open_experiment(client, self.job.address.study)
            runs = Runs(client, self.experiment)
            if not self.run_id:
                record = {**self.job.origin, "notes": self.job.run.notes}
                runs.close_abandoned(self.job.address)
                self.run_id = runs.create(self.job.address, record, {})
                runs.log_parameters(self.run_id, self.job.parameters)
            runs.log_curves(self.run_id, curves, time.time())

    def end(self, status: str) -> None:
        if self.run_id and not self.has_failed:
            with self._sparing_the_training(), mlflow_client() as client:
                client.set_terminated(self.run_id, status)

    @contextmanager
    def _sparing_the_training(self) -> Iterator[None]:
        """After any fault, MLflow is left alone: each further try could wait for a timeout."""
        try:
            yield
        except Exception as error:
            self.has_failed = True
            log.warning(
                "Training goes on without MLflow, and `track` will log it afterwards. %s", error.__context__ or error
            )
