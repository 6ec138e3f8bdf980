import html

import numpy as np
import pytest
import torch

from dialact import hardware
from dialact.errors import DialactError
from dialact.features import characters
from dialact.features.characters import CharacterFeatures
from dialact.features.mlstm import MLSTM, to_bytes
from dialact.features.store import StoredVectors, write_features
from dialact.run import Run
from dialact.training.char_lm import TrainedMLSTM

UNITS, EMBEDDING = 12, 5
TEXTS = ["Yeah. /", "Yeah, right", "", "Yeah. /", "Ye", " café &amp;\ntea ", "a\0", "a", "A far longer one, " * 6]


@pytest.fixture
def openai_layout(tmp_path):
    """Random files of the shapes that OpenAI's have."""
    gates = 4 * UNITS
    shapes = [(256, EMBEDDING), (EMBEDDING, gates), *[(UNITS, UNITS)] * 4, (EMBEDDING, UNITS), (UNITS, UNITS)]
    shapes += [(gates,), (gates,), (gates,), (UNITS,), (UNITS,), (UNITS, 256), (256,)]
    rng = np.random.default_rng(0)
    for number, shape in enumerate(shapes):
        np.save(tmp_path / f"{number}.npy", rng.normal(size=shape).astype(np.float32))
    return tmp_path


def read_with_numpy(folder, text):
    """The equations, one byte at a time."""
    files = [np.load(folder / f"{n}.npy").astype(np.float64) for n in range(15)]

    def scaled(matrix, gain):
        return matrix / np.linalg.norm(matrix, axis=0) * gain

    def sigmoid(x):
        return 1 / (1 + np.exp(-x))

    wx, wh = scaled(files[1], files[9]), scaled(np.hstack(files[2:6]), files[10])
    wmx, wmh = scaled(files[6], files[11]), scaled(files[7], files[12])
    h = c = np.zeros(UNITS)
    states = {"hidden": [], "cell": []}
    for byte in ("\n " + html.unescape(text).replace("\n", " ").strip() + " ").encode():
        x = files[0][byte]
        i, f, o, u = np.split(x @ wx + ((x @ wmx) * (h @ wmh)) @ wh + files[8], 4)
        c = sigmoid(f) * c + sigmoid(i) * np.tanh(u)
        h = sigmoid(o) * np.tanh(c)
        states["hidden"].append(h)
        states["cell"].append(c)
    return states


def encode(folder, texts, **settings):
    blocks = CharacterFeatures(CharacterFeatures.Config(**settings), folder).encode(texts, Run())
    write_features(folder / "vectors.npy", len(texts), blocks)
    rows = np.arange(len(texts))
    return StoredVectors([folder / "vectors.npy"], rows)[rows]


@pytest.mark.parametrize("pooling", ["mean", "last"])
@pytest.mark.parametrize("state", ["hidden", "cell"])
@pytest.mark.parametrize("block", [3, 100])
def test_features_equal_a_direct_reading_of_the_equations(openai_layout, monkeypatch, pooling, state, block):
    monkeypatch.setenv("DIALACT_BFLOAT16", "0")
    monkeypatch.setattr(characters, "TEXTS_PER_BLOCK", block)
    monkeypatch.setattr(characters, "NODES_PER_STEP", 2)
    states = [read_with_numpy(openai_layout, text)[state] for text in TEXTS]
    expected = [np.mean(each, axis=0) if pooling == "mean" else each[-1] for each in states]
    np.testing.assert_allclose(encode(openai_layout, TEXTS, pooling=pooling, state=state), expected, 2e-3, 1e-4)


def test_bfloat16_stays_close(openai_layout, monkeypatch):
    monkeypatch.setattr(hardware, "uses_bfloat16", lambda: True)
    expected = [np.mean(read_with_numpy(openai_layout, text)["hidden"], axis=0) for text in TEXTS]
    np.testing.assert_allclose(encode(openai_layout, TEXTS), expected, atol=0.02)


def test_a_file_of_the_wrong_shape_is_named(openai_layout):
    np.save(openai_layout / "8.npy", np.zeros(3, np.float32))
    with pytest.raises(DialactError, match="does not hold an mLSTM"):
        encode(openai_layout, TEXTS)


def test_the_trained_model_learns_and_loads_as_openais_does(tmp_path, invented):
    schedule = {"epochs": 2, "learning_rate": 0.03}
    config = TrainedMLSTM.Config(units=UNITS, sample_bytes=16, batch_size=16, steps_per_epoch=30, schedule=schedule)
    run = Run()
    TrainedMLSTM(config).make(tmp_path, invented["text"].tolist(), run)
    assert run.notes["bits_per_byte"] < 4.5
    expected = np.mean(read_with_numpy(tmp_path, "Yeah. /")["hidden"], axis=0)
    np.testing.assert_allclose(encode(tmp_path, ["Yeah. /"])[0], expected, atol=0.03)


def test_it_also_learns_from_the_training_split_of_other_corpora(tmp_path):
    rows = [
        f"{split}{n},A,{word * 6} {n},x,{split}" for split, word in [("train", "qz"), ("test", "jk")] for n in range(60)
    ]
    (tmp_path / "other.csv").write_text("\n".join(["conversation,speaker,text,act,split", *rows, "c,A,no,y,train"]))
    config = TrainedMLSTM.Config(
        units=UNITS,
        sample_bytes=16,
        batch_size=16,
        steps_per_epoch=40,
        schedule={"epochs": 1, "learning_rate": 0.03},
        other_corpora=[{"class": "dialact.corpora.table:Table", "file": tmp_path / "other.csv"}],
    )
    TrainedMLSTM(config).make(tmp_path, ["Yeah.", "Right."], Run())
    model = MLSTM.load(tmp_path)
    trained, held_out = (model.loss(torch.tensor(list(to_bytes(word * 6)))[:, None]).item() for word in ("qz", "jk"))
    assert trained < 1 < 3 < held_out
