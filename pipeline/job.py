"""What surrounds every stage: its arguments, parameters, checkpoints, log and record."""

import hashlib
import json
import logging
import os
import resource
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import cached_property, reduce
from pathlib import Path
from typing import Any

from dialact import hardware
from dialact.run import Run
from dialact.settings import Block, parse
from pipeline.cores import usable_cores, use_threads
from pipeline.engine.checkout_lock import claim_checkout
from pipeline.engine.stopping import explained
from pipeline.study.imports import code_for
from pipeline.study.layout import WORK, Address
from pipeline.study.params_file import PARAMS, merged, read_yaml

SOURCES = ["src", "pipeline", "Snakefile", str(PARAMS), ":!pipeline/studies"]


class Job:
    def __init__(self, address: Address, module: str) -> None:
        self.address, self.folder, self._module = address, address.folder, module
        self._params = read_yaml()
        hardware.flush_denormals()
        self._threads = use_threads(1)
        self._parameters: dict[str, Any] = {}
        self._inputs: list[Path] = []

    @cached_property
    def run(self) -> Run:
        # Where a checked file comes from does not change it, so `download.search` makes nothing stale.
        search = [Path(folder).expanduser() for folder in self.param("download.search")]
        WORK.mkdir(exist_ok=True)
        return Run(seed=self.address.seed or 0, search=search, cache=WORK)

    def param(self, key: str) -> Any:
        return reduce(dict.__getitem__, key.split("."), self._params)

    def study_param(self, key: str) -> Any:
        return self.param(f"studies.{self.address.study}.{key}")

    def block(self, key: str, changes: dict[str, Any] | None = None) -> Block:
        """The block that this stage runs. Its settings go into the record, and set the threads."""
        block = parse(Block, merged(self.param(key), changes or {}), f"{PARAMS} under {key}")
        self._parameters = {"class": block.class_name, **block.config.model_dump(mode="json")}
        self._threads = use_threads(self._parameters.get("threads", 1))
        return block

    def input(self, step: str, name: str | None = None, seed: int | None = None) -> Path:
        self._inputs.append(self.address.at(step, name, seed).folder)
        return self._inputs[-1]

    def resumable_run(self) -> Run:
        """The run, with checkpoints that only the same code, parameters and inputs will find."""
        digest = hashlib.sha256(json.dumps(self._parameters, sort_keys=True).encode())
        inputs = [path for folder in self._inputs for path in sorted(folder.rglob("[!.]*")) if path.is_file()]
        for path in [*code_for(self._module, self._parameters), *inputs]:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        self.run.checkpoints = self._checkpoints / digest.hexdigest()[:16]
        return self.run

    @property
    def _checkpoints(self) -> Path:
        return WORK.joinpath("checkpoints", *self.address.parts)

    def execute(self, work: Callable[["Job"], None]) -> None:
        started, commit = time.time(), current_commit()
        self.address.record.unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        work(self)
        record = {
            "commit": commit,
            "started": started,
            "seconds": time.time() - started,
            "peak_megabytes": _peak_megabytes(),
            "processor": hardware.processor_name(),
            "cores": usable_cores(),
            "threads": self._threads,
            "bfloat16": hardware.uses_bfloat16(),
            "parameters": self._parameters,
            "notes": self.run.notes,
            "curves": self.run.curves,
        }
        self.address.record.parent.mkdir(parents=True, exist_ok=True)
        self.address.record.write_text(json.dumps(record, indent=1))
        shutil.rmtree(self._checkpoints, ignore_errors=True)


def run_stage(work: Callable[[Job], None]) -> None:
    """Run `python -m pipeline.stages.<script> STUDY STEP [NAME [SEED]]`."""
    os.environ.setdefault("MLFLOW_DISABLE_TELEMETRY", "true")
    os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
    script = sys.modules[work.__module__]
    parser = ArgumentParser(description=script.__doc__)
    parser.add_argument("study")
    parser.add_argument("step")
    parser.add_argument("name", nargs="?")
    parser.add_argument("seed", nargs="?", type=int)
    address = Address(**vars(parser.parse_args()))
    label = " ".join(address.parts)
    logging.basicConfig(format=f"%(asctime)s [{label}] %(message)s", datefmt="%H:%M:%S")
    for package in ("dialact", "pipeline", "__main__"):
        logging.getLogger(package).setLevel(logging.INFO)
    with explained(label):
        claim_checkout()
        Job(address, script.__spec__.name if script.__spec__ else script.__name__).execute(work)


def current_commit() -> str:
    def git(*arguments: str) -> str:
        return subprocess.run(["git", *arguments], capture_output=True, text=True).stdout.strip()

    commit = git("rev-parse", "--verify", "--quiet", "HEAD") or "uncommitted"
    return f"{commit}-modified" if git("--no-optional-locks", "status", "--porcelain", *SOURCES) else commit


def _peak_megabytes() -> float:
    units_per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / units_per_megabyte
