"""One small entry point for each kind of step.

This file runs before a stage's imports, which take seconds, so it answers the Ctrl-C that `run_stage` is too late for.
"""

import signal
import sys
from types import FrameType, TracebackType


def _interrupt(number: int, frame: FrameType | None) -> None:
    # Whatever error ends the stage now is Ctrl-C's doing: a half-imported library may raise one of its own instead.
    sys.excepthook = _say_stopped
    raise KeyboardInterrupt


def _say_stopped(kind: type[BaseException], error: BaseException, traceback: TracebackType | None) -> None:
    from pipeline.engine.stopping import explained  # Not before the handler is in place.

    with explained(" ".join(sys.argv[1:])):
        raise KeyboardInterrupt


# A shell's background job ignores Ctrl-C, and should go on doing so.
if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
    signal.signal(signal.SIGINT, _interrupt)
