"""Where a report's figures come from, and what they cost."""

import pandas as pd

from pipeline.job import current_commit
from pipeline.reporting.markdown import code, counted, table
from pipeline.reporting.results import Results

# A longer gap between stages means that they belong to separate runs.
LONGEST_PAUSE_SECONDS = 120


def made_by(results: Results) -> str:
    commit = current_commit()
    earlier = dict.fromkeys(record["commit"] for record in results.records.values() if record["commit"] != commit)
    note = f", from stages run at {', '.join(map(_short, earlier))}" if earlier else ""
    return f"Made by commit {_short(commit)}{note}. Data hash `{results.data_hash[:12]}`."


def cost(results: Results) -> str:
    stages = pd.DataFrame([{"step": address.step, **record} for address, record in results.records.items()])
    rows = [
        [code(str(step)), len(group), f"{group['seconds'].sum() / 60:.1f}", f"{group['peak_megabytes'].max():,.0f}"]
        for step, group in stages.groupby("step", sort=False)
    ]
    machines = "; ".join(
        f"{processor}, {cores} {'core' if cores == 1 else 'cores'}, {'bfloat16' if bfloat16 else 'float32 (no bfloat16)'}"
        for processor, cores, bfloat16 in stages[["processor", "cores", "bfloat16"]].drop_duplicates().to_numpy()
    )
    return (
        f"On {machines}: {counted(round(_elapsed_seconds(stages) / 60), 'minute')} by the clock up to this report, with stages "
        f"side by side where the cores allow.\n\n"
        + table(["Step", "Stages", "Minutes, summed", "Peak memory of a stage (MB)"], rows)
    )


def _elapsed_seconds(stages: pd.DataFrame) -> float:
    ordered = stages.sort_values("started")
    busy_until = (ordered["started"] + ordered["seconds"]).cummax()
    pauses = ordered["started"] - busy_until.shift()
    return busy_until.iloc[-1] - ordered["started"].iloc[0] - pauses[pauses > LONGEST_PAUSE_SECONDS].sum()


def _short(commit: str) -> str:
    digest, dash, state = commit.partition("-")
    return f"`{digest[:12]}{dash}{state}`"
