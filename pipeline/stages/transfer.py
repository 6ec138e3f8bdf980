"""Tag another corpus's test split with bundles, and save their answers beside what its own labels allow."""

from typing import Any

import numpy as np
import pandas as pd

from dialact.bundle import Bundle
from dialact.corpora.base import Corpus, to_talk
from dialact.corpora.mixture import drawn, finished, with_model_labels
from dialact.corpora.model_labels import read_model_labels
from dialact.corpora.swda import Switchboard
from dialact.dialogue import Integers, Prediction, Talk
from dialact.dialogue.conditions import Condition
from dialact.dialogue.talk import spoken_rows
from dialact.evaluation.finishing import finished_by_last_word, finished_by_model, with_cuts
from dialact.evaluation.links import last_by_another_speaker
from dialact.schemes.general import GENERAL_LABELS
from pipeline.artifacts import UTTERANCES
from pipeline.job import Job
from pipeline.study.transfer import Transfer


def main(job: Job) -> None:
    spec = job.parsed(Transfer, f"studies.{job.address.study}.transfers.{job.name}")
    corpus = job.block(f"corpora.{job.name}").create()
    (copy := job.folder / "corpus").mkdir()
    corpus.fetch(copy, job.run)
    table = corpus.read(copy).astype({"conversation": "str"})
    rows = drawn(table[table["split"] == spec.split], spec.most_rows)
    found: dict[str, Any] = {"allowed": _allowed(corpus, rows)}

    bundles = {name: Bundle(job.input("bundle", name)) for name in spec.bundles}
    models = bundles | {name: Bundle(folder) for name, folder in spec.beside.items()}
    first = next(iter(models))
    for name, bundle in models.items():
        for condition in (Condition(view="plain"), Condition(view="asr"))[: 1 + any(found["allowed"])]:
            talk = condition.apply(to_talk(rows), np.random.default_rng(0))
            found |= {f"{name}/{condition.view}/{key}": cells for key, cells in _answers(bundle, talk).items()}
    if "distance" in rows:
        found |= _links_by_rule(to_talk(rows), found[f"{first}/plain/acts"])
    if spec.finished:
        found |= _finishing(models[first], corpus, rows, table[table["split"] == "train"])
    if spec.model_labels:
        ours = with_model_labels(table.assign(theirs=_allowed(corpus, table)), read_model_labels(spec.model_labels))
        pairs = [(set(a), set(b)) for a, b in zip(ours["allowed"], ours["theirs"], strict=True) if a]
        job.run.notes.update(
            labelled=len(pairs), comparable=sum(bool(b) for _, b in pairs), agreeing=sum(bool(a & b) for a, b in pairs)
        )
    rows.assign(**found).to_parquet(job.folder / UTTERANCES)


def _allowed(corpus: Corpus, rows: pd.DataFrame) -> list[list[str]]:
    """By the label alone. The narrower sets that training uses rest on the wording, which the model reads too."""
    if corpus.labels == GENERAL_LABELS:
        return [list(acts) for acts in corpus.general_acts(rows)]
    return [list(corpus.allows.get(act, ())) for act in rows.get("act", [None] * len(rows))]


def _answers(bundle: Bundle, talk: Talk) -> dict[str, Any]:
    """`acts` are the general acts that the model's answer may mean: several, for some of Switchboard's codes."""
    prediction = bundle.predict(talk)
    codes = bundle.labels.decode(prediction.probabilities.argmax(axis=1))
    acts = [[code] if code in GENERAL_LABELS.codes else list(Switchboard.allows.get(code, ())) for code in codes]
    answers = {"acts": acts, "confidence": prediction.probabilities.max(axis=1)}
    return answers if prediction.link is None else answers | {"link": _rows_back(prediction, talk)}


def _rows_back(prediction: Prediction, talk: Talk) -> Integers:
    """A model counts only the utterances that have words."""
    assert prediction.link is not None
    spoken, distances = spoken_rows(talk.texts), np.zeros(len(talk), dtype=np.int64)
    distances[spoken] = spoken - spoken[np.arange(len(spoken)) - prediction.link[spoken].argmax(axis=1)]
    return distances


def _links_by_rule(talk: Talk, acts: list[list[str]]) -> dict[str, Integers]:
    """A question is one that has a question mark, or that the model takes for one."""
    questions = {act.code for act in GENERAL_LABELS.acts if act.group == "question"}
    asks = np.array([tags[0] in questions or "?" in text for text, tags in zip(talk.texts, acts, strict=True)])
    return {"last_utterance": last_by_another_speaker(talk), "last_question": last_by_another_speaker(talk, asks)}


def _finishing(bundle: Bundle, corpus: Corpus, rows: pd.DataFrame, train: pd.DataFrame) -> dict[str, Any]:
    def cut(part: pd.DataFrame) -> tuple[list[str], list[str]]:
        whole = finished(part.assign(allowed=_allowed(corpus, part))).fillna(0).to_numpy(bool)
        return with_cuts(part["text"].tolist(), whole)

    (heard, cuts), learned = cut(rows), cut(train)
    whole, broken = finished_by_model(bundle, to_talk(rows).with_texts(heard), cuts)
    by_rule = {
        f"rule/{kind}": finished_by_last_word(*learned, texts) for kind, texts in [("whole", heard), ("cut", cuts)]
    }
    return {"finished/whole": whole, "finished/cut": broken, **by_rule}
