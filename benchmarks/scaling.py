"""Time and peak memory on ten times the corpus, and on ten times the tagger's input, and memory on many files.

`python -m benchmarks.scaling` measures the files alone, which needs no corpus.
"""

import json
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import pandas as pd

from benchmarks.common import corpus_table, dialact, provenance, run, scratch_folder
from benchmarks.tagger import UTTERANCES, spoken_rows, tag
from pipeline import demo
from pipeline.reporting import markdown as md
from pipeline.study.layout import REPORTS, Address
from pipeline.study.params import load_params

TIMES = 10
STAGES = [
    Address("paper", "download"),
    Address("paper", "split"),
    Address("paper", "word_vectors", "learned_vectors"),
    Address("paper", "features", "word"),
    Address("paper", "char_model", "small_mlstm"),
    Address("paper", "features", "char"),
    Address("paper", "train", "wc_concat", 1),
]
COLUMNS = ["conversation", "speaker", "text", "act"]
FILES = (1, 10_000)
UTTERANCES_PER_FILE = 2
# Ballast that costs no tagging. Without it, all the files together would weigh less than start-up does.
NOTE = "n" * 10_000
FILES_HEADING = "## Many files"
Cost = tuple[float, float]


def repeated(table: pd.DataFrame, times: int) -> pd.DataFrame:
    """Each copy's utterances begin with a word of its own, so that no copy's work serves another."""
    conversation, text = table["conversation"].astype(str), table["text"]
    return pd.concat(table.assign(conversation=f"{n}-" + conversation, text=f"{n} " + text) for n in range(times))


def stage_costs(table: pd.DataFrame, folder: Path) -> dict[str, Cost]:
    real = load_params()
    birnn = real.models["birnn"].model_dump()
    changes = {
        "corpora": {"own": {"file": "talk.csv"}},
        "resources": {"learned_vectors": real.resources["learned_vectors"].model_dump()},
        "models": {"birnn": birnn | {"schedule": {"epochs": 1}}},
        "studies": {"paper": {"corpus": "own"}},
    }
    demo.create(folder, changes)
    table[COLUMNS].to_csv(folder / "talk.csv", index=False)
    costs = {}
    for stage in STAGES:
        finished = run([sys.executable, "-m", "pipeline.engine.launch", *stage.parts], folder)
        record = json.loads((folder / stage.record).read_text())
        costs[f"`{' '.join(stage.parts[1:3])}`"] = (record["seconds"], finished.peak_megabytes)
    return costs


def measure() -> str:
    sizes = []
    with scratch_folder() as folder:
        corpus, spoken = corpus_table("swda", folder), spoken_rows(folder).head(UTTERANCES)
        for times in (1, TIMES):
            tagging = tag(repeated(spoken, times), folder)[1]
            costs = stage_costs(repeated(corpus, times), folder / str(times))
            sizes.append({"`dialact tag`": (tagging.seconds, tagging.peak_megabytes), **costs})
    rows = [
        [name, *(cell for a, b in zip(small, sizes[1][name], strict=True) for cell in _growth(a, b))]
        for name, small in sizes[0].items()
    ]
    header = ["Work", "Seconds", f"At {TIMES} times", "Ratio", "Peak MB", f"At {TIMES} times", "Ratio"]
    return f"""# Ten times the data

The tagger reads {len(spoken):,} and {TIMES * len(spoken):,} utterances. The stages read Switchboard as a user's table, of
{len(corpus):,} and {TIMES * len(corpus):,} rows. Every copy of an utterance begins with another word, so none is a
repeat. The character model is the demo's small one, and `train` runs one epoch. Its peak counts the pages of the feature
files that it has read, which the system takes back when memory is short.

{md.table(header, rows)}

{many_files()}"""


def many_files(counts: Sequence[int] = FILES) -> str:
    rows = []
    with scratch_folder() as folder:
        (calls := folder / "calls").mkdir()
        for made, count in pairwise([0, *counts]):
            for call in range(made, count):
                lines = (f"{'AB'[n % 2]},Is order {call} in box {n}?,{NOTE}\n" for n in range(UTTERANCES_PER_FILE))
                (calls / f"{call}.csv").write_text("speaker,text,note\n" + "".join(lines))
            peaks = [
                _peak(calls, folder / f"acts.{suffix}", count * UTTERANCES_PER_FILE) for suffix in ("csv", "jsonl")
            ]
            size = sum(call.stat().st_size for call in calls.iterdir()) / 2**20
            rows.append([f"{count:,}", f"{size:,.2f}", *(f"{peak:,.0f}" for peak in peaks)])
    return f"""{FILES_HEADING}

`dialact tag` on a folder of CSV files, each of {UTTERANCES_PER_FILE} utterances with a long note beside them. One file's turns are in memory
at a time. What grows is the list of paths and conversation names. `python -m benchmarks.scaling` measures this section alone.

{md.table(["Files", "Input MB", "Peak MB, to CSV", "Peak MB, to JSON lines"], rows)}"""


def _peak(calls: Path, output: Path, utterances: int) -> float:
    finished = dialact("tag", calls, "-o", output)
    if (written := output.read_text().count("Is order")) != utterances:
        sys.exit(f"{output.name} has {written:,} of the {utterances:,} utterances.")
    return finished.peak_megabytes


def _growth(small: float, large: float) -> list[str]:
    return [f"{small:,.0f}", f"{large:,.0f}", f"{large / small:.1f}"]


if __name__ == "__main__":
    report = REPORTS / "bench" / "scaling.md"
    section = f"{many_files()}\n\n{provenance()}\n"
    before, _, after = report.read_text().partition(FILES_HEADING)
    # After `make bench`, the line that says where the first table came from is the page's last.
    made = "".join(f"{line}\n\n" for line in after.splitlines() if line.startswith("Made by"))
    report.write_text(f"{before.rstrip()}\n\n{made}{section}")
    print(section)
