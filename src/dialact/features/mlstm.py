"""A byte-level multiplicative LSTM (Krause et al., 2016), in the file layout of Radford et al. (2017).

    m = (x Wmx) * (h Wmh)
    i, f, o, u = split(x Wx + m Wh + b)
    c = sigmoid(f) c + sigmoid(i) tanh(u)
    h = sigmoid(o) tanh(c)

Each of the four matrices is scaled to unit length per column, then by a gain.
"""

import html
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialact.errors import DialactError

BYTES = 256

# The numbers of the `<number>.npy` files that hold each parameter, joined along columns.
FILES = {
    "embedding": [0],
    "input_to_gates": [1],
    "m_to_gates": [2, 3, 4, 5],
    "input_to_m": [6],
    "hidden_to_m": [7],
    "gate_bias": [8],
    "input_to_gates_gain": [9],
    "m_to_gates_gain": [10],
    "input_to_m_gain": [11],
    "hidden_to_m_gain": [12],
    "output": [13],
    "output_bias": [14],
}


def to_bytes(text: str) -> bytes:
    """An utterance as OpenAI's model expects it."""
    line = html.unescape(text).replace("\n", " ").strip()
    return f"\n {line} ".encode()


class Transition(NamedTuple):
    """The normalised weights. There are only 256 inputs, so their projections are tables."""

    byte_to_m: Tensor  # [256, units]
    byte_to_gates: Tensor  # [256, 4 units]
    hidden_to_m: Tensor  # [units, units]
    m_to_gates: Tensor  # [units, 4 units]

    def step(self, to_m: Tensor, to_gates: Tensor, hidden: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
        gates = torch.addmm(to_gates, to_m * (hidden @ self.hidden_to_m), self.m_to_gates)
        enter, forget, output, candidate = gates.chunk(4, dim=1)
        cell = forget.sigmoid() * cell + enter.sigmoid() * candidate.tanh()
        return output.sigmoid() * cell.tanh(), cell


class MLSTM(nn.Module):
    def __init__(self, units: int, embedding_size: int) -> None:
        super().__init__()
        self.units = units
        self.embedding = nn.Parameter(torch.randn(BYTES, embedding_size))
        self.input_to_gates = nn.Parameter(torch.randn(embedding_size, 4 * units) * 0.1)
        self.m_to_gates = nn.Parameter(torch.randn(units, 4 * units) * 0.1)
        self.input_to_m = nn.Parameter(torch.randn(embedding_size, units) * 0.1)
        self.hidden_to_m = nn.Parameter(torch.randn(units, units) * 0.1)
        self.gate_bias = nn.Parameter(torch.zeros(4 * units))
        self.input_to_gates_gain = nn.Parameter(torch.ones(4 * units))
        self.m_to_gates_gain = nn.Parameter(torch.ones(4 * units))
        self.input_to_m_gain = nn.Parameter(torch.ones(units))
        self.hidden_to_m_gain = nn.Parameter(torch.ones(units))
        self.output = nn.Parameter(torch.randn(units, BYTES) * units**-0.5)
        self.output_bias = nn.Parameter(torch.zeros(BYTES))

    def transition(self) -> Transition:
        def scaled(name: str) -> Tensor:
            return functional.normalize(self.get_parameter(name), dim=0) * self.get_parameter(f"{name}_gain")

        byte_to_m = self.embedding @ scaled("input_to_m")
        byte_to_gates = torch.addmm(self.gate_bias, self.embedding, scaled("input_to_gates"))
        # Under autocast the products above are bfloat16; casting the rest now saves a cast at every byte.
        dtype = byte_to_m.dtype
        return Transition(byte_to_m, byte_to_gates, scaled("hidden_to_m").to(dtype), scaled("m_to_gates").to(dtype))

    def loss(self, text: Tensor) -> Tensor:
        """Nats per byte in predicting each next byte of `text`, which is [length, batch]."""
        transition = self.transition()
        hidden = cell = self.gate_bias.new_zeros(text.shape[1], self.units)
        states = []
        to_m = functional.embedding(text[:-1], transition.byte_to_m)
        to_gates = functional.embedding(text[:-1], transition.byte_to_gates)
        for from_byte in zip(to_m, to_gates, strict=True):
            hidden, cell = transition.step(*from_byte, hidden, cell)
            states.append(hidden)
        logits = torch.addmm(self.output_bias, torch.cat(states), self.output)
        return functional.cross_entropy(logits, text[1:].flatten())

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        for name, numbers in FILES.items():
            blocks = np.split(self.get_parameter(name).detach().cpu().numpy(), len(numbers), axis=-1)
            for number, block in zip(numbers, blocks, strict=True):
                np.save(folder / f"{number}.npy", block)

    @classmethod
    def load(cls, folder: Path) -> Self:
        try:
            weights = {
                name: torch.from_numpy(np.concatenate([np.load(folder / f"{n}.npy") for n in numbers], axis=-1))
                for name, numbers in FILES.items()
            }
            embedding_size, units = weights["input_to_m"].shape
            with torch.device("meta"):
                model = cls(units, embedding_size)
            model.load_state_dict(weights, assign=True)
        except (OSError, ValueError, EOFError, RuntimeError) as error:
            raise DialactError(
                f"{folder} does not hold an mLSTM as 0.npy to 14.npy ({error}). Delete it and run again."
            ) from None
        return model
