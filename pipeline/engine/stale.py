"""Says which reports the code and parameters would no longer produce. It needs lock files, and no build."""

import hashlib
import sys
from collections.abc import Iterator
from typing import Any

from dialact.errors import DialactError
from pipeline.study.dvc_file import dvc_path
from pipeline.study.fingerprint import fingerprint
from pipeline.study.layout import Address
from pipeline.study.params import Params, load_params
from pipeline.study.params_file import read_yaml, value_at
from pipeline.study.plan import Stage, plan

CAUSES_SHOWN = 4


def locked_stages(study: str) -> dict[str, Any]:
    lock = dvc_path(study).with_suffix(".lock")
    return (read_yaml(lock) or {}).get("stages", {}) if lock.exists() else {}


def code_changed(stage: Stage, entry: Any) -> bool:
    """Since the run that the lock's entry records. The check has no fingerprint: DVC watches its source."""
    locked = _read(entry).get(stage.address.fingerprint.as_posix())
    return stage.address.step != "check" and locked != _md5(fingerprint(stage.modules).encode())


def verdict(params: Params, study: str) -> str:
    if not (locked := locked_stages(study)):
        lock = dvc_path(study).with_suffix(".lock")
        return f"counts as stale: there is no {lock} to say what made it. Run the study, and commit that file."
    stages, values = plan(params, study), read_yaml()
    (report,) = (stage for stage in stages if stage.address.step == "report")
    behind = [stage for stage in stages if stage is report or stage.address in report.needs]
    made = {out["path"]: out.get("md5") for stage in behind for out in locked.get(stage.name, {}).get("outs", [])}
    changes = {stage.name: list(_changes(stage, locked.get(stage.name), values, made)) for stage in behind}
    if not (stale := [name for name, causes in changes.items() if causes]):
        return "is up to date."
    causes = list(dict.fromkeys(cause for name in stale for cause in changes[name]))
    more = f", and {len(causes) - CAUSES_SHOWN} more" if len(causes) > CAUSES_SHOWN else ""
    where = "its report stage alone" if stale == [report.name] else f"{len(stale)} of its {len(behind)} stages"
    return f"is stale, in {where}. Changed: {', '.join(causes[:CAUSES_SHOWN])}{more}."


def _changes(stage: Stage, entry: Any, values: dict[str, Any], made: dict[str, str]) -> Iterator[str]:
    if not entry or entry["cmd"] != stage.command:
        yield "the list of stages or their commands"
        return
    if code_changed(stage, entry):
        yield f"the code of `{stage.address.step}`"
    read = _read(entry)
    used = entry.get("params", {}).get("params.yaml", {})
    yield from (key for key in stage.keys if used.get(key) != value_at(values, key))
    files = {path.as_posix(): _md5(path.read_bytes()) if path.is_file() else "missing" for path in stage.files}
    yield from (path for path, digest in files.items() if read.get(path) != digest)
    # A stage that has run since a later one read it.
    yield from (path for path, digest in read.items() if made.get(path, digest) != digest)


def _read(entry: Any) -> dict[str, str]:
    return {dependency["path"]: dependency.get("md5") for dependency in entry.get("deps", [])}


def _md5(content: bytes) -> str:
    return hashlib.md5(content, usedforsecurity=False).hexdigest()


def main() -> None:
    params = load_params()
    for study in params.studies:
        if (folder := Address(study, "report").folder).is_dir():
            print(folder, verdict(params, study))


if __name__ == "__main__":
    try:
        main()
    except DialactError as error:
        sys.exit(str(error))
