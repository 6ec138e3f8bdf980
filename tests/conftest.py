import functools
import http.server
import os
import socket
import threading
from pathlib import Path

import pytest
from hypothesis import settings

# Tests run side by side, one to a core.
os.environ["OMP_NUM_THREADS"] = "1"
os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
os.environ.pop("MLFLOW_TRACKING_URI", None)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

PROJECT = Path(__file__).parent.parent


@pytest.fixture(scope="session")
def swda_archive():
    path = PROJECT / "../shared/corpora/swda.zip"
    if not path.exists():
        pytest.skip("needs a copy of swda.zip in ../shared/corpora")
    return path


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    """The invented corpus as a table, with a validation split."""
    from dialact.corpora.base import hold_out
    from dialact.corpora.invented import Invented
    from dialact.run import Run

    folder = tmp_path_factory.mktemp("invented")
    corpus = Invented(Invented.Config(training_conversations=16, exchanges=20))
    corpus.fetch(folder, Run())
    return hold_out(corpus.read(folder), {"validation": 0.2}, seed=0)


@pytest.fixture
def file_server(tmp_path):
    """A folder, and the loopback address that serves it."""
    folder = tmp_path / "served"
    folder.mkdir()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def refusing_address():
    """A loopback port that this test holds and does not listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"
