"""After a fault, the same command gives an undisturbed run's predictions, or stops with the cause and the remedy."""

import http.server
import shutil
import subprocess
import threading

import pytest
from filelock import FileLock

pytestmark = [pytest.mark.workflow, pytest.mark.slow, pytest.mark.xdist_group("workflow")]

VECTORS = "build/paper/features/word/vectors.npy"
TRAINED = "build/paper/train/wc_word/1"


def test_a_damaged_or_deleted_artifact_is_mended_without_retraining(built, copy, tool):
    (copy.folder / VECTORS).write_bytes(b"half")
    shutil.rmtree(copy.folder / "build/paper/ensemble/wc_avg3")
    assert "launch paper train" not in copy.run(*tool())
    assert (copy.folder / VECTORS).read_bytes() == (built.folder / VECTORS).read_bytes()
    assert copy.predictions() == built.predictions()


@pytest.mark.parametrize("remedy", [["git", "restore", "dvc.lock"], ["rm", "dvc.lock"]], ids=["restore", "delete"])
def test_an_emptied_lock_file_stops_the_run_and_its_remedy_retrains_nothing(built, copy, tool, remedy):
    (copy.folder / "dvc.lock").write_bytes(b"")
    assert "dvc.lock' validation failed" in copy.run(*tool(), succeeds=False)
    copy.run(*remedy)
    assert "launch paper train" not in copy.run(*tool())
    assert copy.predictions() == built.predictions()


def test_a_run_is_refused_while_another_has_the_checkout(copy, tool):
    copy.forget(TRAINED)
    with FileLock(copy.folder / ".work/run.lock"):
        assert "Another run is using this checkout" in copy.run(*tool(), succeeds=False)
    assert not (copy.folder / TRAINED).exists()


@pytest.mark.parametrize("other", [["snakemake", "--cores", "8", "all"], ["dvc", "repro"]])
def test_two_runs_started_at_once(built, copy, tool, other):
    copy.forget(TRAINED)
    for process in [copy.start(*tool()), copy.start(*other)]:
        output, _ = process.communicate()
        causes = ("Another run is using this checkout", "another DVC process is running", "is busy")
        assert process.returncode == 0 or any(cause in " ".join(output.split()) for cause in causes), output
    copy.run(*tool())
    assert copy.predictions() == built.predictions()


class Faulty(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(503 if self.path == "/error" else 200)
        self.send_header("Content-Length", "1000" if self.path == "/short" else "4")
        self.end_headers()
        self.wfile.write(b"PK\3\4")


@pytest.fixture
def faulty_server():
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Faulty) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_bad_download_stops_the_run_and_leaves_no_file(fresh, tool, faulty_server):
    for fault, cause in {"short": "IncompleteRead", "other": "its hash is", "error": "503"}.items():
        corpus = {"class": "dialact.corpora.swda:Switchboard", "url": f"{faulty_server}/{fault}"}
        fresh.set({"corpora": {"swda": corpus}})
        fresh.run("python", "-m", "pipeline.study.dvc_file")
        output = fresh.run(*tool(), succeeds=False)
        assert cause in output
        assert "swda.zip in a folder listed under `download.search`" in output
        assert not list((fresh.folder / "build").rglob("swda*"))
        assert not (fresh.folder / "build/paper/split").exists()


def test_a_damaged_local_archive_stops_the_run(fresh, tmp_path, refusing_address):
    (tmp_path / "swda.zip").write_bytes(b"<html>")
    corpus = {"class": "dialact.corpora.swda:Switchboard", "url": refusing_address}
    fresh.set({"download": {"search": [str(tmp_path)]}, "corpora": {"swda": corpus}})
    assert "swda.zip is damaged" in fresh.snakemake("all", succeeds=False)
    assert not (fresh.folder / "build/paper/split").exists()


@pytest.mark.parametrize("folder", ["build/paper/features/word", TRAINED])
def test_a_full_disk(built, copy, tool, folder):
    if not shutil.which("unshare") or subprocess.run(["unshare", "-rm", "true"]).returncode:
        pytest.skip("needs Linux's user namespaces, to mount a small disk")
    copy.forget(folder)
    # The small disk takes the place of the folder's parent, with room for what is there and two pages more.
    script = """set -e; disk=$1; shift
        cp -a "$disk" kept; mount -t tmpfs -o size=20m tmpfs "$disk"; cp -a kept/. "$disk"; rm -r kept
        head -c 8192 /dev/zero > "$disk/room"; cat /dev/zero > "$disk/filler" 2> /dev/null || rm "$disk/room"
        exec "$@" """
    output = copy.run("unshare", "-rm", "sh", "-c", script, "sh", folder.rpartition("/")[0], *tool(), succeeds=False)
    assert "The disk is full. Free some space" in output
    copy.run(*tool())
    assert copy.predictions() == built.predictions()


def test_a_tracking_server_that_is_down_loses_no_training(built, copy, tool, tracking_server):
    address, running = tracking_server
    copy.variables["MLFLOW_TRACKING_URI"] = address
    copy.forget(TRAINED, "build/paper/track")
    output = copy.run(*tool(), succeeds=False)
    assert "Training goes on without MLflow" in output
    assert "No result is lost: start the server" in output
    with running():
        assert "launch paper train" not in copy.run(*tool())
        assert copy.tracked(address) == built.tracked()
    assert copy.predictions() == built.predictions()
