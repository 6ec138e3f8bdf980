import shutil
import subprocess
import sys
from pathlib import Path

import huggingface_hub
import pytest
import torch
import transformers

from dialact import Tagger
from dialact.errors import DialactError
from dialact.features.encoder import EncoderFeatures
from dialact.features.pretrained import blank_encoder, configuration_of, load_for_fine_tuning, load_pretrained
from dialact.run import Run

OLD, NEW = "a" * 40, "b" * 40


@pytest.fixture
def encoder_of(tiny_encoder, tmp_path):
    """The folder of a random encoder of any architecture, with the tiny one's tokenizer."""

    def save(architecture, **changes):
        folder = shutil.copytree(tiny_encoder, tmp_path / architecture)
        shape = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 64}
        shape |= {"vocab_size": transformers.AutoConfig.from_pretrained(folder).vocab_size, "pad_token_id": 0}
        config = transformers.AutoConfig.for_model(architecture, initializer_range=0.12, **shape | changes)
        torch.manual_seed(0)
        transformers.AutoModel.from_config(config).save_pretrained(folder)
        return str(folder)

    return save


@pytest.mark.parametrize("architecture", ["bert", "roberta", "distilbert", "modernbert", "mpnet"])
def test_an_encoder_can_be_fine_tuned_and_cut_to_its_first_layers(encoder_of, architecture):
    encoder, _ = load_for_fine_tuning(encoder_of(architecture), 64)
    shape = configuration_of(encoder)
    assert shape["num_hidden_layers"] == 3
    assert blank_encoder(shape).state_dict().keys() == encoder.state_dict().keys()
    shallow = blank_encoder(shape | {"num_hidden_layers": 2})
    assert shallow.state_dict().keys() < encoder.state_dict().keys()
    assert blank_encoder(configuration_of(shallow)).state_dict().keys() == shallow.state_dict().keys()


@pytest.mark.parametrize(
    ("architecture", "changes"),
    [
        ("deberta", {}),
        ("deberta-v2", {}),
        ("gpt2", {}),
        ("t5", {"d_ff": 8}),
        ("bert", {"max_position_embeddings": 32}),
        ("modernbert", {"local_attention": 8}),
    ],
)
def test_any_other_is_refused_by_name(encoder_of, architecture, changes):
    with pytest.raises(DialactError, match=f"is a {architecture} model.*Use a BERT"):
        load_for_fine_tuning(encoder_of(architecture, **changes), 64)


@pytest.mark.parametrize("architecture", ["distilbert", "deberta-v2", "modernbert"])
def test_frozen_features_need_no_packing(encoder_of, architecture, tmp_path):
    features = EncoderFeatures(EncoderFeatures.Config(encoder=encoder_of(architecture), layers=2), tmp_path)
    [(_, vectors)] = features.encode(["Yeah.", "No."], Run())
    assert vectors.shape == (2, 32)
    assert (vectors[0] != vectors[1]).any()


@pytest.mark.slow
@pytest.mark.parametrize("architecture", ["distilbert", "modernbert"])
def test_a_model_is_trained_from_it_and_then_trained_further(encoder_of, architecture, tmp_path):
    rows = (Path(__file__).parents[1] / "release/labelled.csv").read_text().splitlines()
    (tmp_path / "labelled.csv").write_text("\n".join(rows[:121]))
    for start in (["--encoder", encoder_of(architecture), "-o", "first"], ["--model", "first", "-o", "second"]):
        subprocess.run([sys.executable, "-m", "dialact", "train", "labelled.csv", *start], cwd=tmp_path, check=True)
    assert Tagger(tmp_path / "second").tag(["Do you have a dog?"])[0].act == "qy"


@pytest.fixture
def hub(tiny_encoder, tmp_path, monkeypatch):
    """An offline hub cache with two commits of `lab/tiny`, which differ in depth."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    repository = tmp_path / "models--lab--tiny"
    (repository / "refs").mkdir(parents=True)
    for reference, commit, layers in (("v1", OLD, 1), ("main", NEW, 2)):
        (repository / "refs" / reference).write_text(commit)
        folder = shutil.copytree(tiny_encoder, repository / "snapshots" / commit)
        transformers.AutoConfig.from_pretrained(folder, num_hidden_layers=layers).save_pretrained(folder)


@pytest.mark.parametrize(("suffix", "commit", "layers"), [("", NEW, 2), ("@v1", OLD, 1), (f"@{OLD}", OLD, 1)])
def test_a_revision_is_loaded_and_its_commit_is_recorded(hub, tmp_path, suffix, commit, layers):
    saved = configuration_of(load_pretrained(f"lab/tiny{suffix}")[0])
    assert (saved["hub_commit"], saved["num_hidden_layers"]) == (commit, layers)
    assert configuration_of(blank_encoder(saved))["hub_commit"] == commit

    run = Run()
    list(EncoderFeatures(EncoderFeatures.Config(encoder=f"lab/tiny{suffix}"), tmp_path).encode(["No."], run))
    assert run.notes["encoder_commit"] == commit


def test_a_missing_revision_is_named(hub):
    with pytest.raises(DialactError, match="'lab/tiny@v9' could not be loaded"):
        load_pretrained("lab/tiny@v9")


def test_a_folder_may_have_an_at_sign_in_its_name(tiny_encoder, tmp_path):
    encoder, _ = load_pretrained(str(shutil.copytree(tiny_encoder, tmp_path / "me@lab")))
    assert encoder.config.hub_commit is None
