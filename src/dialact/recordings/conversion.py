"""Whisper's weights as Transformers saves them, in faster-whisper's format. CTranslate2's own converter needs torch."""

import json
import shutil
from collections.abc import Mapping
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import safe_open
from tokenizers import Tokenizer

from dialact.dialogue import Floats


def convert(source: Path, target: Path) -> None:
    """Fills the folder `target`, with the weights in int8."""
    config = json.loads((source / "config.json").read_bytes())
    if (generation := source / "generation_config.json").is_file():
        config |= json.loads(generation.read_bytes())
    with safe_open(source / "model.safetensors", "numpy") as file:
        spec = network({name.removeprefix("model."): file.get_tensor(name) for name in file.keys()}, config)  # noqa: SIM118
    ids = Tokenizer.from_file(str(source / "tokenizer.json")).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    # Older tokenizers leave out the tokens for times.
    spec.register_vocabulary([*tokens, *(f"<|{i * 0.02:.2f}|>" for i in range(config["vocab_size"] - len(tokens)))])
    layers, heads = config["decoder_layers"], config["decoder_attention_heads"]
    spec.config.alignment_heads = config.get("alignment_heads") or [*product(range(layers // 2, layers), range(heads))]
    spec.config.suppress_ids = config.get("suppress_tokens") or []
    spec.config.suppress_ids_begin = config.get("begin_suppress_tokens") or []
    spec.config.lang_ids = list(range(ids["<|startoftranscript|>"] + 1, ids["<|translate|>"]))
    spec.validate()
    spec.optimize("int8")
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    (target / "preprocessor_config.json").write_text(json.dumps({"feature_size": config["num_mel_bins"]}))


def network(weights: dict[str, Floats], config: Mapping[str, Any]) -> WhisperSpec:
    """It takes what it uses out of `weights`, so that they are not in memory twice."""

    def linear(spec: Any, *names: str) -> None:
        parts = [weights.pop(f"{name}.weight") for name in names]
        # Keys have no bias.
        biases = [weights.pop(f"{name}.bias", np.zeros(len(parts[0]), np.float32)) for name in names]
        spec.weight, spec.bias = np.concatenate(parts, dtype=np.float32), np.concatenate(biases, dtype=np.float32)

    def norm(spec: Any, name: str) -> None:
        spec.gamma, spec.beta = whole(f"{name}.weight"), whole(f"{name}.bias")

    def whole(name: str) -> Floats:
        return np.asarray(weights.pop(name), np.float32)

    def attention(spec: Any, name: str, *fused: str) -> None:
        norm(spec.layer_norm, f"{name}_layer_norm")
        for its, parts in zip(spec.linear, (*fused, "out"), strict=True):
            linear(its, *(f"{name}.{part}_proj" for part in parts.split()))

    sides = ("encoder", "decoder")
    spec = WhisperSpec(*(config[f"{side}_{size}"] for side in sides for size in ("layers", "attention_heads")))
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = whole("decoder.embed_tokens.weight")
    spec.decoder.projection.weight = weights.get("proj_out.weight", spec.decoder.embeddings.weight)
    for side, stack in zip(sides, (spec.encoder, spec.decoder), strict=True):
        stack.position_encodings.encodings = whole(f"{side}.embed_positions.weight")
        norm(stack.layer_norm, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            attention(layer.self_attention, f"{name}.self_attn", "q k v")
            if side == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "k v")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    return spec
