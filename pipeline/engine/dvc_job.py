"""DVC's command line as Snakemake's jobs run it: Ctrl-C ends it quietly, and dvc.lock is replaced in one step.

Only what Ctrl-C's handler needs is imported before it is in place.
"""

import os
import signal
import sys


def main() -> int:
    # A shell's background job ignores Ctrl-C, and should go on doing so.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        # A job survives a kill, so it need not unwind. While a stage runs, DVC leaves the signal to the stage.
        signal.signal(signal.SIGINT, lambda number, frame: os._exit(128 + number))

    from dvc import cli

    from pipeline.engine import dvc_lock

    dvc_lock.replace_in_one_step()
    return int(cli.main(sys.argv[1:]))


if __name__ == "__main__":
    sys.exit(main())
