"""Copies all that a stage prints to its log file."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

# Tells a stage that the Snakemake job around it is writing the log already.
WRITTEN = "DIALACT_WRITES_LOG"
STREAMS = (1, 2)


@contextmanager
def logged(path: Path) -> Iterator[None]:
    """The descriptors are redirected, so compiled libraries and child processes are heard too."""
    if os.environ.get(WRITTEN) == str(path):
        yield
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    os.environ[WRITTEN] = str(path)
    originals = [os.dup(stream) for stream in STREAMS]
    # With -i, tee outlives a Ctrl-C, and passes on what the stage says about it.
    reading, writing = os.pipe()
    tee = subprocess.Popen(["tee", "-i", path], stdin=reading)
    for stream in STREAMS:
        os.dup2(writing, stream)
    os.close(reading)
    os.close(writing)
    try:
        yield
    finally:
        sys.stdout.flush()
        for stream, original in zip(STREAMS, originals, strict=True):
            os.dup2(original, stream)
        # A library's helper process may keep the pipe open until this one has ended.
        with suppress(subprocess.TimeoutExpired):
            tee.wait(timeout=1)
