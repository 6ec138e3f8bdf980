"""Recurrent cells that take their input already projected, so that a projection can be shared or batched."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from torch import Tensor

State = tuple[Tensor, Tensor]
CellName = Literal["elman", "gru", "lstm"]


def _elman(inputs: Tensor, recurrent: Tensor, state: State) -> State:
    return (inputs + recurrent).tanh(), state[1]


def _gru(inputs: Tensor, recurrent: Tensor, state: State) -> State:
    units = state[0].shape[-1]
    (gate_inputs, new_input), (gate_recurrent, new_recurrent) = (
        part.split([2 * units, units], dim=-1) for part in (inputs, recurrent)
    )
    reset, keep = (gate_inputs + gate_recurrent).sigmoid().chunk(2, dim=-1)
    return keep * state[0] + (1 - keep) * (new_input + reset * new_recurrent).tanh(), state[1]


def _lstm(inputs: Tensor, recurrent: Tensor, state: State) -> State:
    enter, forget, candidate, output = (inputs + recurrent).sigmoid().chunk(4, dim=-1)
    # tanh(x) = 2 sigmoid(2x) - 1, and the inner factor folds into the weights: one pass serves all gates.
    cell = forget * state[1] + enter * (2 * candidate - 1)
    return output * cell.tanh(), cell


class Cell(NamedTuple):
    step: Callable[[Tensor, Tensor, State], State]
    weight_blocks: int


CELLS: dict[CellName, Cell] = {"elman": Cell(_elman, 1), "gru": Cell(_gru, 3), "lstm": Cell(_lstm, 4)}
