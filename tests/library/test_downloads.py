import hashlib
import http.server
import logging
import subprocess
import threading
import time

import pytest

from dialact import downloads
from dialact.downloads import fetch
from dialact.errors import DialactError
from dialact.features import openai_mlstm
from dialact.features.mlstm import MLSTM
from dialact.features.openai_mlstm import OpenAIMLSTM
from dialact.features.word_vector_file import WordVectorFile
from dialact.run import Run

DIGEST = hashlib.sha256(b"sound").hexdigest()


def test_a_local_copy_comes_first_and_is_logged(tmp_path, refusing_address, caplog):
    (tmp_path / "a.zip").write_bytes(b"sound")
    with caplog.at_level(logging.INFO, "dialact"):
        fetch(tmp_path / "out/a.zip", refusing_address, [tmp_path / "absent", tmp_path], expected_hash=DIGEST)
    assert (tmp_path / "out/a.zip").read_bytes() == b"sound"
    assert str(tmp_path / "a.zip") in caplog.text


def test_a_download_is_held_to_its_hash(tmp_path, file_server):
    served, address = file_server
    (served / "a.zip").write_bytes(b"wrong")
    with pytest.raises(DialactError, match="damaged or is another version"):
        fetch(tmp_path / "out/a.zip", f"{address}/a.zip", [], expected_hash=DIGEST, check_content=lambda path: None)
    assert not list((tmp_path / "out").iterdir())
    (served / "a.zip").write_bytes(b"sound")
    fetch(tmp_path / "out/a.zip", f"{address}/a.zip", [], expected_hash=DIGEST)
    assert (tmp_path / "out/a.zip").read_bytes() == b"sound"


def test_no_copy_and_no_network_stops_in_seconds_with_the_remedy(tmp_path, refusing_address):
    started = time.monotonic()
    with pytest.raises(DialactError, match=r"Put a\.zip in .*corpora.*`make demo` needs no download"):
        fetch(tmp_path / "a.zip", refusing_address, [tmp_path / "corpora"])
    assert time.monotonic() - started < 10


def test_a_server_error_is_not_saved_as_the_file(tmp_path, file_server):
    with pytest.raises(DialactError, match="404"):
        fetch(tmp_path / "out/a.zip", f"{file_server[1]}/a.zip", [])
    assert not list((tmp_path / "out").iterdir())


def test_openais_files_are_checked_by_their_git_hashes(tmp_path, file_server, monkeypatch):
    served, address = file_server
    MLSTM(8, 4).save(served)
    resource = OpenAIMLSTM(OpenAIMLSTM.Config(url=address))
    with pytest.raises(DialactError, match=r"0\.npy is damaged"):
        resource.make(tmp_path / "out", [], Run())
    hashes = subprocess.check_output(["git", "hash-object", *(served / f"{n}.npy" for n in range(15))], text=True)
    monkeypatch.setattr(openai_mlstm, "GIT_BLOB_HASHES", hashes.split())
    resource.make(tmp_path / "out", [], Run())
    assert MLSTM.load(tmp_path / "out").units == 8


def test_vectors_with_no_published_hash_are_held_to_the_first_one_seen(tmp_path, file_server):
    served, address = file_server
    resource = WordVectorFile(WordVectorFile.Config(file="v.txt", url=f"{address}/v.txt"))
    (served / "v.txt").write_text("1 2\nyes 1 0\n")
    resource.make(tmp_path / "first", [], Run(cache=tmp_path))
    (served / "v.txt").write_text("1 2\nyes 0 1\n")
    with pytest.raises(DialactError, match="another version"):
        resource.make(tmp_path / "second", [], Run(cache=tmp_path))


@pytest.fixture
def faulty_server(monkeypatch):
    """A list of faults, one for each next request, and the loopback address that otherwise serves a file."""
    monkeypatch.setattr(downloads, "FIRST_PAUSE_SECONDS", 0)
    monkeypatch.setattr(downloads, "TIMEOUTS", (10, 0.5))
    faults, finished = [], threading.Event()

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            fault = faults.pop(0) if faults else None
            if fault == "silence":
                finished.wait()
            elif isinstance(fault, int):
                self.send_error(fault)
            elif fault != "hang up":
                self.send_response(200)
                self.send_header("Content-Length", "5")
                self.end_headers()
                self.wfile.write(b"so" if fault == "cut short" else b"sound")

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield faults, f"http://127.0.0.1:{server.server_port}"
        finished.set()
        server.shutdown()


@pytest.mark.parametrize("fault", [503, 429, "silence", "hang up", "cut short"])
def test_a_passing_fault_is_retried(tmp_path, faulty_server, fault):
    faults, address = faulty_server
    faults += [fault, fault]
    fetch(tmp_path / "a.zip", address, [])
    assert (tmp_path / "a.zip").read_bytes() == b"sound"
    assert not faults


@pytest.mark.parametrize(("status", "requests"), [(404, 1), (503, downloads.ATTEMPTS)])
def test_a_lasting_fault_is_reported(tmp_path, faulty_server, status, requests):
    faults, address = faulty_server
    faults += [status] * 10
    with pytest.raises(DialactError, match=str(status)):
        fetch(tmp_path / "a.zip", address, [])
    assert len(faults) == 10 - requests
