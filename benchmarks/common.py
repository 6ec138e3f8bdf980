"""What the benchmarks share: the corpora, the command as users run it, and where a figure came from."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from dialact import hardware
from dialact.run import Run
from pipeline.cores import usable_cores
from pipeline.job import current_commit
from pipeline.params import load_params


class Finished(NamedTuple):
    output: str
    seconds: float


@contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


def corpus_table(name: str, folder: Path) -> pd.DataFrame:
    params = load_params()
    corpus = params.corpora[name].create()
    corpus.fetch(folder, Run(search=params.download.search))
    return corpus.read(folder)


def dialact(*arguments: object) -> Finished:
    started = time.perf_counter()
    done = subprocess.run([sys.executable, "-m", "dialact", *map(str, arguments)], capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return Finished(done.stdout, time.perf_counter() - started)


def provenance() -> str:
    precision = "bfloat16" if hardware.uses_bfloat16() else "float32"
    return f"Commit `{current_commit()[:12]}`, on {hardware.processor_name()}, cores: {usable_cores()}, {precision}."
