"""Keeps a finished stage's outputs until dvc.lock has them, so that a kill in between does not run it twice.

DVC records a stage some seconds after it ends: the process has to exit, and DVC waits for its turn among the jobs.
Until then both tools take the stage for unfinished, and would delete its outputs and start again.
"""

import hashlib
import json
import logging
import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from pipeline.study.dvc_file import dvc_path
from pipeline.study.layout import WORK, Address
from pipeline.study.params_file import read_yaml, value_at

KEPT = WORK / "unrecorded"
OUTPUTS, RECORD, KEY = "outputs", "record.json", "key"

log = logging.getLogger(__name__)


class Unrecorded:
    def __init__(self, address: Address) -> None:
        self.address, self.kept = address, KEPT / address.study / address.stage
        # Started by hand, a stage has no lock to wait for, and its fingerprint may be out of date.
        # The check is quick, and reads whole folders of source.
        self.key = _key(address) if "DVC_STAGE" in os.environ and address.step != "check" else None

    def restore(self) -> bool:
        """Put back what a stopped run made from the same code, parameters and inputs. False if there is none."""
        discard_recorded(self.address.study)
        if not (self.kept / KEY).exists() or (self.kept / KEY).read_text() != self.key:
            shutil.rmtree(self.kept, ignore_errors=True)
            return False
        shutil.rmtree(self.address.folder, ignore_errors=True)
        shutil.copytree(self.kept / OUTPUTS, self.address.folder, copy_function=_link)
        shutil.copyfile(self.kept / RECORD, self.address.record)
        log.info("This stage had finished when the last run was stopped, so its outputs are put back.")
        return True

    def keep(self) -> None:
        if self.key:
            shutil.copytree(self.address.folder, self.kept / OUTPUTS, copy_function=_link)
            shutil.copyfile(self.address.record, self.kept / RECORD)
            # Last, since it says that the rest is whole.
            (self.kept / KEY).write_text(self.key)


def discard_recorded(study: str) -> None:
    """A record holds its start time, so the lock has its hash only if DVC recorded that very attempt."""
    lock = dvc_path(study).with_suffix(".lock")
    locked = lock.read_text(encoding="utf-8") if lock.exists() else ""
    for record in [folder / RECORD for folder in (KEPT / study).glob("*")]:
        try:
            digest = hashlib.md5(record.read_bytes(), usedforsecurity=False).hexdigest()
        except FileNotFoundError:  # Another job is writing or discarding it.
            continue
        if digest in locked:
            # The key first, so that a kill leaves no part to be taken for the whole.
            record.with_name(KEY).unlink(missing_ok=True)
            shutil.rmtree(record.parent, ignore_errors=True)


def _key(address: Address) -> str:
    stage, values = read_yaml(dvc_path(address.study))["stages"][address.stage], read_yaml()
    parameters = [value_at(values, key) for key in stage.get("params", [])]
    # The check writes the fingerprint anew at each edit. Other inputs may be too large to read again.
    inputs = [list(_stamps(Path(path))) for path in stage["deps"] if Path(path) != address.fingerprint]
    return hashlib.sha256(
        json.dumps([address.fingerprint.read_text(), parameters, inputs], default=str).encode()
    ).hexdigest()


def _stamps(path: Path) -> Iterator[tuple[str, int, int]]:
    # Snakemake and DVC leave hidden files of their own.
    for file in filter(Path.is_file, [path, *sorted(path.rglob("[!.]*"))]):
        yield str(file), file.stat().st_size, file.stat().st_mtime_ns


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:  # Another file system, or one with no hard links.
        shutil.copyfile(source, target)
