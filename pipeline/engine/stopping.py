"""What a command of the pipeline says when it cannot go on."""

import errno
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from dialact.errors import DialactError

AGAIN = "run the same command again. Finished stages are kept, and training resumes."
# Several libraries pass on the system's words and not its error number. The last are SQLite's.
FULL_DISK = (os.strerror(errno.ENOSPC), os.strerror(errno.EDQUOT), "disk is full")


@contextmanager
def explained(label: str) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print(f"\nStopped in [{label}]. To go on, {AGAIN}\n", file=sys.stderr)
        sys.exit(128 + signal.SIGINT)
    except Exception as error:
        if any(words in str(error) for words in FULL_DISK):
            sys.exit(f"\nError in [{label}]: The disk is full. Free some space, and {AGAIN}\n")
        if isinstance(error, DialactError):
            sys.exit(f"\nError in [{label}]: {error}\n")
        raise
