"""From the torch module to a bundle and back. The graphs hold the only copy of the weights, under torch's names."""

import json
import logging
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import onnx
import torch
from onnx import helper
from torch import Tensor, nn

from dialact.bundle import Bundle
from dialact.bundle.manifest import CODES, CONTEXT, ENCODER, FORMAT, TOKENIZER, Manifest
from dialact.dialogue import Floats, Talk
from dialact.downloads import sha256
from dialact.models.link_pointer import KEY_SIZE
from dialact.training.finetuned import FineTuned
from dialact.training.starting import network_of
from dialact.training.storage import PREFIX, shrink

OPSET = 20


def write_bundle(
    system: FineTuned, folder: Path, *, name: str, licence: str, commit: str, int8_for: Sequence[Talk] = ()
) -> Manifest:
    """Given talk as `int8_for`, the encoder multiplies in integers, at scales that fit that talk."""
    with input_ranges(system.module.encoder) as ranges:
        for talk in int8_for:
            system.predict(talk)
    module = system.module.cpu().eval()
    shape = system.encoder_configuration()
    dimension, units = module.boundary.in_features, system.config.units
    folder.mkdir(parents=True, exist_ok=True)
    system.pieces.tokenizer.save(str(folder / TOKENIZER), pretty=False)
    encoder = export_graph(
        Part(module, module.read_unpadded),
        {"ids": torch.ones(3, 7, dtype=torch.int64)},
        ["vectors", "boundaries"],
        dynamic_shapes=(({0: "sequences", 1: "length"},),),
    )
    step = {"state": torch.zeros(1, units), "vector": torch.zeros(1, dimension), "relation": torch.zeros(1).long()}
    if pointer := module.context.pointer:
        step |= {"keys": torch.zeros(1, pointer.reach, KEY_SIZE), "relations": torch.zeros(1, pointer.reach).long()}
    context = export_graph(Part(module, module.context.step), step, list(module.context.step(**step)))
    helper.set_model_props(context, {CODES: json.dumps(system.labels.codes)})
    for file, graph in ((ENCODER, encoder), (CONTEXT, context)):
        shrink(graph, shape["vocab_size"], ranges)
        onnx.save(graph, folder / file)
    manifest = Manifest(
        format=FORMAT,
        heads=system.heads,
        name=name,
        licence=licence,
        commit=commit,
        labels=system.labels.acts,
        languages=tuple(system.config.languages),
        wordless_act=system.config.wordless_act,
        max_pieces=system.config.max_pieces,
        dimension=dimension,
        units=units,
        encoder_name=system.config.encoder,
        encoder=shape,
        sha256={file: sha256(folder / file) for file in (TOKENIZER, ENCODER, CONTEXT)},
    )
    manifest.write(folder)
    return manifest


def restore(folder: Path, **settings: Any) -> FineTuned:
    """The bundle as a torch system, ready for more training under `settings`, which must hold a `schedule`."""
    bundle = Bundle.open(folder)
    kept = bundle.manifest.model_dump(include={"max_pieces", "units", "wordless_act", "languages"})
    system = FineTuned(FineTuned.Config(encoder=bundle.manifest.encoder_name, **kept | settings), bundle.labels)
    system.adopt(network_of(bundle, system.config.dropout), bundle.pieces.tokenizer)
    return system


@contextmanager
def input_ranges(encoder: nn.Module) -> Iterator[dict[str, Floats]]:
    """The lowest and highest of each feature that the encoder's products are given meanwhile."""
    ranges: dict[str, Floats] = {}

    def note(name: str, _: nn.Module, inputs: tuple[Tensor]) -> None:
        rows = inputs[0].flatten(0, -2).cpu()
        seen = torch.from_numpy(ranges[name]) if name in ranges else rows[:1]
        ranges[name] = torch.stack(torch.cat([rows, seen]).aminmax(dim=0)).numpy()

    hooks = [
        part.register_forward_pre_hook(partial(note, f"{PREFIX}encoder.{name}.weight"))
        for name, part in encoder.named_modules()
        if isinstance(part, nn.Linear)
    ]
    yield ranges
    for hook in hooks:
        hook.remove()


class Part(nn.Module):
    def __init__(self, model: nn.Module, method: Callable[..., Any]) -> None:
        super().__init__()
        self.model, self.method = model, method

    def forward(self, *inputs: Tensor) -> Any:
        return self.method(*inputs)


def export_graph(part: Part, inputs: dict[str, Tensor], outputs: list[str], **options: Any) -> onnx.ModelProto:
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    with warnings.catch_warnings(action="ignore"):
        # Optimising would fold the weights into new ones with new names. ONNX Runtime optimises as it loads.
        program = torch.onnx.export(
            part.eval(),
            tuple(inputs.values()),
            input_names=list(inputs),
            output_names=outputs,
            opset_version=OPSET,
            optimize=False,
            verbose=False,
            **options,
        )
    assert program is not None
    model = program.model_proto
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    graph = model.graph
    for item in (graph, *graph.node, *graph.initializer, *graph.input, *graph.output, *graph.value_info):
        item.ClearField("metadata_props")
    return model
