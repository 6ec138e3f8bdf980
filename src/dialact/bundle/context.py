"""One conversation as a bundle remembers it, in constant space."""

from __future__ import annotations

from collections.abc import Hashable
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from dialact.bundle.manifest import Manifest
from dialact.dialogue import Floats
from dialact.dialogue.layers import FINISHED, LINK
from dialact.dialogue.windows import ABSENT, speaker_relation

if TYPE_CHECKING:
    from onnxruntime import InferenceSession


class Context:
    """No field is changed in place, so `copy.copy` gives one that goes its own way."""

    def __init__(self, manifest: Manifest, session: InferenceSession) -> None:
        self._manifest, self._session = manifest, session
        self._outputs = [output.name for output in session.get_outputs()]
        # What the graph hands on from step to step: each `name` comes back as `next_name`.
        self._memory = {
            part.name: np.zeros(part.shape, dtype=np.float32)
            for part in session.get_inputs()
            if f"next_{part.name}" in self._outputs
        }
        self._reach = manifest.heads.get(LINK, 2) - 1
        # The latest first.
        self._speakers: tuple[Hashable | None, ...] = ()

    def step(self, vector: Floats | None, speaker: Hashable | None) -> Reading:
        """The next utterance's probabilities. One with no words is no one's context."""
        manifest = self._manifest
        if vector is None:
            return Reading(np.array([act.code == manifest.wordless_act for act in manifest.labels], dtype=np.float32))
        relation = speaker_relation(speaker, self._speakers[0] if self._speakers else None)
        inputs: dict[str, Any] = {"vector": vector[None], "relation": np.array([relation], dtype=np.int64)}
        if LINK in manifest.heads:
            relations = [speaker_relation(speaker, other) for other in self._speakers]
            inputs["relations"] = np.array([relations + [ABSENT] * (self._reach - len(relations))], dtype=np.int64)
        outputs = dict(zip(self._outputs, self._session.run(None, inputs | self._memory), strict=True))
        self._memory = {name: outputs[f"next_{name}"] for name in self._memory}
        self._speakers = (speaker, *self._speakers[: self._reach - 1])
        heads = {name: _softmax(outputs[name][0]) for name in manifest.heads}
        return Reading(_softmax(outputs["logits"][0], manifest.temperature), heads.get(LINK), heads.get(FINISHED))


class Reading(NamedTuple):
    """The probabilities of each layer's values. Links count only the utterances that have words."""

    act: Floats
    link: Floats | None = None
    finished: Floats | None = None


def _softmax(logits: Floats, temperature: float = 1) -> Floats:
    weights = np.exp((logits - logits.max()) / temperature)
    return weights / weights.sum()
