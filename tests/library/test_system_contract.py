"""What every model named in params.yaml must do. A new model is tested here with no edit."""

from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest
import torch

from dialact.corpora.base import to_talk
from dialact.dialogue import UNLABELLED, LabelledTalk, Talk
from dialact.dialogue.layers import FINISHED, LINK
from dialact.features.learned_words import LearnedWordVectors
from dialact.run import Run
from dialact.schemes.switchboard import SWDA_LABELS
from dialact.settings import Block
from dialact.training.window_system import WindowSource, WindowSystem
from pipeline.study.params_file import merged, read_yaml

PROJECT = Path(__file__).parents[2]
MODELS = merged(read_yaml(PROJECT / "params.yaml"), read_yaml(PROJECT / "pipeline/demo.yaml"))["models"]
QUICK = {"runs_per_batch": 1, "run_length": 32, "schedule": {"epochs": 8, "learning_rate": 0.02}}

pytestmark = pytest.mark.xdist_group("contract")


def labelled(table, split):
    from sklearn.feature_extraction.text import HashingVectorizer

    rows = table[table["split"] == split]
    vectors = HashingVectorizer(n_features=64).transform(rows["text"]).toarray().astype(np.float32)
    # Every question is answered at once.
    answers = rows["act"].shift().isin(["qy", "qw"]).to_numpy().astype(np.int64)
    return LabelledTalk(
        to_talk(rows, vectors), SWDA_LABELS.encode(rows["act"]), {LINK: answers, FINISHED: np.ones_like(answers)}
    )


@pytest.fixture(scope="module")
def word_vectors(tmp_path_factory, invented):
    folder = tmp_path_factory.mktemp("vectors")
    LearnedWordVectors(LearnedWordVectors.Config(dimension=24)).make(folder, invented["text"].tolist(), Run())
    return folder


# At this size they differ little from `birnn`, `finetuned` and `general`.
NEAR_COPIES = ("birnn_tried", "roberta", "meetings_finetuned", "own_finetuned", "general_teacher", "multilingual")
SLOW_TO_LEARN = ("impatient_reader", "rnnsearch", "han", "ntm")
CASES = [pytest.param(name, marks=[pytest.mark.slow] * (name in NEAR_COPIES + SLOW_TO_LEARN)) for name in MODELS]


@pytest.fixture(scope="module", params=CASES)
def block(request, tiny_encoder):
    values = MODELS[request.param]
    if "run_length" not in Block.model_validate(values).target.Config.model_fields:
        values = merged(values, {"batch_size": 32} if "schedule" in values else {})
        return Block.model_validate(values | ({"bundle": PROJECT / values["bundle"]} if "bundle" in values else {}))
    offline = {"encoder": tiny_encoder, "head_learning_rate": 0.01, "units": 32, "schedule": {"learning_rate": 0.002}}
    # The tests show raw text, and a random encoder knows only the marks that it was trained on.
    offline |= {"views": {"raw": 1}, "validation_view": "raw"}
    offline |= {"layers": 2} if "layers" in values else {}
    offline |= {"vocabulary": None, "frozen_layers": 1} if "frozen_layers" in values else {}
    if "mix" in values:
        values = values | {"mix": {}, "validation_sources": [], "wordless_act": "x"}
    return Block.model_validate(merged(merged(values, QUICK), offline if "encoder" in values else {}))


@pytest.fixture(scope="module")
def system(block, invented, word_vectors):
    system = block.create(SWDA_LABELS)
    train, validation = (labelled(invented, split) for split in ("train", "validation"))
    # Unlabelled rows are context for every system, and never a target.
    for data in (train, validation):
        data.acts[5::11] = UNLABELLED
    system.fit(train, validation, Run(seed=1, resource=word_vectors))
    return system


@pytest.fixture(scope="module")
def test(invented):
    return labelled(invented, "test")


def assert_same(found, expected):
    np.testing.assert_allclose(found, expected, atol=1e-5)


def test_talk_has_no_place_for_a_label():
    assert [field.name for field in fields(Talk)] == ["conversations", "speakers", "texts", "vectors"]


def test_it_learns(system, test):
    probabilities = system.predict(test.talk).probabilities
    np.testing.assert_allclose(probabilities.sum(axis=1), 1, atol=1e-4)
    true = test.layers[system.layer]
    commonest = np.bincount(true).max() / len(true)
    assert np.mean(probabilities.argmax(axis=1) == true) > max(0.65, commonest + 0.1)


@pytest.mark.parametrize("kept", [1, 3, 17])
def test_a_later_utterance_never_changes_a_prediction(system, test, kept):
    whole = system.predict(test.talk).probabilities
    assert_same(system.predict(test.talk.take(np.arange(kept))).probabilities, whole[:kept])

    rows = np.arange(len(test.talk))
    rows[kept:] = np.random.default_rng(0).permutation(rows[kept:])
    altered = replace(test.talk.take(rows), conversations=test.talk.conversations)
    assert_same(system.predict(altered).probabilities[:kept], whole[:kept])


def test_nothing_outside_its_conversation_changes_a_prediction(system, test):
    rows = np.flatnonzero(test.talk.conversations == 2)
    assert_same(system.predict(test.talk.take(rows)).probabilities, system.predict(test.talk).probabilities[rows])
    if isinstance(system, WindowSystem):
        assert_padding_is_ignored(system, test)


def assert_padding_is_ignored(system, test):
    source = WindowSource(system, test.talk)
    windows = source.windows(np.arange(40))
    noise = torch.randint(len(windows.vectors), windows.rows.shape, generator=torch.Generator().manual_seed(0))
    filled = windows._replace(
        rows=windows.rows.where(windows.present, noise), same_speaker=windows.same_speaker ^ ~windows.present
    )
    with torch.no_grad():
        expected, found = system.module(windows), system.module(filled)
    torch.testing.assert_close(found, expected)
    if found.attention is not None:
        assert not found.attention[~windows.present].any()
        torch.testing.assert_close(found.attention.sum(dim=1), torch.ones(40))


def test_it_survives_saving_and_loading(block, system, test, tmp_path):
    system.save(tmp_path / "model")
    loaded = block.create(SWDA_LABELS)
    loaded.load(tmp_path / "model")
    np.testing.assert_array_equal(loaded.predict(test.talk).probabilities, system.predict(test.talk).probabilities)
