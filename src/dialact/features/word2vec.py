"""The word2vec text format: a line with the two dimensions, then a term and its numbers on each line."""

import gzip
import zlib
from collections.abc import Container, Iterable, Mapping
from pathlib import Path

import numpy as np

from dialact.dialogue import Floats
from dialact.errors import DialactError

_ENGLISH_CONCEPT = "/c/en/"


def write_vectors(path: Path, vectors: Mapping[str, Floats]) -> None:
    with path.open("w", encoding="utf-8") as file:
        print(len(vectors), len(next(iter(vectors.values()))), file=file)
        for term, vector in vectors.items():
            print(term, *(f"{number:.5f}" for number in vector.tolist()), file=file)


def read_vectors(path: Path, wanted: Container[str]) -> dict[str, Floats]:
    """The vectors of the wanted terms, from a plain or gzipped file."""
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as file:
            return _parse(file, wanted)
    except (ValueError, EOFError, gzip.BadGzipFile, zlib.error) as error:
        raise DialactError(
            f"{path.name} is not a whole word2vec text file in UTF-8: {error}. Replace it with an undamaged copy."
        ) from None


def _parse(file: Iterable[str], wanted: Container[str]) -> dict[str, Floats]:
    lines = ((number, line.encode().split()) for number, line in enumerate(file, 1) if line.strip())
    _, header = next(lines, (0, []))
    if len(header) != 2 or not all(field.isdigit() for field in header):
        raise ValueError("its first line must give the number of terms and of dimensions, as in '1000 300'")
    promised, dimension = map(int, header)
    vectors, count = {}, 0
    # Split as bytes, since a term may hold a space that is not ASCII.
    for number, (name, *values) in lines:
        count += 1
        if len(values) != dimension:
            raise ValueError(f"line {number} has {len(values)} numbers, not {dimension}")
        if (term := name.decode().removeprefix(_ENGLISH_CONCEPT)) in wanted:
            vectors[term] = np.array(values, dtype=np.float32)
            if not np.isfinite(vectors[term]).all():
                raise ValueError(f"line {number} has a number that is not finite")
    if count != promised:
        raise ValueError(f"it has {count:,} terms where its first line says {promised:,}")
    return vectors
