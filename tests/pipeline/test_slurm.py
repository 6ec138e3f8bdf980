"""The demo on a one-node Slurm that the test starts on loopback, with a shared MLflow server and a DVC remote."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack

import pytest

pytestmark = [pytest.mark.workflow, pytest.mark.slow, pytest.mark.xdist_group("workflow")]

CONFIGURATION = """
ClusterName=test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={ports[0]}
SlurmdPort={ports[1]}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
MinJobAge=43200
NodeName={host} NodeAddr=127.0.0.1 CPUs={cores} RealMemory=16000
PartitionName=all Nodes=ALL Default=YES State=UP
"""


@pytest.fixture
def slurm(fresh, tmp_path, free_port):
    """Starts it, and points the checkout's commands at it."""
    host = socket.gethostname().partition(".")[0]
    if os.getuid() or not all(map(shutil.which, ["slurmctld", "slurmd", "sbatch", "munged"])):
        pytest.skip("needs root, and Debian's slurmctld, slurmd, slurm-client and munge")
    # Slurm listens at the address of the host's name.
    if not socket.gethostbyname(host).startswith("127."):
        pytest.skip("needs a host name that resolves to loopback")
    folder, ports = tmp_path / "slurm", [free_port(), free_port()]
    (folder / "spool").mkdir(parents=True)
    (folder / "key").write_bytes(os.urandom(128))
    cores = len(os.sched_getaffinity(0))
    (folder / "slurm.conf").write_text(CONFIGURATION.format(host=host, ports=ports, folder=folder, cores=cores))
    # The plugin drops SLURM_CONF before it calls srun, which would then look for another cluster.
    (folder / "srun").write_text(f'#!/bin/sh\nSLURM_CONF={folder}/slurm.conf exec {shutil.which("srun")} "$@"\n')
    (folder / "srun").chmod(0o755)
    variables = {"SLURM_CONF": str(folder / "slurm.conf")}
    munge = [f"--{name}={folder}/{file}" for name, file in {"socket": "munge.socket", "key-file": "key"}.items()]
    munge += [f"--pid-file={folder}/munge.pid", f"--seed-file={folder}/munge.seed"]
    with ExitStack() as daemons, (folder / "log").open("w") as log:
        for command in (["munged", "--foreground", "--force", *munge], ["slurmctld", "-D"], ["slurmd", "-D"]):
            daemon = daemons.enter_context(subprocess.Popen(command, env=os.environ | variables, stderr=log))
            daemons.callback(daemon.terminate)
            time.sleep(2)
        state = subprocess.run(["sinfo", "-ho", "%t"], env=os.environ | variables, capture_output=True, text=True)
        assert state.stdout.strip() == "idle", (folder / "log").read_text()
        fresh.variables |= variables
        fresh.tools.append(folder)
        yield


def test_the_profile_runs_a_study_with_shared_tracking_and_storage(built, fresh, slurm, tracking_server, tmp_path):
    address, running = tracking_server
    fresh.variables["MLFLOW_TRACKING_URI"] = address
    # This cluster keeps no accounts, and its jobs take seconds.
    small = ["--slurm-no-account", "--slurm-status-command", "squeue", "--slurm-init-seconds-before-status-checks", "3"]
    with running():
        fresh.run("snakemake", "all", "--profile", "profiles/slurm", *small, "--seconds-between-status-checks", "3")
        assert fresh.tracked(address) == built.tracked()
    assert fresh.predictions() == built.predictions()

    jobs = fresh.run("squeue", "--states=all", "--noheader", "--format=%T %m %l %k").splitlines()
    assert len(jobs) == (fresh.folder / "dvc.yaml").read_text().count("cmd:")
    assert all(job.startswith("COMPLETED") for job in jobs)
    assert any(job.startswith("COMPLETED 8000M 8:00:00 rule_train") for job in jobs), jobs
    assert fresh.would_run() == set()

    fresh.run("dvc", "remote", "add", "--default", "shared", str(tmp_path / "store"))
    fresh.commit()
    fresh.run("dvc", "push")
    fresh.run("git", "clone", "-q", ".", str(tmp_path / "clone"))
    clone = type(fresh)(tmp_path / "clone")
    clone.run("dvc", "pull")
    assert clone.predictions() == built.predictions()
