import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from pipeline import demo
from pipeline.params_file import merged, read_yaml


class Checkout:
    """A demo copy of the project, driven as a researcher would."""

    def __init__(self, folder):
        self.folder = folder

    def run(self, *command, succeeds=True):
        path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
        environment = os.environ | {"PATH": path, "PYTHONPATH": str(self.folder / "src")}
        environment["DVC_SITE_CACHE_DIR"] = str(self.folder.parent / "dvc-site")
        # MLflow sets this in the process of a test that logs a model.
        environment.pop("MLFLOW_TRACKING_URI", None)
        done = subprocess.run(
            command, cwd=self.folder, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        assert (done.returncode == 0) == succeeds, done.stdout[-4000:]
        return done.stdout

    def snakemake(self, *arguments, **options):
        return self.run("snakemake", "--cores", "8", *arguments, **options)

    def would_run(self):
        """The stages of a dry run."""
        return set(re.findall(r"dvc\.yaml:(\S+)", self.snakemake("--dry-run", "--printshellcmds", "all")))

    def set(self, changes):
        YAML().dump(merged(read_yaml(self.folder / "params.yaml"), changes), self.folder / "params.yaml")

    def edit(self, name):
        with (self.folder / name).open("a") as file:
            file.write("# edited\n")

    def commit(self):
        self.run("git", "config", "user.name", "demo")
        self.run("git", "config", "user.email", "demo@example.invalid")
        self.run("git", "add", "-A")
        self.run("git", "commit", "-q", "--allow-empty", "-m", "Save")

    def copy(self, folder):
        return Checkout(shutil.copytree(self.folder, folder))


@pytest.fixture
def fresh(tmp_path):
    demo.create(tmp_path / "fresh")
    return Checkout(tmp_path / "fresh")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The demo after `snakemake --cores 8 all`, in a path with a space and an accent. Copy it before changing it."""
    checkout = Checkout(tmp_path_factory.mktemp("built") / "dépôt one")
    demo.create(checkout.folder)
    checkout.snakemake("all")
    checkout.commit()
    return checkout


@pytest.fixture
def copy(built, tmp_path):
    return built.copy(tmp_path / "copy")
