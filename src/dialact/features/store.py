"""Features on disk, read a batch at a time so that they need not fit in memory."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue import Floats, Integers


def write_features(path: Path, count: int, blocks: Iterable[tuple[Integers, Floats]]) -> None:
    stored = None
    for rows, vectors in blocks:
        if stored is None:
            stored = np.lib.format.open_memmap(path, "w+", np.float16, (count, vectors.shape[1]))
        stored[rows] = vectors
    if stored is not None:
        stored.flush()


class StoredVectors:
    """Some rows of several feature files, concatenated."""

    def __init__(self, paths: Sequence[Path], rows: Integers) -> None:
        self._parts = [np.load(path, mmap_mode="r") for path in paths]
        self._rows = rows
        self.shape = (len(rows), sum(part.shape[1] for part in self._parts))

    def __getitem__(self, rows: Integers) -> NDArray[np.float16]:
        return np.concatenate([part[self._rows[rows]] for part in self._parts], axis=1)
