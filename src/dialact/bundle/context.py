"""One conversation as a bundle remembers it, in constant space."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from itertools import cycle
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

import numpy as np

from dialact.bundle.manifest import Manifest
from dialact.bundle.scan import NEXT
from dialact.dialogue import Floats
from dialact.dialogue.layers import ACT
from dialact.dialogue.windows import ABSENT, speaker_relation

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

# Enough to share the cost of fetching the weights, and few enough to stay in the processor's cache.
_ROWS_AT_ONCE = 128


class Context:
    """No field is changed in place, so `copy.copy` gives one that goes its own way."""

    def __init__(self, manifest: Manifest, session: InferenceSession) -> None:
        self._manifest, self._session = manifest, session
        self._outputs = [output.name for output in session.get_outputs()]
        shapes = {part.name: (1, *part.shape[1:]) for part in session.get_inputs()}
        # What the graph hands on from step to step: each `name` comes back as `next_name`.
        self._memory = {
            name: np.zeros(shape, np.float32) for name, shape in shapes.items() if NEXT + name in self._outputs
        }
        # How many earlier speakers the graph is told of.
        self._reach: int = shapes["relations"][1] if "relations" in shapes else 0
        # The latest first.
        self._speakers: tuple[Hashable | None, ...] = ()

    def read(
        self, vectors: Sequence[Floats | None], speakers: Sequence[Hashable | None], contexts: Sequence[Context] = ()
    ) -> dict[str, Floats]:
        """The next utterances' probabilities, [utterances, values], under `act` and the name of each head.

        One with no words is no one's context, and has zeros but for the model's wordless act. Links count only the
        utterances that have words. Given `contexts`, each utterance goes on from its own there, and not from this one.
        """
        manifest = self._manifest
        sizes = {ACT: len(manifest.labels), **manifest.heads}
        layers = {name: np.zeros((len(vectors), size), np.float32) for name, size in sizes.items()}
        spoken: dict[Context, list[int]] = {}
        for row, (vector, context) in enumerate(zip(vectors, contexts or [self] * len(vectors), strict=True)):
            if vector is None:
                layers[ACT][row] = [act.code == manifest.wordless_act for act in manifest.labels]
            else:
                spoken.setdefault(context, []).append(row)
        for (first, *others), rows in _abreast(spoken):
            logits = first._advance(np.array([vectors[row] for row in rows]), [speakers[row] for row in rows], *others)
            layers[ACT][rows] = _softmax(logits["logits"], manifest.temperature)
            for name in manifest.heads:
                layers[name][rows] = _softmax(logits[name])
        return layers

    def step(self, vector: Floats | None, speaker: Hashable | None) -> SimpleNamespace:
        """`read` for one utterance, with an attribute for each layer. With no words, a head's is None."""
        layers = self.read([vector], [speaker])
        return SimpleNamespace(**{n: None if vector is None and n != ACT else rows[0] for n, rows in layers.items()})

    def _advance(self, vectors: Floats, speakers: Sequence[Hashable | None], *others: Context) -> dict[str, Floats]:
        """The rows belong to this context and the others by turns."""
        contexts, reach = (self, *others), self._reach
        relation, relations = [], []
        for speaker, context in zip(speakers, cycle(contexts)):
            earlier = context._speakers
            relation.append(speaker_relation(speaker, earlier[0] if earlier else None))
            relations.append(
                [speaker_relation(speaker, other) for other in earlier] + [ABSENT] * (reach - len(earlier))
            )
            context._speakers = (speaker, *earlier)[: reach or 1]
        inputs: dict[str, Any] = {"vector": vectors, "relation": np.array(relation, np.int64)}
        if reach:
            inputs["relations"] = np.array(relations, np.int64)
        inputs |= {name: np.concatenate([context._memory[name] for context in contexts]) for name in self._memory}
        outputs = dict(zip(self._outputs, self._session.run(self._outputs, inputs), strict=True))
        for row, context in enumerate(contexts):
            # A view would keep the whole batch in memory.
            context._memory = {name: outputs[NEXT + name][row : row + 1].copy() for name in self._memory}
        return outputs


def _abreast(rows: dict[Context, list[int]]) -> Iterator[tuple[list[Context], list[int]]]:
    """Batches of conversations that take some steps side by side, with their rows, step after step."""
    longest_first = sorted(rows, key=lambda context: -len(rows[context]))
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        group, done = longest_first[start : start + _ROWS_AT_ONCE], 0
        while group := [context for context in group if len(rows[context]) > done]:
            steps = range(done, min(len(rows[group[-1]]), done + _ROWS_AT_ONCE // len(group)))
            yield group, [rows[context][step] for step in steps for context in group]
            done = steps.stop


def _softmax(logits: Floats, temperature: float = 1) -> Floats:
    weights = np.exp((logits - logits.max(axis=-1, keepdims=True)) / temperature)
    return weights / weights.sum(axis=-1, keepdims=True)
