"""The part of a report on a pointer: which earlier utterance each one answers."""

from pathlib import Path

import numpy as np
import pandas as pd

from dialact.corpora.base import to_talk
from dialact.evaluation.links import last_by_another_speaker, link_scores
from dialact.evaluation.resampling import interval
from pipeline.artifacts import Dataset, load_prediction
from pipeline.reporting import markdown as md
from pipeline.reporting.results import Results


def pointer_section(results: Results, name: str, folder: Path) -> str:
    """It also writes `<name>_predictions.csv`, of distances back."""
    data, seeds = Dataset.load(results.at("pairs", name).folder), results.study.seeds
    rows, is_test = data.part("test"), (data.held_out["split"] == "test").to_numpy()
    talk, true = to_talk(rows), rows["distance"].to_numpy()
    found = np.stack([load_prediction(results.at("train", name, seed).folder).probabilities[is_test] for seed in seeds])
    chosen, rule = found.argmax(axis=-1), last_by_another_speaker(talk)[None]
    columns = {f"{name}/{seed}": row for seed, row in zip(seeds, chosen, strict=True)}
    rows[["conversation", "index"]].assign(**columns).to_csv(folder / f"{name}_predictions.csv", index=False)

    answers = true > 0
    # Each system's free choice, and its choice when it is told that the utterance answers something.
    systems = {
        md.code(name): (chosen, 1 + found[..., 1:].argmax(axis=-1)),
        "The last utterance by another speaker": (rule, rule),
        "Always none": (np.zeros_like(rule), None),
    }
    table = []
    for title, (free, told) in systems.items():
        scores = 100 * pd.DataFrame([link_scores(true, row) for row in free])
        cells = [md.spread(scores[column]) for column in scores]
        if told is not None:
            right = 100.0 * (told == true)[:, answers]
            bounds = interval(right.mean(axis=0), talk.conversations[answers])
            cells += [md.spread(right.mean(axis=1)), "{:.1f} to {:.1f}".format(*bounds)]
        table.append([title, *cells, "", ""][:7])
    reach = found.shape[-1] - 1
    return f"""## `{name}`: which utterance is answered?

The corpus is `{results.study.pointers[name].corpus}`. Of its {len(true):,} test utterances, {answers.sum():,} answer an earlier one. The pointer
chooses among the last {reach} or none; the {100 * np.mean(true[answers] > reach):.1f}% of answers that reach further count as its errors. Precision, recall and F1
are of links. The last two columns are on the answers alone, where the pointer may not choose none, as the rule does not.

{md.table(["System", "Accuracy", "Precision", "Recall", "F1", "Right target of an answer", "95% interval"], table)}"""
