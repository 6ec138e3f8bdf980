import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from dialact.dialogue.pieces import Pieces
from dialact.errors import DialactError
from dialact.features.encoder import EncoderFeatures
from dialact.features.pretrained import load_pretrained
from dialact.models.packing import pack
from dialact.run import Run


def test_frozen_features_are_each_texts_mean_state(tiny_encoder, tmp_path, monkeypatch):
    monkeypatch.setenv("DIALACT_BFLOAT16", "0")
    texts = ["Yeah. /", "Do you have a garden? /", "No. /", "Yeah. /"]
    found = np.zeros((4, 32))
    for rows, vectors in EncoderFeatures(EncoderFeatures.Config(encoder=tiny_encoder), tmp_path).encode(texts, Run()):
        found[rows] = vectors
    encoder, tokenizer = load_pretrained(tiny_encoder)
    with torch.no_grad():
        expected = [encoder(torch.tensor([tokenizer.encode(text).ids]))[0][0].mean(dim=0) for text in texts]
    np.testing.assert_allclose(found, np.stack(expected), atol=1e-5)


def test_a_missing_encoder_is_named(tmp_path):
    with pytest.raises(DialactError, match="could not be loaded"):
        load_pretrained(str(tmp_path))


def test_a_long_utterance_keeps_its_end(tiny_encoder):
    pieces = Pieces(load_pretrained(tiny_encoder)[1], limit=10)
    (ids,) = pieces.utterances(["is the " + "old " * 30 + "car?"])
    expected = ["[CLS]", "is", "the", "old", "old", "old", "old", "car", "?", "[SEP]"]
    assert [pieces.tokenizer.id_to_token(i) for i in ids] == expected


@given(st.lists(st.lists(st.integers(1, 99), min_size=1, max_size=12), min_size=1, max_size=20))
def test_packing_keeps_every_sequence_whole_within_one_row(sequences):
    packed = pack(sequences)
    for number, sequence in enumerate(sequences):
        own = packed.owners == number
        assert packed.ids[own].tolist() == sequence
        assert packed.positions[own].tolist() == list(range(len(sequence)))
        assert own.any(dim=1).sum() == 1
        assert own.flatten().nonzero()[0] == packed.starts[number]
