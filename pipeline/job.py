"""What a stage works with: its typed parameters, inputs, checkpoints and record."""

import hashlib
import json
import os
import resource
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dialact import hardware
from dialact.cores import usable_cores
from dialact.run import Run
from dialact.settings import Block, SettingsT, parse
from pipeline.cores import use_threads
from pipeline.study.design import Design, Download
from pipeline.study.fingerprint import fingerprint, named_modules
from pipeline.study.layout import WORK, Address, home
from pipeline.study.params_file import PARAMS, merged, read_params, value_at
from pipeline.study.steps import RESOURCE_STEPS, script

SOURCES = ["src", "pipeline", "Snakefile", str(PARAMS), ":!pipeline/studies"]


class Job:
    """Only the blocks that a stage asks for are parsed, so it loads no class that it does not watch."""

    def __init__(self, address: Address) -> None:
        self.address, self.folder, self.name = address, address.folder, address.name or ""
        self.origin: dict[str, Any] = {
            "commit": current_commit(),
            "dvc_experiment": os.environ.get("DVC_EXP_NAME"),
            "started": time.time(),
            "processor": hardware.processor_name(),
        }
        self._values = read_params()
        study = self._values["studies"][address.study]
        design = {key: value for key, value in study.items() if key in Design.model_fields}
        self.study = parse(Design, design, f"{PARAMS} under studies.{address.study}")
        # Where a checked file comes from does not change it, so `download.search` makes nothing stale.
        search = [home() / folder.expanduser() for folder in self.parsed(Download, "download").search]
        WORK.mkdir(exist_ok=True)
        self.run = Run(seed=address.seed or 0, search=search, cache=WORK)
        hardware.flush_denormals()
        self._threads = use_threads(1)
        # The settings of the block that the stage runs.
        self.parameters: dict[str, Any] = {}
        self._inputs: list[Path] = []

    def parsed(self, kind: type[SettingsT], key: str, changes: dict[str, Any] | None = None) -> SettingsT:
        values = value_at(self._values, key)
        return parse(kind, merged(values, changes or {}), f"{PARAMS} under {key}")

    def block(self, key: str, changes: dict[str, Any] | None = None) -> Block:
        """The block that this stage runs. Its settings go into the record, and set the threads."""
        block = self.parsed(Block, key, changes)
        self.parameters = {"class": block.class_name, **block.config.model_dump(mode="json")}
        self._threads = use_threads(getattr(block.config, "threads", 1))
        return block

    def resource(self, block: Block) -> Path | None:
        """The folder of the resource that a block reads, if it reads one."""
        return self.input(RESOURCE_STEPS[block.target.needs], block.config.resource) if block.target.needs else None

    def input(self, step: str, name: str | None = None, seed: int | None = None) -> Path:
        self._inputs.append(self.address.at(step, name, seed).folder)
        return self._inputs[-1]

    def resumable_run(self, *settings: Any) -> Run:
        """The run, with checkpoints that only the same code, parameters, inputs and further settings will find."""
        code = fingerprint([script(self.address.step), *named_modules(self.parameters)])
        digest = hashlib.sha256(json.dumps([code, self.parameters, *settings], sort_keys=True).encode())
        inputs = [path for folder in self._inputs for path in sorted(folder.rglob("[!.]*")) if path.is_file()]
        for path in inputs:
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        self.run.checkpoints = self._checkpoints / digest.hexdigest()[:16]
        return self.run

    @property
    def _checkpoints(self) -> Path:
        return WORK.joinpath("checkpoints", *self.address.parts)

    def execute(self, work: Callable[["Job"], None]) -> None:
        self.address.record.unlink(missing_ok=True)
        shutil.rmtree(self.folder, ignore_errors=True)
        self.folder.mkdir(parents=True)
        work(self)
        record = {
            **self.origin,
            "seconds": time.time() - self.origin["started"],
            "peak_megabytes": _peak_megabytes(),
            "cores": usable_cores(),
            "threads": self._threads,
            "bfloat16": hardware.uses_bfloat16(),
            "parameters": self.parameters,
            "notes": self.run.notes,
            "curves": self.run.curves,
        }
        self.address.record.parent.mkdir(parents=True, exist_ok=True)
        self.address.record.write_text(json.dumps(record, indent=1))
        shutil.rmtree(self._checkpoints, ignore_errors=True)


def current_commit() -> str:
    def git(*arguments: str) -> str:
        return subprocess.run(["git", *arguments], capture_output=True, text=True).stdout.strip()

    commit = git("rev-parse", "--verify", "--quiet", "HEAD") or "uncommitted"
    return f"{commit}-modified" if git("--no-optional-locks", "status", "--porcelain", *SOURCES) else commit


def _peak_megabytes() -> float:
    units_per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / units_per_megabyte
