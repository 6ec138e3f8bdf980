"""The settings with which a model learns a user's few labels, from a bundle or from a bare encoder."""

from pathlib import Path
from typing import Any

import numpy as np

from dialact.bundle.manifest import read_manifest
from dialact.dialogue import LabelledTalk, LabelSet
from dialact.dialogue.layers import is_labelled
from dialact.features.pretrained import encoder_width
from dialact.labelling.start import Start
from dialact.run import Run
from dialact.training.finetuned import FineTuned
from dialact.training.task import Schedule

ROWS_TO_SEE, FEWEST_EPOCHS, MOST_EPOCHS = 12_000, 2, 20
# A bundle has little to unlearn where the labels are its own, and fast steps would cost it its links and `finished`.
GENTLE_RATE, NEW_ACTS_RATE = 1e-4, 6e-4
ENCODER_RATE, ENCODER_WIDTH = 1e-4, 384
# The weight of answering as before in links and `finished`, against that of the new acts.
KEEP_HEADS = 3
TURNS_PER_BATCH, CUTS_PER_BATCH = 6, 8
# Of a multilingual bundle, only the highest. That is quick, and keeps its languages alike.
LAYERS_TO_TUNE = 4
# Any more could outvote the row's own label.
LOOKUP_WEIGHT = 0.5


def adapt(
    start: Start, labels: LabelSet, train: LabelledTalk, validation: LabelledTalk, run: Run, *, acts_only: bool
) -> FineTuned:
    """Each labelled row must have words. Unless `acts_only`, it splits turns too, and keeps a bundle's other heads."""
    origin: dict[str, Any]
    if isinstance(start.source, Path):
        base = read_manifest(start.source)
        origin = {"start": start.source, "shared_acts": sorted(start.shared_acts), "encoder": base.encoder_name}
        origin |= {"max_pieces": base.max_pieces, "units": base.units}
        if len(base.languages) > 1:
            origin["frozen_layers"] = max(0, base.encoder["num_hidden_layers"] - LAYERS_TO_TUNE)
        rate = GENTLE_RATE if start.shared_acts or base.heads else NEW_ACTS_RATE
    else:
        origin = {"encoder": start.source}
        # Wider encoders need smaller steps.
        rate = ENCODER_RATE * min(1, ENCODER_WIDTH / encoder_width(start.source))
    epochs = int(np.clip(round(ROWS_TO_SEE / is_labelled(train.acts).sum()), FEWEST_EPOCHS, MOST_EPOCHS))
    config = FineTuned.Config(
        **origin,
        languages=list(start.languages),
        views={"plain": 1},
        speakers={"known": 0.9, "none": 0.1},
        validation_view="plain",
        run_length=16,
        runs_per_batch=2,
        head_learning_rate=1e-3,
        turns_per_batch=0 if acts_only else TURNS_PER_BATCH,
        boundary_weight=1,
        keep_heads=0 if acts_only else KEEP_HEADS,
        cuts_per_batch=CUTS_PER_BATCH,
        lookup_weight=0 if start.shared_acts else LOOKUP_WEIGHT,
        schedule=Schedule(epochs=epochs, learning_rate=rate, warmup=0.1, weight_decay=0.05, patience=epochs),
    )
    system = FineTuned(config, labels)
    system.fit(train, validation, run)
    return system
