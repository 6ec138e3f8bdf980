"""`dialact tag`, the whole command, and one live turn, beside DistilBERT."""

from pathlib import Path
from statistics import fmean
from unittest import mock

import numpy as np
import onnxruntime
import pandas as pd
import torch
import transformers

from benchmarks.common import Finished, corpus_table, dialact, difference, scratch_folder, timed
from dialact import Tagger
from dialact.bundle import Bundle
from dialact.bundle.named import DEFAULT, MODELS
from dialact.corpora.base import to_talk
from dialact.dialogue.text import plain
from pipeline.reporting import markdown as md

BASELINE = "distilbert/distilbert-base-uncased"
UTTERANCES = 40_000
STARTS = 5
# The baseline is timed on an even sample of them, since all would take it half an hour.
SAMPLE, BATCH = 800, 32
TOLERANCE = 1e-3
COMPARED = 4000


def spoken_rows(folder: Path) -> pd.DataFrame:
    table = corpus_table("swda", folder)[["conversation", "speaker", "text"]]
    table["text"] = table["text"].map(plain)
    return table[table["text"] != ""]


def tag(table: pd.DataFrame, folder: Path, model: str = DEFAULT) -> tuple[pd.DataFrame, Finished]:
    table.to_csv(folder / "in.csv", index=False)
    finished = dialact("tag", folder / "in.csv", "-o", folder / "out.csv", "--model", model)
    tagged = pd.read_csv(folder / "out.csv")
    if len(tagged) != len(table):
        raise SystemExit("The command did not tag every row.")
    return tagged, finished


@torch.inference_mode()
def distilbert(texts: list[str]) -> tuple[list[float], float]:
    """The seconds of each utterance alone, and the mean in batches of like length."""
    transformers.logging.set_verbosity_error()
    tokenizer = transformers.AutoTokenizer.from_pretrained(BASELINE)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(BASELINE, num_labels=42).eval()

    def seconds(batch: list[str]) -> float:
        return timed(lambda: model(**tokenizer(batch, padding=True, return_tensors="pt")).logits.softmax(dim=1))[1]

    seconds(texts[:1])
    ordered = sorted(texts, key=len)
    batched = sum(seconds(ordered[start : start + BATCH]) for start in range(0, len(texts), BATCH))
    return [seconds([text]) for text in texts], batched / len(texts)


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
        # A new checkout's first start also compiles its Python.
        starts = sorted((tag(table.head(1), folder)[1] for _ in range(STARTS)), key=lambda start: start.seconds)
        first = starts[STARTS // 2]
        runs = {model: tag(table, folder, model) for model in MODELS}
    sample = table["text"].tolist()[:: UTTERANCES // SAMPLE]
    live = {model: live_turns(model, table, tagged, sample) for model, (tagged, _) in runs.items()}
    gaps = np.array([gap for _, gap in live.values()])
    same = difference(gaps, np.zeros_like(gaps), TOLERANCE)
    alone, batched = distilbert(sample)

    each = {"DistilBERT, one at a time": fmean(alone), f"DistilBERT, in batches of {BATCH}": batched}
    each |= {f"`dialact tag --model {model}`": command.seconds / len(table) for model, (_, command) in runs.items()}
    rates = [[name, f"{1 / seconds:,.0f}", f"{fmean(alone) / seconds:.1f}"] for name, seconds in each.items()]
    turns = {"DistilBERT": alone} | {f"`{model}`": seconds for model, (seconds, _) in live.items()}
    latencies = [
        [name, *(f"{value:.1f}" for value in (*1e3 * times, *np.percentile(alone, [50, 99]) / times))]
        for name, seconds in turns.items()
        for times in [np.percentile(seconds, [50, 99])]
    ]
    return f"""# The tagger

The command is timed whole, from its start to its written output, on {len(table):,} consecutive Switchboard utterances. On
one utterance the default model takes {first.seconds:.2f} s and {first.peak_megabytes:.0f} MB, as the median of {STARTS} starts.
DistilBERT is timed under torch once it has loaded, on an even sample of {len(sample)}.

{md.table(["Method", "Utterances a second", "Times as fast"], rates)}

One live turn, on the same sample:

{md.table(["Method", "Median (ms)", "99th percentile (ms)", "Times as fast: median", "99th percentile"], latencies)}

DistilBERT is another model, so its answers are not compared. Over the first call, the largest difference between live
confidences and those that the command wrote is {same}.

{on_other_arithmetic(table.head(COMPARED))}"""
