"""What the report page shows. Its template lays out the fixed figures, and its script draws those in `browsed`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from math import ceil, floor
from statistics import median
from typing import Any, NamedTuple

from dialact.findings import times
from dialact.findings.analysis import Analysis, cell
from dialact.findings.rates import QUESTIONS, RECEIVED, Rate
from dialact.findings.summary import Parts
from dialact.findings.text import outcome_counts
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.tables.times import clock_text

Data = dict[str, Any]

_MOST_VALUES = 40
_MOST_COMPARISONS = 8
# So few names across the conversations are roles, such as agent and customer, and worth a filter.
_MOST_ROLES = 4
_NOT_COMPARED = {
    *("act", "actname", "actgroup", "confidence", "modelact", "reviewed", "queue", "index", "respondsto", "finished"),
    *("id", "date", "day", "time", "timestamp", "start", "end", "createdat"),
}
_NOT_KNOWN = "(not known)"


class Headline(NamedTuple):
    title: str
    figure: str
    details: list[str]


def page_data(parts: Parts) -> Data:
    analysis = parts.analysis
    speakers = [cell(utterance, "speaker") for utterance in analysis.utterances]
    roles = list(dict.fromkeys(filter(None, speakers)))
    comparisons = dict(_comparisons(parts))
    views = [
        _view(analysis, comparisons, role, [role in ("", speaker) for speaker in speakers])
        for role in ["", *(roles if 1 < len(roles) <= _MOST_ROLES else [])]
    ]
    overall = {rate.measure: rate for rate in views[0]["overall"]}
    days = set(analysis.days) - {date.min}
    return {
        "conversations": len(analysis.talks),
        "utterances": len(analysis.utterances),
        "days": sorted({min(days), max(days)}) if days else [],
        "model": analysis.source.bundle.name if analysis.source.tags else None,
        "headlines": list(_headlines(parts, overall)),
        "notes": [row["note"] for row in parts["notes"].rows],
        "outcomes": outcome_counts(parts) if analysis.can_find_outcomes else [],
        "shares": _shares(parts),
        "has_open": analysis.can_find_outcomes and bool(outcome_counts(parts)),
        "has_commitments": analysis.can_find_commitments,
        "browsed": {
            "measures": [{"name": name, "isOutcome": name in analysis.measures.outcomes} for name in overall],
            "received": RECEIVED,
            "period": analysis.period,
            "views": views,
            **_listed(analysis, comparisons),
        },
    }


def _comparisons(parts: Parts) -> Iterator[tuple[str, list[str]]]:
    """Each utterance's value in the columns of --by, and in every other that sorts them into a few kinds."""
    analysis = parts.analysis
    chosen = [list(parts.by), *([column] for column in parts.by)]
    others = [["speaker"], *([c] for c in analysis.columns if heading_key(c).rstrip("0123456789") not in _NOT_COMPARED)]
    shown: list[list[str]] = []
    for columns in [*chosen, *others]:
        if columns and columns not in shown and len(shown) < _MOST_COMPARISONS:
            values = [" · ".join(cell(u, column) or _NOT_KNOWN for column in columns) for u in analysis.utterances]
            if columns in chosen or 1 < len(set(values)) <= min(_MOST_VALUES, len(values) / 3):
                shown.append(columns)
                yield " and ".join(columns), values


def _view(analysis: Analysis, comparisons: dict[str, list[str]], speaker: str, included: Sequence[bool]) -> Data:
    def rates(keys: Sequence[str]) -> list[tuple[str, list[Rate]]]:
        kept = [key if key and is_included else None for key, is_included in zip(keys, included, strict=False)]
        return list(analysis.measures.rates(kept).items())

    def comparison(name: str, values: list[str]) -> Data:
        counts = Counter(value for value, is_included in zip(values, included, strict=True) if is_included)
        busiest = dict(counts.most_common(_MOST_VALUES))
        rows = rates([value if value in busiest else "" for value in values])
        return {"name": name, "rows": rows, "leftOut": len(counts) - len(busiest)}

    return {
        "speaker": speaker,
        "overall": [rate for _, its_rates in rates(["all"] * len(included)) for rate in its_rates],
        "comparisons": [comparison(name, values) for name, values in comparisons.items()],
        "periods": sorted(rates(analysis.periods)),
    }


def _headlines(parts: Parts, overall: dict[str, Rate]) -> Iterator[Headline]:
    analysis = parts.analysis
    for measure in (QUESTIONS, "requests unanswered"):
        if rate := overall.get(measure):
            interval = f"95% interval: {floor(100 * rate.low)} to {ceil(100 * rate.high)}%"
            yield Headline(measure, f"{rate.rate:.1%}", [f"{rate.hits:,} of {rate.of:,}", interval])
        elif measure == QUESTIONS:
            none_asked = analysis.can_find_questions and not parts["questions"].rows
            yield Headline(measure, "–", ["None was asked" if none_asked else "Cannot be computed"])
    if analysis.can_find_commitments:
        counts = [len(made) for made in analysis.commitments if made]
        yield Headline(
            "commitments", f"{sum(counts):,}", [f"In {len(counts):,} of {len(analysis.talks):,} conversations"]
        )
    answers = (row for row in parts["exchanges"].rows if (row["kind"], row["outcome"]) == ("question", "answered"))
    if delays := [row["delay"] for row in answers if row["delay"] is not None]:
        details = [f"The median of {len(delays):,}", f"Longest: {times.duration_text(max(delays))}"]
        yield Headline("wait for an answer", times.duration_text(median(delays)), details)


def _shares(parts: Parts) -> list[Data]:
    """Of all utterances together."""
    heading = parts.act_headings[-1]
    rows = parts["corrected"].rows or Parts(parts.analysis, (), parts.groups)["acts"].rows
    return [row | {"name": row[heading]} for row in rows]


def _listed(analysis: Analysis, comparisons: dict[str, list[str]]) -> Data:
    """What is left open and what was promised, with the conversations that they are in."""
    talks: list[Data] = []
    unanswered: list[Data] = []
    promised: list[Data] = []
    first = 0
    for talk, exchanges, commitments in zip(analysis.talks, analysis.exchanges, analysis.commitments, strict=True):
        left_open = [exchange for exchange in exchanges if exchange.unanswered]
        unanswered += [
            {"talk": len(talks), "at": e.opening, "other": e.reply, "kind": e.kind, "outcome": e.outcome}
            for e in left_open
        ]
        promised += [{"talk": len(talks), "at": c.position, "other": c.request} for c in commitments]
        rows = slice(first, first + len(talk.utterances))
        first = rows.stop
        if left_open or commitments:
            values = (set(its_values[rows]) - {_NOT_KNOWN} for its_values in comparisons.values())
            day = analysis.days[rows.start]
            about = [*(its.pop() for its in values if len(its) == 1), *([day.isoformat()] if day != date.min else [])]
            lines = [
                [u.speaker or "", u.text, u.act_name, "" if u.start is None else clock_text(u.start).split()[-1]]
                for u in talk.utterances
            ]
            name = talk.utterances[0].conversation or "conversation"
            talks.append({"name": name, "about": [value for value in about if value != name], "lines": lines})
    return {"talks": talks, "open": unanswered, "commitments": promised}
