"""Times `dialact tag`, the whole command, beside DistilBERT on one utterance at a time."""

import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import torch
import transformers

from benchmarks.common import corpus_table, dialact, provenance, scratch_folder
from dialact import Tagger
from dialact.text import plain

BASELINE = "distilbert/distilbert-base-uncased"
UTTERANCES = 40_000
# The baseline is timed on an even sample of them, since all would take it ten minutes.
SAMPLE = 500


def consecutive_utterances(folder: Path) -> pd.DataFrame:
    table = corpus_table("swda", folder)[["conversation", "speaker", "text"]]
    table["text"] = table["text"].map(plain)
    return table[table["text"] != ""].head(UTTERANCES)


def command_seconds(table: pd.DataFrame, folder: Path) -> float:
    table.to_csv(folder / "in.csv", index=False)
    seconds = dialact("tag", folder / "in.csv", "-o", folder / "out.csv").seconds
    if len(pd.read_csv(folder / "out.csv")) != len(table):
        sys.exit("The command did not tag every row.")
    return seconds


def baseline_seconds(texts: list[str]) -> list[float]:
    transformers.logging.set_verbosity_error()
    tokenizer = transformers.AutoTokenizer.from_pretrained(BASELINE)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(BASELINE, num_labels=42).eval()
    seconds = []
    with torch.inference_mode():
        for text in texts[:1] + texts:
            started = time.perf_counter()
            model(**tokenizer(text, return_tensors="pt")).logits.softmax(dim=1)
            seconds.append(time.perf_counter() - started)
    return seconds[1:]


def live_seconds(texts: list[str]) -> list[float]:
    call, seconds = Tagger().live(), []
    for text in texts:
        started = time.perf_counter()
        call.add(text, "A")
        seconds.append(time.perf_counter() - started)
    return seconds


def main() -> None:
    with scratch_folder() as folder:
        table = consecutive_utterances(folder)
        first = command_seconds(table.head(1), folder)
        tenth = command_seconds(table.head(UTTERANCES // 10), folder)
        rate = len(table) / command_seconds(table, folder)
    sample = table["text"].tolist()[:: UTTERANCES // SAMPLE]
    live, baseline = np.array(live_seconds(sample)), np.array(baseline_seconds(sample))
    print(provenance())
    print(f"DistilBERT, one at a time: {1 / baseline.mean():,.0f} a second, median {1e3 * np.median(baseline):.1f} ms")
    print(f"dialact tag, {len(table):,} utterances: {rate:,.0f} a second, {rate * baseline.mean():.1f} times as fast")
    print(f"dialact tag, one utterance: {first:.2f} s; {UTTERANCES // 10:,}: {tenth:.1f} s")
    print(
        "One live utterance: median {:.2f} ms, 99th percentile {:.2f} ms".format(*1e3 * np.percentile(live, [50, 99]))
    )


if __name__ == "__main__":
    main()
