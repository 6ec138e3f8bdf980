import functools
import io
import json
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

import dialact
from dialact.cli import main, options
from dialact.transcripts.reading import read_stream
from dialact.transcripts.source import Choices

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

open_model_once = functools.cache(options.open_model)


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def rows(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parents[1] / "fixtures" / "transcripts"


@pytest.fixture(scope="session")
def most_changed():
    """The share of reported acts that may differ here: in a near tie, another CPU's rounding can give another."""
    return 0.005


@pytest.fixture(scope="session")
def tagger():
    return dialact.Tagger()


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs the command in this process, in an empty folder."""
    monkeypatch.setattr(options, "open_model", open_model_once)
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["dialact", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stopped:
            main()
        return Result(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture
def tag(run):
    return functools.partial(run, "tag", "--format", "jsonl")


@pytest.fixture
def spawn(tmp_path):
    """Starts the command as a process of its own, for what only a process can show."""
    processes = []

    def spawn(*arguments, python=(), **streams):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        environment = os.environ | {"PYTHONPATH": str(Path(dialact.__file__).parents[1]), "LC_ALL": "C"}
        command = [sys.executable, *python, "-m", "dialact", *map(str, arguments)]
        # A background job ignores Ctrl-C, and its children would too.
        inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
        processes.append(subprocess.Popen(command, cwd=tmp_path, env=environment, **pipes | streams))
        signal.signal(signal.SIGINT, inherited)
        return processes[-1]

    yield spawn
    for process in processes:
        with process:
            process.kill()


class Reader:
    """Reads some content as a file of the given name, and keeps the warnings."""

    def __init__(self):
        self.warnings = []

    def __call__(self, name, content, tiers=(), layout=None, **columns):
        data = content if isinstance(content, bytes) else content.encode()
        transcripts = read_stream(io.BytesIO(data), name, Choices(columns, tiers, layout=layout), self.warnings.append)
        return [turn for transcript in transcripts for turn in transcript.turns]

    def speech(self, *arguments, **options):
        return [(turn.speaker, turn.text) for turn in self(*arguments, **options)]

    def warned(self, words):
        return any(words in warning for warning in self.warnings)


@pytest.fixture
def read():
    return Reader()


@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("there is no Chromium on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def visit(browser):
    """Opens a file, and checks afterwards that it asked for nothing else and raised no error."""
    context, requests, errors, visited = browser.new_context(offline=True), [], [], set()
    page = context.new_page()
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))

    def visit(path):
        visited.add(Path(path).resolve().as_uri())
        page.goto(Path(path).resolve().as_uri())
        return page

    yield visit
    context.close()
    assert set(requests) == visited and errors == []
