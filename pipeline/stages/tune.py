"""Train each of a system's trials on the same share of the training conversations, and score it on validation."""

import json
import logging
import math
from dataclasses import replace

import numpy as np

from dialact.evaluation.scores import share_allowed
from pipeline.artifacts import TRIALS
from pipeline.job import Job, run_stage
from pipeline.stages.trainee import Trainee

log = logging.getLogger(__name__)


def main(job: Job) -> None:
    trainee = Trainee(job)
    data, rows = trainee.data, trainee.data.part("train")
    conversations = np.random.default_rng(0).permutation(rows["conversation"].unique())
    kept = conversations[: math.ceil(job.study_param("tuning_share") * len(conversations))]
    train = data.labelled_rows(rows[rows["conversation"].isin(kept)], trainee.features)
    validation = data.labelled("validation", trainee.features)

    trials = []
    for changes in trainee.spec["trials"]:
        system = trainee.block(changes).create(data.labels)
        # The share is no input file, so it must key the checkpoints itself.
        run = trainee.run()
        run = replace(run, checkpoints=run.checkpoints and run.checkpoints / str(len(kept)), curves=[], notes={})
        system.fit(train, validation, run)
        score = share_allowed(validation.layers[system.layer], system.predict(validation.talk).probabilities)
        log.info("%s: %.2f%%", changes, 100 * score)
        trials.append({"changes": changes, "accuracy": score})
    (job.folder / TRIALS).write_text(json.dumps(trials, indent=1))


if __name__ == "__main__":
    run_stage(main)
