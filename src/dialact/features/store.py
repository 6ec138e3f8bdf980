"""Features on disk, read a batch at a time so that they need not fit in memory."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue import Floats, Integers


def write_features(path: Path, count: int, blocks: Iterable[tuple[Integers, Floats]]) -> None:
    """Written, not mapped: on a full disk a mapped write kills the process without a word."""
    start = 0
    with path.open("wb") as file:
        for rows, vectors in blocks:
            if not start:
                header = {"descr": "<f2", "fortran_order": False, "shape": (count, vectors.shape[1])}
                np.lib.format.write_array_header_1_0(file, header)
                start = file.tell()
            for row, vector in zip(rows.tolist(), np.ascontiguousarray(vectors, "<f2"), strict=True):
                file.seek(start + row * vector.nbytes)
                file.write(vector.data)


class StoredVectors:
    """Some rows of several feature files, concatenated."""

    def __init__(self, paths: Sequence[Path], rows: Integers) -> None:
        self._parts = [np.load(path, mmap_mode="r") for path in paths]
        self._rows = rows
        self.shape = (len(rows), sum(part.shape[1] for part in self._parts))

    def __getitem__(self, rows: Integers) -> NDArray[np.float16]:
        return np.concatenate([part[self._rows[rows]] for part in self._parts], axis=1)
