"""`dialact serve` under many live conversations, each at a turn a second, on loopback."""

import asyncio
import json
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import psutil
from websockets.asyncio.client import connect

from benchmarks.common import corpus_table, difference, scratch_folder
from dialact import Tagger
from dialact.dialogue.text import plain
from pipeline.reporting import markdown as md

CONVERSATIONS, SECONDS = 200, 60
# They connect in this time, and a run that is this late is abandoned.
LEAD_SECONDS, GRACE_SECONDS = 3, 60
COMPARED = 20

Turns = list[dict[str, str]]


@contextmanager
def server(log: Path) -> Iterator[tuple[psutil.Process, str]]:
    command = [sys.executable, "-m", "dialact", "serve", "--port", "0"]
    with log.open("w") as errors, subprocess.Popen(command, stderr=errors) as process:
        try:
            while not (address := re.search(r"http://(\S+),", log.read_text())):
                if process.poll() is not None:
                    sys.exit(log.read_text())
                time.sleep(0.1)
            yield psutil.Process(process.pid), address[1]
        finally:
            process.terminate()


async def converse(address: str, turns: Turns, due: list[float]) -> list[tuple[float, float]]:
    """Each answer's delay and confidence. A delay runs from when the turn was due, so a backlog counts."""
    found = []
    async with connect(f"ws://{address}/live", proxy=None, open_timeout=GRACE_SECONDS) as call:
        for turn, moment in zip(turns, due, strict=True):
            await asyncio.sleep(moment - time.perf_counter())
            await call.send(json.dumps(turn))
            [utterance] = json.loads(await call.recv())["utterances"]
            found.append((time.perf_counter() - moment, utterance["confidence"]))
    return found


async def load(
    process: psutil.Process, address: str, calls: list[Turns]
) -> tuple[list[list[tuple[float, float]]], int]:
    # A turn comes at any moment of its second, as callers do not keep step.
    moments = np.arange(SECONDS) + np.random.default_rng(0).random((len(calls), SECONDS))
    due, peak = (time.perf_counter() + LEAD_SECONDS + moments).tolist(), 0
    async with asyncio.timeout(SECONDS + GRACE_SECONDS):
        talking = asyncio.gather(*(converse(address, *each) for each in zip(calls, due, strict=True)))
        while not talking.done():
            peak = max(peak, process.memory_info().rss)
            await asyncio.wait([talking], timeout=0.25)
    return talking.result(), peak


def measure() -> str:
    with scratch_folder() as folder:
        table = corpus_table("swda", folder).groupby("conversation").head(2 * SECONDS).head(4 * SECONDS * CONVERSATIONS)
        table = table.assign(text=table["text"].map(plain)).query("text != ''")
        calls = [its[["speaker", "text"]].head(SECONDS).to_dict("records") for _, its in table.groupby("conversation")]
        calls = [turns for turns in calls if len(turns) == SECONDS][:CONVERSATIONS]
        with server(folder / "log") as (process, address):
            both = process, psutil.Process()
            before = [sum(each.cpu_times()[:2]) for each in both]
            try:
                answers, peak = asyncio.run(load(process, address, calls))
            except TimeoutError:
                sys.exit(f"The server fell {GRACE_SECONDS} s behind. Is anything else using the cores?")
            busy = (np.array([sum(each.cpu_times()[:2]) for each in both]) - before) / SECONDS
    delays, confidences = np.array(answers).transpose(2, 0, 1)
    tagger = Tagger()
    expected = np.array([[utterance.confidence for utterance in tagger.tag(turns)] for turns in calls[:COMPARED]])
    figures = [f"{value:.1f}" for value in 1e3 * np.percentile(delays, [50, 99, 100])]
    by_second = np.median(delays, axis=0)
    headings = [
        "Median (ms)",
        "99th percentile (ms)",
        "Slowest (ms)",
        "Server's peak memory (MB)",
        "Cores that it used",
        "Cores that the callers used",
    ]
    return f"""# The server

{len(calls)} Switchboard calls each send `dialact serve` a turn a second for {SECONDS} s, over a WebSocket each. All begin
together. A turn comes at a random moment of its second, and is timed from that moment to its answer.
The callers share the server's cores.

{md.table(headings, [[*figures, f"{peak / 2**20:.0f}", *(f"{cores:.2f}" for cores in busy)]])}

The worst second was number {by_second.argmax() + 1}, with a median of {1e3 * by_second.max():.0f} ms.

Over {len(expected)} of the calls, the largest difference between the server's confidences and those of `Tagger.tag` is
{difference(confidences[:COMPARED], expected, 0)}."""
