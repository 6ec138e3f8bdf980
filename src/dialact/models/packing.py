"""Packs short utterances side by side into rows of one width, so that an encoder computes no padding."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor


class Packed(NamedTuple):
    ids: Tensor  # [rows, width]
    positions: Tensor  # [rows, width], counted from the start of each sequence
    owners: Tensor  # [rows, width], the sequence at each place; their count where there is none
    starts: Tensor  # [sequences], in the flattened rows
    lengths: Tensor  # [sequences]


def pack(sequences: Sequence[Sequence[int]]) -> Packed:
    lengths = np.array([len(sequence) for sequence in sequences])
    width = int(lengths.max())
    free = np.full(len(sequences), width)
    starts = np.empty_like(lengths)
    # First fit, longest first.
    for number in np.argsort(-lengths, kind="stable"):
        row = int(np.argmax(free >= lengths[number]))
        starts[number] = (row + 1) * width - free[row]
        free[row] -= lengths[number]

    grid = np.zeros((3, np.count_nonzero(free < width) * width), dtype=np.int64)
    grid[2] = len(sequences)
    owners = np.repeat(np.arange(len(sequences)), lengths)
    positions = np.arange(len(owners)) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    grid[:, starts[owners] + positions] = np.concatenate(sequences), positions, owners
    ids, positions_grid, owners_grid = torch.from_numpy(grid).view(3, -1, width)
    return Packed(ids, positions_grid, owners_grid, torch.from_numpy(starts), torch.from_numpy(lengths))
