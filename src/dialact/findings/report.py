"""What the report page is given. Its script counts the figures itself, so that they follow a reader's marks."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from typing import Any

import numpy as np

from dialact.findings.corrected import rounded_to_a_whole
from dialact.findings.excerpts import Excerpts
from dialact.findings.lines import AGENT, ROLE, Asked, Line, Promised
from dialact.findings.notes import zone_name
from dialact.findings.overview import FEWEST_RANKED, NOBODY
from dialact.findings.parties import Role
from dialact.findings.rates import commonest_groups
from dialact.findings.summary import Parts
from dialact.tagging.columns import LANGUAGE
from dialact.transcripts.dates import holds_dates
from dialact.transcripts.tables.headings import heading_key

Data = dict[str, Any]

_COUNTING = ("elements", "wording", "calendar", "findings", "rates", "view", "marks")
_DRAWING = ("headlines", "compare", "trend", "lists", "talk", "start")
SCRIPTS = [f"report/{name}" for name in (*_COUNTING, *_DRAWING)]

_MOST_VALUES = 40
_MOST_COMPARISONS = 8
_NOT_COMPARED = {
    *("act", "actname", "actgroup", "confidence", "modelact", "reviewed", "queue", "index", "respondsto", "finished"),
    *("id", "time", "timestamp", "start", "end", "createdat", "key", "project", "coder"),
}
_NOTED_PARTS = ("acts", "questions", "unanswered", "commitments", "exchanges", "agents", "over_time", "overview")
_NOT_KNOWN = "(not known)"
_EPOCH = date(1970, 1, 1)


def page_data(parts: Parts, whole_text: bool) -> Data:
    analysis = parts.analysis
    notes = {part: [row["note"] for row in parts["notes"].rows if row["part"] == part] for part in _NOTED_PARTS}
    return {
        "conversations": len(analysis.talks),
        "utterances": len(analysis.lines),
        "days": sorted({analysis.days[0], analysis.days[-1]}) if analysis.days else [],
        "zone": zone_name(analysis),
        "models": [bundle.name for bundle in analysis.source.bundles] * analysis.source.tags,
        "notes": notes,
        "accuracy": parts["accuracy"].rows,
        "shares": _shares(parts),
        "whole_text": whole_text,
        "has_roles": analysis.cast.has_roles,
        "has_open": any(asked.outcome for asked in analysis.asked),
        "has_commitments": analysis.can_find_commitments,
        "browsed": _Browsed(parts, Excerpts(whole_text)).data(),
    }


class _Browsed:
    """A setting is a speaker, an agent, a day and the compared columns' values, within one conversation."""

    def __init__(self, parts: Parts, excerpts: Excerpts) -> None:
        self._parts, self._analysis, self._excerpts = parts, parts.analysis, excerpts
        self._comparisons = list(_comparisons(parts))
        self._settings: dict[tuple[object, ...], int] = {}

    def data(self) -> Data:
        analysis = self._analysis
        groups = commonest_groups(analysis)
        said = Counter((self._setting(line), line.group) for line in analysis.lines if line.group)
        exchanges = [self._exchange(asked) for asked in analysis.asked]
        commitments = [self._commitment(promised) for promised in analysis.promised]
        group_numbers = {group: number for number, group in enumerate(groups)}
        return {
            "hasRoles": analysis.cast.has_roles,
            "canFindQuestions": analysis.can_find_questions,
            "conversations": len(analysis.talks),
            "period": self._parts.period,
            "fewestRanked": FEWEST_RANKED,
            "nobody": NOBODY,
            "columns": [" and ".join(columns) for columns in self._comparisons],
            "chosenColumn": 0 if self._comparisons[:1] == [list(self._parts.by)] else None,
            "groups": groups,
            "said": [[setting, group_numbers.get(group), count] for (setting, group), count in said.items()],
            "exchanges": exchanges,
            "commitments": commitments,
            "settings": list(self._settings),
            "talks": self._excerpts.talks,
        }

    def _setting(self, line: Line) -> int:
        excerpts, party = self._excerpts, line.party
        # The customers of conversations with nothing listed have no reason to be named on the page.
        speaker = "Customers" if party.role is Role.CUSTOMER else excerpts.name(party)
        agent = None if line.agent is None else excerpts.agent(line.agent) or NOBODY
        values = (_value(line, columns) for columns in self._comparisons)
        setting = (line.unit, line.day and (line.day - _EPOCH).days, party.role, speaker, agent)
        return self._settings.setdefault((*setting, *map(excerpts.label, values)), len(self._settings))

    def _exchange(self, asked: Asked) -> list[Any]:
        exchange = asked.exchange
        counted = [asked.kind, exchange.outcome, self._setting(asked.line), self._setting(asked.received), asked.wait]
        if not asked.key:
            return counted
        talk = self._excerpts.add(asked.talk, (exchange.opening, exchange.reply))
        item = {"key": asked.key, "mark": asked.mark, "talk": talk, "at": exchange.opening, "other": exchange.reply}
        return [*counted, item | {"to": self._excerpts.name(asked.received.party), "confidence": exchange.confidence}]

    def _commitment(self, promised: Promised) -> Data:
        commitment = promised.commitment
        return {
            "key": promised.key,
            "mark": promised.mark,
            "talk": self._excerpts.add(promised.talk, (commitment.position, commitment.request, commitment.what)),
            "at": commitment.position,
            "other": commitment.request,
            "what": commitment.what,
            "to": promised.to and self._excerpts.name(promised.to),
            "due": commitment.due and self._excerpts.text(commitment.due),
            "confidence": commitment.confidence,
            "setting": self._setting(promised.line),
        }


def _comparisons(parts: Parts) -> Iterator[list[str]]:
    """The columns of --by, and every other that sorts the utterances into a few kinds."""
    analysis = parts.analysis
    offered = {"speaker", *map(heading_key, (AGENT, ROLE, *analysis.cast.columns) * analysis.cast.has_roles)}
    chosen = [list(parts.by), *([column] for column in parts.by)]
    every = dict.fromkeys([*[LANGUAGE] * (len(analysis.source.languages) > 1), *analysis.columns])
    others = [[c] for c in every if heading_key(c).rstrip("0123456789") not in _NOT_COMPARED]
    shown: list[list[str]] = []
    for columns in [*chosen, *(columns for columns in others if not holds_dates(columns[0]))]:
        is_offered = len(columns) == 1 and heading_key(columns[0]) in offered
        if not columns or is_offered or columns in shown or len(shown) == _MOST_COMPARISONS:
            continue
        if columns in chosen or _sorts_into_kinds(analysis.lines, columns):
            shown.append(columns)
            yield columns


def _sorts_into_kinds(lines: list[Line], columns: list[str]) -> bool:
    values = set()
    for line in lines:
        values.add(_value(line, columns))
        if len(values) > min(_MOST_VALUES, len(lines) / 3):
            return False
    return len(values) > 1


def _value(line: Line, columns: list[str]) -> str:
    return " · ".join(line.cell(column) or _NOT_KNOWN for column in columns)


def _shares(parts: Parts) -> list[Data]:
    """Of all utterances together."""
    heading = parts.act_headings[-1]
    rows = parts["corrected"].rows or Parts(parts.analysis, (), parts.groups)["acts"].rows
    shown = rounded_to_a_whole(np.array([row["share"] for row in rows]), 3) if rows else ()
    return [row | {"name": row[heading], "shown": share} for row, share in zip(rows, shown, strict=True)]
