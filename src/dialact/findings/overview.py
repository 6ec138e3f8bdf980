"""The figures that a manager reads first: the headlines, each agent's, and how far the lists can be trusted."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from statistics import median
from typing import Any

from dialact.findings.analysis import Analysis
from dialact.findings.kinds import Outcome
from dialact.findings.lines import Asked
from dialact.findings.parties import Role
from dialact.findings.rates import Rate, outcome_rates, unanswered

Row = dict[str, Any]

NOBODY = "(nobody)"
# A rate of fewer questions than this says too little to head a ranking.
FEWEST_RANKED = 5


def headlines(analysis: Analysis) -> Iterator[Row]:
    yield {"figure": "conversations", "count": len(analysis.talks)}
    yield {"figure": "utterances", "count": len(analysis.lines)}
    rates = outcome_rates(analysis, lambda _: True).get(True, {})
    has_roles = analysis.cast.has_roles
    for kind in ("question", "request"):
        if rate := rates.get(unanswered(kind, customers=has_roles)):
            yield {"figure": rate.measure, "count": rate.hits, "of": rate.of} | _interval(rate)
    if analysis.can_find_commitments:
        yield {"figure": "commitments", "count": len(analysis.commitments)}
    if waits := _waits(asked for asked in analysis.asked if asked.is_customers or not has_roles):
        yield {"figure": "median wait for an answer", "of": len(waits), "seconds": round(median(waits), 3)}


def agents(analysis: Analysis) -> list[Row]:
    """What became of the customers' questions that were put to each agent or bot. The worst comes first."""
    roles = {line.party.name: str(line.party.role) for line in analysis.lines if line.party.serves}
    rates = outcome_rates(analysis, lambda line: line.agent)
    received = defaultdict(list)
    for asked in analysis.asked:
        if asked.is_customers and asked.kind == "question":
            received[asked.received.agent or ""].append(asked)
    promises = Counter(each.line.party.name for each in analysis.commitments if each.line.party.serves)
    rows = []
    for name in {**roles, **received}:
        rate = rates.get(name, {}).get(unanswered("question", customers=True))
        waits = _waits(received[name])
        rows.append(
            {"agent": name or NOBODY, "role": roles.get(name, Role.AGENT.value) if name else None}
            | {"questions": rate.of if rate else 0, "unanswered": rate.hits if rate else 0}
            | (_interval(rate) if rate else {})
            | {"commitments": promises[name], "wait_median": round(median(waits), 3) if waits else None}
        )
    return sorted(rows, key=lambda row: (row["questions"] < FEWEST_RANKED, -row.get("rate", -1), -row["questions"]))


def outcomes(analysis: Analysis) -> list[Row]:
    """What became of each kind of exchange, whoever opened it."""
    counts: dict[str, Counter[str | None]] = defaultdict(Counter)
    for asked in analysis.asked:
        counts[asked.kind][asked.outcome] += 1
    rows = [{"kind": kind, "count": its.total()} | {o.value: its[o] for o in Outcome} for kind, its in counts.items()]
    return sorted(rows, key=lambda row: -counts[str(row["kind"])].total())


def accuracy(analysis: Analysis) -> Iterator[Row]:
    for name, model, measured in analysis.measured:
        row: Row = {"list": name, "model": model, "measured_on": "not measured"}
        if measured:
            row |= {"measured_on": "model-labelled test talk", "cases": measured.cases}
            for figure in ("precision", "recall"):
                low, high = getattr(measured, f"{figure}_interval")
                row |= {figure: getattr(measured, figure), f"{figure}_low": low, f"{figure}_high": high}
        yield row


def _interval(rate: Rate) -> Row:
    return {"rate": rate.rate, "low": rate.low, "high": rate.high}


def _waits(questions: Iterable[Asked]) -> list[float]:
    return [asked.wait for asked in questions if asked.wait is not None]
