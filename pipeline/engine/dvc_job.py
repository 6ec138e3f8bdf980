"""A Snakemake job: `python -m pipeline.engine.dvc_job LOG [--force] DVC_FILE:STAGE` has DVC run that one stage."""

import sys
from pathlib import Path

from dvc import cli

from pipeline.engine import dvc_lock
from pipeline.engine.logs import logged


def main(log: str, *target: str) -> int:
    dvc_lock.replace_in_one_step()
    with logged(Path(log)):
        return int(cli.main(["--wait-for-lock", "repro", "--single-item", *target]))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
