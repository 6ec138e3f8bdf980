import io
import json
import runpy
import sys
from pathlib import Path

import pytest

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def expected():
    return json.loads((HERE / "expected.json").read_text())


@pytest.fixture(scope="session")
def old_bundle():
    return HERE / "bundle"


@pytest.fixture(scope="session")
def samples():
    return HERE.parent / "fixtures/transcripts"


@pytest.fixture
def dialact(capsys, monkeypatch, tmp_path):
    """Runs `python -m dialact` in this process and in an empty folder, and gives its standard output."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin="", status=0):
        monkeypatch.setattr(sys, "argv", ["dialact", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode())))
        with pytest.raises(SystemExit) as stopped:
            runpy.run_module("dialact", run_name="__main__")
        out, err = capsys.readouterr()
        assert (stopped.value.code or 0) == status, err
        return out

    return run
