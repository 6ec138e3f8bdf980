import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
import requests

from dialact import Tagger
from dialact.bundle.named import find_model
from pipeline.tracking.registry import register

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("serving")]

TURNS = [{"speaker": "Ana", "text": "Is it expensive?"}, {"speaker": "Ben", "text": "No. It costs ten dollars."}]


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    """Posts to `mlflow models serve`, on loopback."""
    folder = tmp_path_factory.mktemp("served")
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        model = register(find_model(None))
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    command = ["mlflow", "models", "serve", "-m", model, "--env-manager", "local", "-h", "127.0.0.1", "-p", str(port)]
    with subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True) as server:
        try:
            for _ in range(240):
                assert server.poll() is None
                try:
                    requests.get(f"http://127.0.0.1:{port}/ping", timeout=30)
                    break
                except requests.ConnectionError:
                    time.sleep(0.5)
            yield lambda **body: requests.post(f"http://127.0.0.1:{port}/invocations", json=body, timeout=30)
        finally:
            os.killpg(server.pid, signal.SIGKILL)


@pytest.mark.parametrize("segment", [False, True])
def test_the_server_answers_as_the_tagger_does(ask, segment):
    answer = ask(dataframe_records=TURNS, params={"segment": segment}).json()["predictions"]
    expected = Tagger().tag(TURNS, segment=segment)
    assert [(row["text"], row["act"], row["confidence"]) for row in answer] == [
        (utterance.text, utterance.act, utterance.confidence) for utterance in expected
    ]


def test_conversations_may_be_numbers_and_text_may_be_empty(ask):
    records = [{"conversation": 7, "text": "Is it expensive?"}, {"conversation": 7, "text": ""}]
    first, second = ask(dataframe_records=records).json()["predictions"]
    assert (first["act"], first["conversation"]) == ("yes_no_question", 7)
    assert (second["act"], second["confidence"]) == ("", None)


def test_a_request_without_text_is_the_clients_error(ask):
    response = ask(dataframe_records=[{"speaker": "Ana"}])
    assert response.status_code == 400
    assert "text" in response.text
