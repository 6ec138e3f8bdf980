"""Makes DVC replace dvc.lock in one step.

DVC empties the file and then takes a while to fill it. A kill in between would forget every finished stage, and a
study with `cache: false` could not get them back.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from dvc import dvcfile
from dvc.utils.serialize import modify_yaml


def replace_in_one_step() -> None:
    # DVC has no setting for this. Its version is pinned, and a test kills a job as it writes.
    dvcfile.modify_yaml = _modify_through_draft


@contextmanager
def _modify_through_draft(path: str, **options: Any) -> Iterator[Any]:
    # One name serves all jobs, because DVC lets only one of them write at a time.
    draft = Path(f"{path}.draft")
    draft.unlink(missing_ok=True)
    if Path(path).exists():
        shutil.copy(path, draft)
    with modify_yaml(str(draft), **options) as document:
        yield document
    draft.replace(path)
