"""Character features: the states of a byte-level mLSTM as it reads an utterance."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
import torch
from torch import Tensor

from dialact import hardware
from dialact.dialogue import Floats, Integers
from dialact.features.base import Features, positions_by_text, spread
from dialact.features.mlstm import MLSTM, Transition, to_bytes
from dialact.features.resources import CharacterModel
from dialact.progress import Progress
from dialact.run import Run

# A large block has few levels that are too small to be worth loading the weights for.
TEXTS_PER_BLOCK, NODES_PER_STEP = 4096, 512


class CharacterFeatures(Features):
    class Config(Features.Config):
        pooling: Literal["mean", "last"] = "mean"
        state: Literal["hidden", "cell"] = "hidden"

    needs = CharacterModel

    def encode(self, texts: Sequence[str], run: Run) -> Iterator[tuple[Integers, Floats]]:
        model = MLSTM.load(self.resource).to(hardware.device())
        with torch.inference_mode(), hardware.fast_precision():
            transition = model.transition()
        # Sorting brings texts with a common beginning together.
        distinct = sorted((to_bytes(text), positions) for text, positions in positions_by_text(texts).items())
        progress = Progress("Character features", len(distinct))
        for start in range(0, len(distinct), TEXTS_PER_BLOCK):
            block, positions = zip(*distinct[start : start + TEXTS_PER_BLOCK], strict=True)
            with torch.inference_mode(), hardware.fast_precision():
                vectors = self.read(transition, block)
            yield spread(positions, vectors)
            progress.advance(len(block))

    def read(self, transition: Transition, texts: Sequence[bytes]) -> Floats:
        """Walk the texts' prefix tree a level at a time, so that a shared beginning is read once."""
        device, units = transition.byte_to_m.device, transition.byte_to_m.shape[1]
        lengths = np.array([len(text) for text in texts])
        padded = np.array(texts).view(np.uint8).reshape(len(texts), -1)
        vectors = np.empty((len(texts), units), dtype=np.float32)
        # The hidden states, cells and sums of one level, and room for the next.
        above, level = torch.zeros(2, 3, len(texts), units, device=device)
        pooled = 2 if self.config.pooling == "mean" else int(self.config.state == "cell")
        reading, node = np.arange(len(texts)), np.zeros(len(texts), dtype=np.int64)
        for depth in range(lengths.max()):
            edges, node = np.unique(node * 256 + padded[reading, depth], return_inverse=True)
            done = 0
            for part in np.array_split(edges, math.ceil(len(edges) / NODES_PER_STEP)):
                parent, byte = (torch.from_numpy(half).to(device) for half in np.divmod(part, 256))
                self._step(transition, byte, parent, above, level[:, done : done + len(part)])
                done += len(part)
            ended = lengths[reading] == depth + 1
            vectors[reading[ended]] = level[pooled, node[ended]].cpu().numpy()
            reading, node, above, level = reading[~ended], node[~ended], level, above
        if self.config.pooling == "mean":
            vectors /= lengths[:, None].astype(np.float32)
        return vectors

    def _step(self, transition: Transition, byte: Tensor, parent: Tensor, above: Tensor, out: Tensor) -> None:
        """`Transition.step` in place, since memory, not arithmetic, is what all but the two products cost."""
        hidden, cell, total = (torch.index_select(old, 0, parent, out=new) for old, new in zip(above, out, strict=True))
        to_m, to_gates = transition.hidden_to_m, transition.m_to_gates
        m = (hidden.to(to_m.dtype) @ to_m).mul_(transition.byte_to_m.index_select(0, byte))
        gates = (m @ to_gates).add_(transition.byte_to_gates.index_select(0, byte))
        sigmoid_gates, candidate = gates.split(3 * hidden.shape[1], dim=1)
        enter, forget, output = sigmoid_gates.sigmoid_().chunk(3, dim=1)
        cell.mul_(forget).addcmul_(enter, candidate.tanh_())
        torch.tanh(cell, out=hidden).mul_(output)
        total.add_(hidden if self.config.state == "hidden" else cell)
