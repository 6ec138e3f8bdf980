"""Character features: the states of a byte-level mLSTM as it reads an utterance."""

from collections.abc import Iterator, Sequence
from typing import Literal

import numpy as np
import torch

from dialact import hardware
from dialact.dialogue import Floats, Integers
from dialact.features.base import Features, positions_by_text, spread
from dialact.features.mlstm import MLSTM, Transition, to_bytes
from dialact.progress import Progress
from dialact.run import Run

TEXTS_PER_BLOCK = 1024


class CharacterFeatures(Features):
    class Config(Features.Config):
        pooling: Literal["mean", "last"] = "mean"
        state: Literal["hidden", "cell"] = "hidden"

    step = "char_features"
    needs = "char_model"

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
                vectors = self._read(transition, block)
            yield spread(positions, vectors)
            progress.advance(len(block))

    def _read(self, transition: Transition, texts: Sequence[bytes]) -> Floats:
        """Walk the texts' prefix tree a level at a time, so that a shared beginning is read once."""
        device, units = transition.byte_to_m.device, transition.byte_to_m.shape[1]
        lengths = np.array([len(text) for text in texts])
        padded = np.array(texts).view(np.uint8).reshape(len(texts), -1)
        vectors = np.empty((len(texts), units), dtype=np.float32)
        hidden = cell = total = torch.zeros(1, units, device=device)
        reading, node = np.arange(len(texts)), np.zeros(len(texts), dtype=np.int64)
        for depth in range(lengths.max()):
            edges, node = np.unique(node * 256 + padded[reading, depth], return_inverse=True)
            parent, byte = (torch.from_numpy(part).to(device) for part in np.divmod(edges, 256))
            hidden, cell = transition.step(
                transition.byte_to_m.index_select(0, byte),
                transition.byte_to_gates.index_select(0, byte),
                hidden.index_select(0, parent),
                cell.index_select(0, parent),
            )
            state = hidden if self.config.state == "hidden" else cell
            total = total.index_select(0, parent).add_(state)
            ended = lengths[reading] == depth + 1
            pooled = total[node[ended]] / (depth + 1) if self.config.pooling == "mean" else state[node[ended]]
            vectors[reading[ended]] = pooled.cpu().numpy()
            reading, node = reading[~ended], node[~ended]
        return vectors
