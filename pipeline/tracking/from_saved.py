"""Fills MLflow from a study's saved results, as after `dvc pull`. It trains nothing, and makes no stage stale."""

import logging
import sys

from dialact.errors import DialactError
from pipeline.reporting.results import Results
from pipeline.study.layout import Address
from pipeline.study.params import load_params
from pipeline.study.plan import plan
from pipeline.tracking.finished_runs import log_study
from pipeline.tracking.registry import register


def track_saved(study: str) -> None:
    params = load_params()
    if study not in params.studies:
        raise DialactError(f"There is no study '{study}'. Choose from: {', '.join(params.studies)}.")
    (track,) = (stage for stage in plan(params, study) if stage.address.step == "track")
    if missing := [path for need in track.needs for path in (need.folder, need.record) if not path.exists()]:
        raise DialactError(f"There is no {missing[0]}. Get the results with `dvc pull`, or run the study.")
    print(f"MLflow has all {len(log_study(Results(params, study)))} runs of `{study}`.")
    for name in params.studies[study].bundles:
        print(f"MLflow has {register(Address(study, 'bundle', name).folder)}.")


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("pipeline").setLevel(logging.INFO)
    try:
        track_saved(sys.argv[1])
    except DialactError as error:
        sys.exit(str(error))
