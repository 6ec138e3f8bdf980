"""One run at a time in a checkout: two would delete each other's outputs."""

import os
from functools import cache

from filelock import FileLock, Timeout

from dialact.errors import DialactError
from pipeline.study.layout import WORK

LOCK = WORK / "run.lock"
# Tells the holder's own jobs, on this computer or another, that the lock is theirs.
HELD = "DIALACT_HOLDS_LOCK"


@cache
def claim_checkout() -> FileLock:
    """Held until this process ends, however it ends. Snakemake holds it for its run, and under DVC each stage does."""
    WORK.mkdir(exist_ok=True)
    lock, path = FileLock(LOCK, timeout=0), str(LOCK.resolve())
    if os.environ.get(HELD) != path:
        try:
            lock.acquire()
        except Timeout:
            raise DialactError("Another run is using this checkout. Wait for it, or use another clone.") from None
        os.environ[HELD] = path
    return lock
