"""What a command of the pipeline says when it cannot go on."""

import errno
import os
import signal
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dialact.errors import DialactError

AGAIN = "run the same command again. Finished stages are kept, and training resumes."
# Several libraries pass on the system's words and not its error number. The last are SQLite's.
FULL_DISK = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT), "disk is full")


@contextmanager
def explained(label: str, log: Path | None = None) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print(f"\nStopped in [{label}]. To go on, {AGAIN}\n", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)
    except Exception as error:
        if any(words in str(error) for words in FULL_DISK):
            cause = f"The disk is full. Free some space, and {AGAIN}"
        elif isinstance(error, DialactError):
            cause = str(error)
        else:
            traceback.print_exc()
            cause = f"{type(error).__name__}: {error}"
        print(f"\nError in [{label}]: {cause}\n" + (f"Its log is {log}.\n" if log else ""), file=sys.stderr)
        sys.exit(1)
