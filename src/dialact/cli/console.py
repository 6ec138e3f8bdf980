"""All that is not a result. It goes to standard error."""

import sys
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from dialact.outputs.terminal import printable

Item = TypeVar("Item")

QUIET_SECONDS = 1.5
_SECONDS_BETWEEN_LOG_LINES = 10.0


def at_terminal() -> bool:
    return sys.stderr.isatty()


def report_note(message: str) -> None:
    print(printable(message), file=sys.stderr)


def report_warning(message: str) -> None:
    report_note(f"warning: {message}")


def report_error(error: Exception) -> None:
    report_note(f"error: {error}")


def with_progress(items: Iterable[Item], task: str, total: int, size: Callable[[Item], int]) -> Iterator[Item]:
    """Pass the items on. Once that takes a while, show a bar on a terminal, or occasional lines in a log."""
    remaining, done = iter(items), 0
    due = time.monotonic() + QUIET_SECONDS
    for item in remaining:
        yield item
        done += size(item)
        if time.monotonic() < due:
            continue
        if at_terminal():
            yield from _with_bar(remaining, task, done, total, size)
        else:
            report_note(f"{task}: {done / max(total, 1):.0%}")
            due = time.monotonic() + _SECONDS_BETWEEN_LOG_LINES


def _with_bar(items: Iterator[Item], task: str, done: int, total: int, size: Callable[[Item], int]) -> Iterator[Item]:
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        bar = progress.add_task(escape(printable(task)), total=total, completed=done)
        for item in items:
            yield item
            progress.advance(bar, size(item))
