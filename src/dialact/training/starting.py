"""The network's shape, and the weights that it starts from: a bare encoder's, a teacher's or a bundle's."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import onnx
import torch
from pydantic import Field

from dialact.bundle import Bundle
from dialact.bundle.manifest import CONTEXT, ENCODER, MANIFEST, read_part
from dialact.dialogue import LabelledTalk, LabelSet
from dialact.dialogue.layers import ACT, as_sets
from dialact.errors import DialactError
from dialact.features.pretrained import blank_encoder, configuration_of
from dialact.models.hierarchical import Hierarchical
from dialact.settings import Count, Settings, Share, Size
from dialact.training.storage import widened


class Starting(Settings):
    encoder: str
    # None keeps every layer of what it starts from.
    layers: Size | None = None
    # How many of the lowest layers stay as they are, which is faster and keeps languages alike.
    frozen_layers: Count = 0
    # The ISO 639-1 codes of the talk's languages, and how many of the encoder's word pieces to keep for them.
    languages: list[str] = Field(default=[])
    vocabulary: Size | None = None
    max_pieces: Annotated[Size, Field(ge=8)] = 64
    units: Size = 256
    dropout: Share = 0.1
    # For the layer `link`: how many utterances back a response may point.
    reach: Size = 16
    # A bundle to start from, and the labels that mean there what they mean here.
    start: Path | None = None
    shared_acts: list[str] = Field(default=[])

    def watched_files(self) -> list[Path]:
        return [self.start / MANIFEST] if self.start else []


def network(encoder: Any, units: int, sizes: Mapping[str, int], dropout: float) -> Hierarchical:
    # Dropout in the encoder is slow on a CPU. Frozen word embeddings keep unseen words comparable to seen ones.
    for part in encoder.modules():
        if isinstance(part, torch.nn.Dropout):
            part.p = 0
    encoder.get_input_embeddings().requires_grad_(False)
    return Hierarchical(encoder, encoder.config.hidden_size, units, sizes, dropout)


def freeze(encoder: Any, layers: int) -> None:
    """The word embeddings, and all else below this many layers' output."""
    encoder.get_input_embeddings().requires_grad_(False)
    for name, weight in encoder.named_parameters() if layers else ():
        if int(layer[1]) < layers if (layer := re.search(r"\.(\d+)\.", name)) else name.startswith("embeddings."):
            weight.requires_grad_(False)


def network_of(bundle: Bundle, dropout: float) -> Hierarchical:
    manifest = bundle.manifest
    sizes = {ACT: len(bundle.labels), **manifest.heads}
    module = network(blank_encoder(manifest.encoder), manifest.units, sizes, dropout)
    arrays = {
        tensor.name: onnx.numpy_helper.to_array(tensor)
        for file in (ENCODER, CONTEXT)
        for tensor in onnx.load_from_string(read_part(bundle.folder, manifest, file)).graph.initializer
    }
    module.load_state_dict({name: torch.tensor(widened(arrays, name)) for name in module.state_dict()})
    return module


def first_layers(source: Hierarchical, config: Starting, sizes: Mapping[str, int]) -> Hierarchical:
    """A new network with those of the source's weights that fit it."""
    shape, weights = configuration_of(source.encoder), source.state_dict()
    if (layers := config.layers or shape["num_hidden_layers"]) > shape["num_hidden_layers"]:
        raise DialactError(f"`layers` is {layers}, and it starts from only {shape['num_hidden_layers']}. Lower it.")
    module = network(blank_encoder(shape | {"num_hidden_layers": layers}), config.units, sizes, config.dropout)
    fitting = [
        name for name, own in module.state_dict().items() if name in weights and weights[name].shape == own.shape
    ]
    module.load_state_dict({name: weights[name] for name in fitting}, strict=False)
    return module


def with_new_acts(
    bundle: Bundle,
    original: Hierarchical,
    config: Starting,
    labels: LabelSet,
    train: LabelledTalk,
    heads: Mapping[str, int],
) -> Hierarchical:
    """The bundle's network for other acts. Each starts as the mix of old ones that the bundle finds in its rows."""
    if (bundle.manifest.encoder_name, bundle.manifest.units) != (config.encoder, config.units):
        raise DialactError(f"Give the model the `encoder` and `units` of {config.start}, which it starts from.")
    rows, shared = as_sets(train.acts, len(labels)), config.shared_acts
    mix = rows.T @ bundle.predict(train.talk).probabilities / np.maximum(1, rows.sum(axis=0))[:, None]
    mix[labels.encode(shared)] = np.eye(len(bundle.labels))[bundle.labels.encode(shared)]
    module = first_layers(original, config, {ACT: len(labels), **heads})
    old = original.context.classify[-1].state_dict()
    module.context.classify[-1].load_state_dict({name: torch.from_numpy(mix).float() @ old[name] for name in old})
    return module
