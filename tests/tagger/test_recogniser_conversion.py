"""A random Whisper of a few thousand weights stands in for a downloaded one."""

import os
import shutil
import subprocess
import sys

import huggingface_hub.constants
import numpy as np
import pytest
import tokenizers

from dialact.errors import DialactError
from dialact.recordings.fetching import folder_of
from dialact.recordings.whisper import Whisper

TOKENS = ["a", "b", "<|endoftext|>", "<|startoftranscript|>", "<|en|>", "<|de|>", "<|translate|>", "<|notimestamps|>"]


@pytest.fixture(scope="module")
def model():
    import torch
    import transformers

    sizes = {"layers": 2, "attention_heads": 2, "ffn_dim": 16}
    shape = {f"{side}_{name}": size for side in ("encoder", "decoder") for name, size in sizes.items()}
    ids = {"pad_token_id": 2, "bos_token_id": 2, "eos_token_id": 2, "decoder_start_token_id": 3}
    config = transformers.WhisperConfig(vocab_size=12, d_model=8, **shape, **ids)
    torch.manual_seed(0)
    model = transformers.WhisperForConditionalGeneration(config).requires_grad_(False)
    for weights in model.parameters():
        weights.normal_()
    return model


@pytest.fixture
def source(model, tmp_path, monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_ASSETS_CACHE", str(tmp_path / "cache"))
    model.save_pretrained(folder := tmp_path / "whisper")
    vocabulary = {token: i for i, token in enumerate(TOKENS)}
    tokenizers.Tokenizer(tokenizers.models.BPE(vocabulary, [])).save(str(folder / "tokenizer.json"))
    return folder


def test_the_weights_are_those_that_ctranslate2s_own_converter_gives(model, source, tmp_path):
    from ctranslate2.converters.transformers import WhisperLoader

    theirs = WhisperLoader().get_model_spec(model)
    theirs.register_vocabulary([str(i) for i in range(12)])
    theirs.validate()
    theirs.optimize("int8")
    theirs.save(str(tmp_path))
    assert (folder_of(str(source), print) / "model.bin").read_bytes() == (tmp_path / "model.bin").read_bytes()


def test_a_new_process_converts_a_folder_without_torch(source, tmp_path):
    code = "import sys; sys.modules['torch'] = None; from dialact.recordings.whisper import Whisper; "
    code += "Whisper(sys.argv[1], print)"
    environment = os.environ | {"HF_ASSETS_CACHE": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", code, source], env=environment, check=True)
    assert len(list(tmp_path.glob("dialact/recognisers/*/model.bin"))) == 1


def test_it_is_converted_once_and_again_when_it_changes(source):
    from safetensors.numpy import load_file, save_file

    notes = []
    for _ in range(2):
        assert Whisper(str(source), notes.append).languages == ["en"]
    assert len(notes) == 1
    weights = load_file(path := source / "model.safetensors")
    save_file({name: its.astype(np.float16) for name, its in weights.items()}, path)
    Whisper(str(source), notes.append)
    assert len(notes) == 2


@pytest.mark.parametrize("name", ["model.safetensors", "config.json", "tokenizer.json"])
def test_a_damaged_model_is_refused_and_leaves_nothing_behind(source, tmp_path, name):
    (source / name).write_text("{}")
    with pytest.raises(DialactError, match=r"cannot be converted .* A recogniser is"):
        Whisper(str(source), print)
    assert not list((tmp_path / "cache/dialact/recognisers").iterdir())


def test_damaged_weights_in_faster_whispers_format_are_refused(source):
    shutil.copy(source / "config.json", source / "model.bin")
    with pytest.raises(DialactError, match="cannot be loaded"):
        Whisper(str(source), print)


def test_a_cache_that_cannot_be_written_is_named_as_the_cause(source, tmp_path):
    (tmp_path / "cache").touch()
    with pytest.raises(DialactError, match="Set HF_HOME"):
        Whisper(str(source), print)
