"""Copies the project into a folder of its own, with parameters for a small invented corpus.

Running the same rules in a copy leaves the real results, dvc.lock and MLflow's database alone.
"""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

from pipeline.study.params_file import PARAMS, merged, read_yaml

PROJECT = Path(__file__).parent.parent
FOLDERS = ["pipeline", "profiles", "src"]
FILES = ["Snakefile", ".gitignore", ".dvcignore", ".dvc/config", ".dvc/.gitignore"]


def create(folder: Path, changes: dict[str, Any] | None = None) -> None:
    """Make or refresh the copy. What it has already built stays."""
    for name in FOLDERS:
        ignored = shutil.ignore_patterns("__pycache__", "studies", "shipped")
        shutil.copytree(PROJECT / name, folder / name, ignore=ignored, dirs_exist_ok=True)
    for name in FILES:
        (folder / name).parent.mkdir(exist_ok=True)
        shutil.copyfile(PROJECT / name, folder / name)
    small = merged(read_yaml(PROJECT / PARAMS), read_yaml(PROJECT / "pipeline/demo.yaml"))
    YAML().dump(merged(small, changes or {}), folder / PARAMS)

    git = ["git", "-c", "user.name=demo", "-c", "user.email=demo@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "-A"], ["commit", "-q", "--allow-empty", "-m", "Copy the project"]):
        subprocess.run([*git, *command], cwd=folder, check=True)


if __name__ == "__main__":
    create(Path(sys.argv[1]))
