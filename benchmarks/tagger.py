"""`dialact tag`, the whole command, and one live turn, beside DistilBERT."""

from pathlib import Path
from statistics import fmean
from unittest import mock

import numpy as np
import onnxruntime
import pandas as pd

from benchmarks import distilbert
from benchmarks.common import Finished, corpus_table, dialact, difference, scratch_folder, timed
from dialact import Tagger
from dialact.bundle import Bundle
from dialact.bundle.named import DEFAULT, MODELS
from dialact.corpora.base import to_talk
from dialact.dialogue.text import plain
from pipeline.reporting import markdown as md

UTTERANCES = 20_000
STARTS = 5
# DistilBERT would take minutes over all of them.
SAMPLE, INT8_SAMPLE = 400, 2000
TOLERANCE = 1e-3
COMPARED = 2000
SHIPPED = [name for name, model in MODELS.items() if model.folder.exists()]


def spoken_rows(folder: Path) -> pd.DataFrame:
    table = corpus_table("swda", folder)[["conversation", "speaker", "text"]]
    table["text"] = table["text"].map(plain)
    return table[table["text"] != ""]


def tag(table: pd.DataFrame, folder: Path, model: str = DEFAULT) -> tuple[pd.DataFrame, Finished]:
    table.to_csv(folder / "in.csv", index=False)
    (folder / "out.csv").unlink(missing_ok=True)
    finished = dialact("tag", folder / "in.csv", "-o", folder / "out.csv", "--model", model)
    tagged = pd.read_csv(folder / "out.csv")
    if len(tagged) != len(table):
        raise SystemExit("The command did not tag every row.")
    return tagged, finished


def first_result(table: pd.DataFrame, folder: Path, model: str) -> Finished:
    """The median start. A new checkout's first also compiles its Python."""
    starts = [tag(table.head(1), folder, model)[1] for _ in range(STARTS)]
    return sorted(starts, key=lambda start: start.seconds)[STARTS // 2]


def encoder_alone(model: str, texts: list[str]) -> float:
    """Its seconds on every core, loaded and given the pieces. Like the command, it reads a repeated utterance once."""
    bundle = Bundle.open(model)
    sequences = bundle.pieces.utterances(texts)
    with bundle.encoding() as encoding:
        return timed(lambda: [wait() for wait, _ in encoding.submit(sequences)])[1]


def live_turns(model: str, table: pd.DataFrame, tagged: pd.DataFrame, sample: list[str]) -> tuple[list[float], float]:
    """The seconds of each, and how far the first call's live confidences are from the command's."""
    call = Tagger(model).live()
    opening = table[table["conversation"] == table["conversation"].iloc[0]]
    confidences = [call.add(row.text, row.speaker).confidence for row in opening.itertuples()]
    gap = np.abs(np.array(confidences) - tagged["confidence"].head(len(opening)).to_numpy()).max()
    return [timed(call.add, text, "A")[1] for text in sample], gap


def on_other_arithmetic(table: pd.DataFrame) -> str:
    """Unoptimised, ONNX Runtime multiplies the rounded numbers as floats and fuses nothing, so it rounds differently."""
    talk, bundle, plainly = to_talk(table), Bundle.open(DEFAULT), onnxruntime.SessionOptions()
    plainly.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    with mock.patch("onnxruntime.SessionOptions", return_value=plainly):
        other = Bundle.open(DEFAULT)
    usual, found = (each.predict(talk).probabilities for each in (bundle, other))
    gaps = np.abs(usual.max(axis=1) - found.max(axis=1))
    return (
        f"With other arithmetic, as another CPU may have, `{DEFAULT}` gives another act to "
        f"{np.sum(usual.argmax(axis=1) != found.argmax(axis=1))} of {len(table):,} utterances. Its confidence moves by "
        f"{gaps.mean():.1g} on average, and by {gaps.max():.1g} at most."
    )


def measure() -> str:
    with scratch_folder() as folder:
        table = spoken_rows(folder).head(UTTERANCES)
        firsts = {model: first_result(table, folder, model) for model in SHIPPED}
        runs = {model: tag(table, folder, model) for model in SHIPPED}
    texts = table["text"].tolist()
    shares = {model: encoder_alone(model, texts) / command.seconds for model, (_, command) in runs.items()}
    sample = texts[:: UTTERANCES // SAMPLE]
    live = {model: live_turns(model, table, tagged, sample) for model, (tagged, _) in runs.items()}
    gaps = np.array([gap for _, gap in live.values()])
    same = difference(gaps, np.zeros_like(gaps), TOLERANCE)
    alone, batched = distilbert.under_torch(sample)
    best = distilbert.in_int8(texts[:INT8_SAMPLE])

    each = {
        "DistilBERT under torch, one at a time": fmean(alone),
        f"DistilBERT under torch, in batches of {distilbert.BATCH}": batched,
        "DistilBERT in int8 under ONNX Runtime, in batches": best,
    }
    each |= {f"`dialact tag --model {model}`": command.seconds / len(table) for model, (_, command) in runs.items()}
    rates = [
        [name, f"{1 / seconds:,.0f}", f"{fmean(alone) / seconds:.1f}", f"{best / seconds:.2f}"]
        for name, seconds in each.items()
    ]
    starts = [
        [f"`{model}`", f"{first.seconds:.2f}", f"{first.peak_megabytes:.0f}", f"{shares[model]:.0%}"]
        for model, first in firsts.items()
    ]
    turns = {"DistilBERT": alone} | {f"`{model}`": seconds for model, (seconds, _) in live.items()}
    latencies = [
        [name, *(f"{value:.1f}" for value in (*1e3 * times, *np.percentile(alone, [50, 99]) / times))]
        for name, seconds in turns.items()
        for times in [np.percentile(seconds, [50, 99])]
    ]
    return f"""# The tagger

The command is timed whole, from its start to its written output, on {len(table):,} consecutive Switchboard utterances.
DistilBERT is timed once it has loaded: under torch on an even sample of {len(sample)}, and in int8 on the first
{INT8_SAMPLE:,}, with no padding and no repeats, at the better of two ways to share the cores.

{md.table(["Method", "Utterances a second", "Times torch, one at a time", "Times int8"], rates)}

The first result is the whole command on one utterance, as the median of {STARTS} starts. The share is the command's rate
against that of its own encoder alone.

{md.table(["Model", "First result (s)", "Its peak memory (MB)", "Share of the encoder's rate"], starts)}

One live turn, on the even sample:

{md.table(["Method", "Median (ms)", "99th percentile (ms)", "Times as fast: median", "99th percentile"], latencies)}

DistilBERT is another model, so its answers are not compared. Over the first call, the largest difference between live
confidences and those that the command wrote is {same}.

{on_other_arithmetic(table.head(COMPARED))}"""
