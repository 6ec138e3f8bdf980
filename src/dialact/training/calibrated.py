"""From a trained system to a bundle whose confidence can be believed."""

from pathlib import Path

import numpy as np

from dialact.bundle import Bundle
from dialact.bundle.manifest import Manifest
from dialact.dialogue import LabelledTalk
from dialact.dialogue.conditions import Condition, View
from dialact.dialogue.layers import is_labelled
from dialact.dialogue.talk import spoken_rows
from dialact.evaluation.calibration import fit_temperature
from dialact.training.export import write_bundle
from dialact.training.finetuned import FineTuned

# Fewer rows than this can show that a model is too sure, but not that it should be surer.
ROWS_TO_SHARPEN = 200
# About so many of each view show the ranges that the integers must cover.
ROWS_FOR_RANGES = 2000


def write_calibrated(
    system: FineTuned,
    validation: LabelledTalk,
    folder: Path,
    *,
    name: str,
    licence: str,
    commit: str,
    int8: bool = False,
) -> Manifest:
    """The temperature is fitted to the saved bundle's own answers, in every view that the system was shown."""
    conversations = validation.talk.conversations
    validation = validation.take(np.flatnonzero(np.isin(conversations, conversations[is_labelled(validation.acts)])))
    # A bundle reads no markup, so to it raw text is plain.
    views: dict[View, None] = dict.fromkeys("plain" if view == "raw" else view for view in system.config.views)
    talks = [Condition(view=view).apply(validation.talk, np.random.default_rng(0)) for view in views]
    samples = [talk.take(np.arange(0, len(talk), max(1, len(talk) // ROWS_FOR_RANGES))) for talk in talks if int8]
    manifest = write_bundle(system, folder, name=name, licence=licence, commit=commit, int8_for=samples)
    bundle, probabilities, acts = Bundle(folder), [], []
    for talk in talks:
        rows = np.intersect1d(spoken_rows(talk.texts), np.flatnonzero(is_labelled(validation.acts)))
        probabilities.append(bundle.predict(talk).probabilities[rows])
        acts.append(validation.acts[rows])
    temperature = fit_temperature(np.concatenate(probabilities), np.concatenate(acts))
    if is_labelled(validation.acts).sum() < ROWS_TO_SHARPEN:
        temperature = max(1.0, temperature)
    manifest = manifest.model_copy(update={"temperature": round(temperature, 4)})
    manifest.write(folder)
    return manifest
