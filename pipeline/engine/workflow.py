"""Lets Snakemake schedule the stages while dvc.lock alone says which are stale.

Every job is `dvc repro` of one stage, so both tools run the same command and leave the same lock file.
"""

import json
import os
import shlex
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dvc.exceptions import DvcException
from dvc.repo import Repo
from snakemake.io import ancient

from dialact.errors import DialactError
from pipeline.study import dvc_file
from pipeline.study.layout import WORK, Address
from pipeline.study.params import load_params
from pipeline.study.plan import Stage, plan

# Newer than every output, and an input of stale stages only.
STALE_MARKER = WORK / "stale"

Wildcards = Any


class Workflow:
    def __init__(self, is_main_process: bool, is_dry_run: bool) -> None:
        self.is_main_process, self.is_dry_run = is_main_process, is_dry_run
        self.params = load_params()
        self.stages = {stage.address: stage for study in self.params.studies for stage in plan(self.params, study)}
        self._stale: dict[str, list[str]] = {}
        WORK.mkdir(exist_ok=True)
        # Stages say `python`: make that this one, whether or not its environment is activated.
        os.environ["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", "")])

    def results(self, study: str) -> list[str]:
        return [str(address.folder) for address in self.stages if address.study == study]

    def features_made_by(self, step: str) -> str:
        """A wildcard constraint: the names of the features that belong to one rule."""
        return "|".join(name for name, block in self.params.features.items() if block.target.step == step) or "-"

    def inputs(self, step: str) -> Callable[[Wildcards], list[Any]]:
        def paths(wildcards: Wildcards) -> list[Any]:
            stage = self._stage(step, wildcards)
            if self._is_stale(stage):
                return [*(need.folder for need in stage.needs), STALE_MARKER]
            # DVC judges the inputs by content, so their times must not count. Snakemake looks at no times at all
            # below a job that will run, so a fresh stage must not hang from the check, which runs at every edit.
            return [ancient(need.folder) for need in stage.needs if need.step != "check"]

        return paths

    def threads(self, step: str) -> Callable[[Wildcards], int]:
        return lambda wildcards: self._stage(step, wildcards).threads

    def command(self, step: str) -> Callable[[Wildcards], str]:
        def line(wildcards: Wildcards) -> str:
            stage = self._stage(step, wildcards)
            # A fresh stage runs only because it was forced, and must not just be restored from the cache.
            force = [] if self._is_stale(stage) else ["--force"]
            target = f"{dvc_file.dvc_path(stage.address.study)}:{stage.name}"
            dvc = ["python", "-m", "pipeline.engine.dvc_job", "--wait-for-lock"]
            return shlex.join([*dvc, "repro", "--single-item", *force, target])

        return line

    def _stage(self, step: str, wildcards: Wildcards) -> Stage:
        seed = wildcards.get("seed")
        address = Address(wildcards.study, step, wildcards.get("name"), None if seed is None else int(seed))
        if address not in self.stages:
            raise DialactError(f"params.yaml has no stage that makes {address.folder}. Check its name.")
        return self.stages[address]

    def _is_stale(self, stage: Stage) -> bool:
        study = stage.address.study
        if study not in self._stale:
            # A cluster's jobs read the Snakefile again, and must not ask DVC while other stages are being written.
            verdict = WORK / f"stale-{study}.json"
            self._stale[study] = self._ask_dvc(study) if self.is_main_process else json.loads(verdict.read_text())
            if self.is_main_process and not self.is_dry_run:
                verdict.write_text(json.dumps(self._stale[study]))
        return stage.name in self._stale[study]

    def _ask_dvc(self, study: str) -> list[str]:
        dvc_file.update(self.params, study)
        changed = _changed_stages(study)
        stale: list[Address] = []
        for address, stage in self.stages.items():
            after_stale = any(need in stale and need.step != "check" for need in stage.needs)
            if address.study == study and (stage.name in changed or after_stale):
                stale.append(address)
        STALE_MARKER.touch()
        return [self.stages[address].name for address in stale]


def _changed_stages(study: str) -> set[str]:
    try:
        with Repo(".", _wait_for_lock=True) as repo:
            changes = repo.status(targets=[str(dvc_file.dvc_path(study))])
    except DvcException as error:
        raise DialactError(
            f"DVC cannot tell what is stale: {error}\nIf a dvc.lock is damaged, restore it from git or delete it: "
            "finished stages then come back from DVC's cache, or run again if their study has `cache: false`."
        ) from None
    # A check that failed leaves no output, and writes the same one again when it passes. That makes nothing stale.
    check = str(Address(study, "check").folder)
    harmless = [[{"changed deps": {check: how}}] for how in ("deleted", "modified")]
    return {name.rpartition(":")[2] for name, reasons in changes.items() if reasons not in harmless}
