"""The part of a report on tuning: each system's trials, its winner, and whether the search was wide enough."""

from collections.abc import Iterator
from typing import Any

from pipeline.artifacts import best_trial, read_trials
from pipeline.reporting import markdown as md
from pipeline.reporting.results import Results
from pipeline.study.design import SystemSpec
from pipeline.study.sweep import Changes, Range, dotted

# A draw counts as on the edge when it is within this share of either end of its range.
EDGE_SHARE = 0.1


def tuning_section(results: Results) -> str:
    tuned = {name: system for name, system in results.study.learners.items() if system.candidates}
    if not tuned:
        return ""
    return f"""## Tuning

Each trial learns from the same {100 * (results.study.tuning_share or 1):g}% of the training conversations, with one seed. The best on validation,
in bold, is then trained on all of them. The test set has no part in the choice.

""" + "\n\n".join(_system(results, name, system) for name, system in tuned.items())


def edges(system: SystemSpec, winner: Changes) -> Iterator[str]:
    """Where the winner lies at an end of the numbers that were searched. Zero is an end that cannot be passed."""
    for key, value in dotted(winner).items():
        if not _is_number(value) or value == 0:
            continue
        axis = system.sweep.random.get(key) if system.sweep else None
        if isinstance(axis, Range) and axis.low <= value <= axis.high:
            if (share := axis.share(value)) <= EDGE_SHARE or share >= 1 - EDGE_SHARE:
                yield f"`{key}` {value} is near the {'low' if share < 0.5 else 'high'} end of its range"
            continue
        tried = {other for trial in system.candidates if _is_number(other := dotted(trial).get(key))}
        if len(tried) > 1 and value in (min(tried), max(tried)):
            yield f"`{key}` {value} is the {'lowest' if value == min(tried) else 'highest'} tried"


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


def _system(results: Results, name: str, system: SystemSpec) -> str:
    folder = results.at("tune", name).folder
    trials, winner = read_trials(folder), best_trial(folder)
    keys = list(dict.fromkeys(key for trial in trials for key in dotted(trial["changes"])))
    rows = []
    for trial in trials:
        cells = [
            *(str(dotted(trial["changes"]).get(key, "unchanged")) for key in keys),
            f"{100 * trial['accuracy']:.2f}",
        ]
        rows.append([f"**{cell}**" for cell in cells] if trial["changes"] == winner else cells)
    found = "; ".join(edges(system, winner))
    warning = f"\n\n**Warning: the winner is on the edge of the search:** {found}. A wider one may do better."
    table = md.table([*map(md.code, keys), "Validation accuracy"], rows, text_columns=len(keys))
    return f"### {md.code(name)}\n\n{table}{warning if found else ''}"
