"""Dependencies must not report their use, or keep a device id under the user's home."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import dialact

LABELLED = Path(__file__).parents[1] / "release/labelled.csv"
# Raises at any use of Python's sockets, before it reaches the network.
OFFLINE = """
import sys
def refuse(event, details):
    if event in {"socket.connect", "socket.getaddrinfo", "socket.sendto"}:
        raise SystemExit(f"{event}: {details}")
sys.addaudithook(refuse)
"""
COMMAND = "from dialact.cli import main; main()"


@pytest.fixture
def home(tmp_path):
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def python(home, tmp_path):
    """Runs code for a new user. Nothing is inherited, since some libraries stay quiet when they see `CI`."""

    def run(code, *arguments, **settings):
        source = Path(dialact.__file__).parents[1]
        environment = {"HOME": home, "PATH": os.defpath, "PYTHONPATH": source, "OMP_NUM_THREADS": "1"} | settings
        command = [sys.executable, "-c", OFFLINE + code, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def test_the_command_leaves_an_empty_home_empty(python, home, samples):
    python(COMMAND, "tag", samples / "one-call", "-o", "acts.xlsx")
    assert not list(home.iterdir())


def test_the_library_leaves_an_empty_home_empty(python, home):
    python("from dialact import Tagger; Tagger().tag(['Is it far?'])")
    assert not list(home.iterdir())


@pytest.mark.slow
def test_training_keeps_no_id_under_the_home(python, home, tiny_encoder, tmp_path):
    (tmp_path / "labelled.csv").write_text("\n".join(LABELLED.read_text().splitlines()[:41]))
    python(COMMAND, "train", "labelled.csv", "--encoder", tiny_encoder, "-o", "model")
    # Lightning imports matplotlib where it is installed, and that caches a list of fonts.
    assert not [path for path in home.rglob("*") if path.is_file() and not path.match("matplotlib/fontlist*")]


def test_the_hub_is_told_not_to_report(python):
    code = "import dialact, huggingface_hub.constants as hub; print(hub.HF_HUB_DISABLE_TELEMETRY)"
    assert python(code).strip() == "True"


@pytest.mark.parametrize("name", ["ORT_DISABLE_TELEMETRY", "HF_HUB_DISABLE_TELEMETRY"])
def test_a_users_own_setting_stands(python, name):
    assert python(f"import dialact, os; print(os.environ['{name}'])", **{name: "0"}).strip() == "0"
