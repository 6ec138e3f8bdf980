"""Runs any network that reads one fixed vector for each utterance."""

import torch
from torch import Tensor, nn

from dialact.dialogue import Talk, Vectors
from dialact.errors import DialactError
from dialact.models.base import WindowNetwork, Windows
from dialact.run import Run
from dialact.training.window_system import PreparedNetwork, WindowSystem, blocks

# Keeps a feature that barely varies in training from being blown up.
SMALLEST_DEVIATION = 1e-4


class Standardised(PreparedNetwork):
    """A network behind the training split's means and deviations."""

    def __init__(self, network: WindowNetwork, mean: Tensor, deviation: Tensor) -> None:
        super().__init__(network)
        self.mean, self.deviation = nn.Buffer(mean), nn.Buffer(deviation)

    def prepare(self, windows: Windows) -> Windows:
        return windows._replace(vectors=(windows.vectors.float() - self.mean) / self.deviation)


class VectorSystem(WindowSystem):
    class Config(WindowSystem.Config):
        kind = "vectors"

    reads = "vectors"
    module: Standardised

    def new_module(self, train: Talk, run: Run) -> Standardised:
        return self.module_for(_moments(self.inputs(train)))

    def module_for(self, weights: dict[str, Tensor]) -> Standardised:
        network = self.config.network.create(len(weights["mean"]), len(self.labels))
        return Standardised(network, weights["mean"], weights["deviation"])

    def inputs(self, talk: Talk) -> Vectors:
        if talk.vectors is None:
            raise DialactError("This system reads utterance vectors, and the talk has none. Give it `features`.")
        return talk.vectors


def _moments(vectors: Vectors) -> dict[str, Tensor]:
    count, features = vectors.shape
    sums = torch.zeros(2, features, dtype=torch.float64)
    for rows in blocks(count):
        block = torch.from_numpy(vectors[rows]).double()
        sums += torch.stack([block.sum(dim=0), block.square().sum(dim=0)])
    mean, square = sums / count
    return {"mean": mean.float(), "deviation": (square - mean**2).clamp(min=SMALLEST_DEVIATION**2).sqrt().float()}
