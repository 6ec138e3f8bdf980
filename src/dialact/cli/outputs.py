"""Where results go."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

import typer

from dialact.cli.inputs import STANDARD_STREAM
from dialact.errors import DialactError
from dialact.transcripts.writing import whole_file

# What a shell reports for any program whose reader has gone.
_BROKEN_PIPE_STATUS = 141


def is_printed(output: Path | None) -> bool:
    return output in (None, STANDARD_STREAM)


def check_output(output: Path | None, inputs: Sequence[Path]) -> None:
    """Refuse, before any work is done, an output that has nowhere to go or would replace an input."""
    if output is None or is_printed(output):
        return
    if output.is_dir():
        raise DialactError(f"{output} is a folder. Name a file, such as {output / 'acts.csv'}.")
    if not output.parent.is_dir():
        raise DialactError(f"{output} cannot be written: there is no folder {output.parent}. Create it first.")
    for file in inputs:
        with suppress(OSError):
            status = os.fstat(sys.stdin.fileno()) if file == STANDARD_STREAM else file.stat()
            if os.path.samestat(status, output.stat()):
                raise DialactError(f"{output} is one of the inputs. Write the results to another place.")


@contextmanager
def opened(output: Path | None) -> Iterator[BinaryIO]:
    try:
        if output is None or is_printed(output):
            yield sys.stdout.buffer
            sys.stdout.buffer.flush()
        else:
            with whole_file(output) as out:
                yield out
    except OSError as error:
        # Python flushes standard output again as it exits, and would complain a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise typer.Exit(_BROKEN_PIPE_STATUS) from error
        raise DialactError(f"The results cannot be printed: {error.strerror}. Write them with -o.") from error
