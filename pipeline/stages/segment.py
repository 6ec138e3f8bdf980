"""Score a bundle's splitting of the test turns, beside splitting at punctuation."""

import json

import numpy as np

from dialact.bundle import Bundle
from dialact.dialogue import Integers, LabelledTalk, Talk
from dialact.dialogue.conditions import Condition
from dialact.dialogue.talk import spoken_rows
from dialact.dialogue.text import SENTENCE_MARKS
from dialact.evaluation.segmentation import segmentation_errors, splitting_at
from pipeline.artifacts import Dataset
from pipeline.job import Job


def main(job: Job) -> None:
    bundle = Bundle.open(job.input("bundle", job.name))
    test = Dataset.load(job.input("split")).labelled("test", [])
    marks = {"sentence marks": SENTENCE_MARKS, "all marks": f"{SENTENCE_MARKS},、\uff0c"}
    splitters = {"model": bundle.split} | {name: splitting_at(its) for name, its in marks.items()}

    def tag(talk: Talk) -> Integers:
        return bundle.predict(talk).probabilities.argmax(axis=1)

    errors = {}
    for condition in (Condition(view="plain"), Condition(view="asr")):
        talk = condition.apply(test.talk, np.random.default_rng(0))
        rows = spoken_rows(talk.texts)
        spoken = LabelledTalk(talk.take(rows), test.acts[rows])
        errors[condition.view] = {name: segmentation_errors(spoken, split, tag) for name, split in splitters.items()}
    (job.folder / "errors.json").write_text(json.dumps(errors, indent=1))
