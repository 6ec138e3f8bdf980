"""The release's params.yaml still loads, and the release's targets, rules and stages are still there."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
BIN = Path(sys.executable).parent
# Use this environment as it is.
MAKE = ["make", f"BIN={BIN}", "--old-file=.venv/pipeline.stamp", "--old-file=.venv/dev.stamp"]


@pytest.fixture
def checkout(tmp_path):
    """Today's code with the release's parameters."""
    for name in ("src", "pipeline", "profiles"):
        shutil.copytree(PROJECT / name, tmp_path / name, ignore=shutil.ignore_patterns("*.onnx", "dvc.*"))
    for path in (PROJECT / "Makefile", PROJECT / "Snakefile", HERE / "params.yaml"):
        shutil.copy(path, tmp_path)
    return tmp_path


def run(command, folder):
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(folder / "src"), str(folder)])}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_make_targets(expected):
    for target in expected["targets"]:
        assert "Nothing to be done" not in run([*MAKE, "--dry-run", target], PROJECT), target


def test_studies_and_stages(checkout, expected):
    run([*MAKE, "stages", f"STUDY={' '.join(expected['stages'])}"], checkout)
    for study, names in expected["stages"].items():
        path = checkout / ("dvc.yaml" if study == "paper" else f"pipeline/studies/{study}/dvc.yaml")
        assert set(names.split()) <= set(YAML(typ="safe").load(path)["stages"])


def test_rules(checkout, expected):
    listed = run([BIN / "snakemake", "--dry-run", "--list-rules"], checkout)
    assert set(expected["rules"]) <= {line.split()[0] for line in listed.splitlines() if line.strip()}
