"""The parts of a summary, each a table: who does what, what follows what, and what becomes of what is asked."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from operator import attrgetter, itemgetter
from statistics import mean, median
from typing import Any, NamedTuple

import numpy as np

from dialact.dialogue import Act
from dialact.dialogue.language import ENGLISH
from dialact.errors import DialactError
from dialact.findings import overview
from dialact.findings.analysis import Analysis
from dialact.findings.corrected import corrected_shares, rounded_to_a_whole
from dialact.findings.lines import AGENT, OWN_COLUMNS, ROLE, Asked, Line
from dialact.findings.notes import notes
from dialact.findings.periods import chosen_period
from dialact.findings.rates import all_rates
from dialact.schemes.codebook import GROUP_OF_KIND
from dialact.tagging.columns import LANGUAGE
from dialact.tagging.utterance import Utterance
from dialact.transcripts.tables.headings import heading_key, listed, unused_name
from dialact.transcripts.transcript import Transcript

Row = dict[str, Any]
Key = tuple[str, ...]

_RATE = ("measure", "count", "of", "rate", "low", "high")
_CORRECTED = ("model_share", "share", "low", "high", "sampled")
_MEASURED = ("precision", "precision_low", "precision_high", "recall", "recall_low", "recall_high")
# Each part's columns. BY stands for those of --by, and ACT for an act's code and name or for its group.
_COLUMNS = {
    "acts": ("BY", "ACT", "count", "share"),
    "transitions": ("ACT", "NEXT", "count", "share"),
    "questions": ("BY", "asked", "unanswered"),
    "unanswered": ("conversation", "speaker", "start", "act", "text", "outcome", "reply", "BY"),
    "delays": ("BY", "from_question", "answers", "delay_median", "delay_mean", "delay_longest"),
    "exchanges": (
        *("conversation", "speaker", "text", "act", "outcome", "reply", "delay"),
        *("kind", "reply_speaker", "start", "BY"),
    ),
    "commitments": ("conversation", "speaker", "text", "act", "request", "requested_by", "start", "BY"),
    "rates": ("BY", *_RATE),
    "over_time": ("period", *_RATE),
    "corrected": ("ACT", *_CORRECTED),
    "corrected_by": ("BY", "ACT", *_CORRECTED),
    "notes": ("part", "note"),
}
# The columns after those. One of --by that has the same name takes its place.
_FURTHER_COLUMNS = {
    "unanswered": (ROLE, AGENT, "put_to", "date", "confidence", "mark"),
    "exchanges": (ROLE, AGENT, "put_to", "date", "confidence", "mark"),
    "commitments": (ROLE, AGENT, "to", "what", "due", "date", "confidence", "mark"),
    "over_time": ("length", "partial"),
    "overview": ("figure", "count", "of", "rate", "low", "high", "seconds"),
    "agents": (AGENT, ROLE, "questions", "unanswered", "rate", "low", "high", "commitments", "wait_median"),
    "outcomes": ("kind", "count", "answered", "declined", "deflected", "ignored"),
    "accuracy": ("list", "model", *_MEASURED, "cases", "measured_on"),
}
# These have a row for each finding.
_LISTS = ("unanswered", "exchanges", "commitments")
PARTS = tuple(_COLUMNS | _FURTHER_COLUMNS)
SHARE_COLUMNS = ("share", "model_share", "rate", "low", "high", *_MEASURED)


class Table(NamedTuple):
    columns: list[str]
    rows: list[Row]


def by_columns(names: Sequence[str], transcripts: Sequence[Transcript]) -> list[str]:
    """The columns that the user means, however they spelt them."""
    extra = [column for transcript in transcripts for column in transcript.extra_columns]
    known = {heading_key(column): column for column in (*OWN_COLUMNS, ROLE, AGENT, LANGUAGE, *extra, *OWN_COLUMNS)}
    if unknown := [name for name in names if heading_key(name) not in known]:
        raise DialactError(f"There is no column {unknown[0]!r}. Give --by one of {listed([*known.values()], 40)}.")
    return list(dict.fromkeys(known[heading_key(name)] for name in names))


def check_part(name: str) -> None:
    if name not in PARTS:
        raise DialactError(f"There is no part {name!r}. Choose one of {', '.join(PARTS)}.")


class Parts:
    """`by` names fields or extra columns. `groups` counts coarse groups in place of acts."""

    def __init__(self, analysis: Analysis, by: Sequence[str], groups: bool = False, period: str | None = None) -> None:
        if not analysis.cast.has_roles and (lacking := set(by) - {*OWN_COLUMNS, LANGUAGE, *analysis.columns}):
            raise DialactError(
                f"There is no column {min(lacking)!r}, and the speakers' roles are not known. "
                "State them with --role NAME=agent or --role-column."
            )
        self.analysis, self.by, self.groups = analysis, by, groups
        self.period = chosen_period(period, analysis.days)
        taken = {column for columns in _COLUMNS.values() for column in columns} - set(OWN_COLUMNS)
        # A column of the user's that is named as a figure would be overwritten by it.
        self.by_headings = [unused_name(column, taken, "_input") for column in by]
        self.act_headings = ["act_group"] if groups else ["act", "act_name"]
        self._tables: dict[str, Table] = {}

    def __getitem__(self, name: str) -> Table:
        check_part(name)
        if name not in self._tables:
            meant = {"BY": self.by_headings, "ACT": self.act_headings, "NEXT": self._next_headings}
            written = (*_COLUMNS.get(name, ()), *_FURTHER_COLUMNS.get(name, ()))
            if name in _LISTS and self.analysis.source.languages - {ENGLISH}:
                written += (LANGUAGE,)
            columns = dict.fromkeys(column for each in written for column in meant.get(each, [each]))
            rows = [{column: row.get(column) for column in columns} for row in getattr(self, f"_{name}")()]
            self._tables[name] = Table(list(columns), rows)
        return self._tables[name]

    def key(self, line: Line) -> Key:
        return tuple(line.cell(column) for column in self.by)

    @property
    def _next_headings(self) -> list[str]:
        return [f"next_{column}" for column in self.act_headings]

    @cached_property
    def _questions_asked(self) -> list[Asked]:
        return [asked for asked in self.analysis.asked if asked.kind == "question"]

    def _by(self, key: Key) -> Row:
        return dict(zip(self.by_headings, key, strict=True))

    def _described(self, act: Act) -> Key:
        return (GROUP_OF_KIND.get(act.group, act.group) or act.code,) if self.groups else (act.code, act.name)

    def _act(self, utterance: Utterance) -> Key:
        return self._described(Act(utterance.act, utterance.act_name, utterance.act_group))

    def _acts(self) -> list[Row]:
        pairs = ((self.key(line), self._act(line.utterance)) for line in self.analysis.lines if line.utterance.act)
        return _shares(pairs, [*self.by_headings, *self.act_headings])

    def _transitions(self) -> list[Row]:
        """Each share is of all that follows the first act. The commonest pairs come first."""
        talks = ([self._act(u) for u in talk if u.act] for talk in self.analysis.talks)
        rows = _shares((pair for acts in talks for pair in pairwise(acts)), [*self.act_headings, *self._next_headings])
        return sorted(rows, key=itemgetter("count"), reverse=True)

    def _questions(self) -> list[Row]:
        questions: dict[Key, list[Asked]] = defaultdict(list)
        for asked in self._questions_asked:
            questions[self.key(asked.line)].append(asked)
        return [
            self._by(key)
            | {"asked": len(its)}
            | {"unanswered": sum(asked.unanswered for asked in its) if any(asked.outcome for asked in its) else None}
            for key, its in questions.items()
        ]

    def _unanswered(self) -> list[Row]:
        return [self._exchange(asked) for asked in self._questions_asked if asked.unanswered]

    def _delays(self) -> list[Row]:
        """Seconds before each answer. Those counted from a question's start include its length, so stay apart."""
        delays = defaultdict(list)
        for asked in self._questions_asked:
            if asked.wait is not None and asked.reply and asked.delay:
                delays[self.key(asked.reply), asked.delay.origin].append(asked.wait)
        statistics: dict[str, Callable[[list[float]], float]] = {"median": median, "mean": mean, "longest": max}
        return [
            self._by(key)
            | {"from_question": origin, "answers": len(seconds)}
            | {f"delay_{name}": round(statistic(seconds), 3) for name, statistic in statistics.items()}
            for (key, origin), seconds in delays.items()
        ]

    def _exchanges(self) -> list[Row]:
        return [self._exchange(asked) for asked in self.analysis.asked]

    def _exchange(self, asked: Asked) -> Row:
        reply = asked.reply.utterance if asked.reply else None
        return {
            "kind": asked.kind,
            "outcome": asked.outcome and asked.outcome.value,
            "reply": reply and reply.text,
            "reply_speaker": reply and reply.speaker,
            "delay": asked.delay and asked.delay.seconds,
            "put_to": asked.received.party.name or None,
            "confidence": asked.exchange.confidence,
            "mark": asked.mark and asked.mark.value,
        } | self._said(asked.line)

    def _commitments(self) -> list[Row]:
        return [
            {
                "request": promised.request and promised.request.utterance.text,
                "requested_by": promised.request and promised.request.utterance.speaker,
                "to": promised.to and promised.to.name,
                "what": promised.what.utterance.text,
                "due": promised.commitment.due,
                "confidence": promised.commitment.confidence,
                "mark": promised.mark and promised.mark.value,
            }
            | self._said(promised.line)
            for promised in self.analysis.commitments
        ]

    def _said(self, line: Line) -> Row:
        own = {name: getattr(line.utterance, name) for name in ("conversation", "speaker", "text", "act", "start")}
        setting = {ROLE: line.party.role and line.party.role.value, AGENT: line.agent or None, "date": line.moment}
        return setting | {LANGUAGE: line.utterance.language} | self._by(self.key(line)) | own

    def _rates(self) -> list[Row]:
        rates = all_rates(self.analysis, self.key)
        return [self._by(key) | dict(zip(_RATE, rate, strict=True)) for key in rates for rate in rates[key]]

    def _over_time(self) -> Iterator[Row]:
        if len(days := self.analysis.days) < 2:
            return
        starts = {day: self.period.start(day) for day in days}
        for start, rates in sorted(all_rates(self.analysis, lambda line: line.day and starts[line.day]).items()):
            is_partial = self.period.is_partial(start, days[0], days[-1])
            period = {"period": start.isoformat(), "length": self.period.value, "partial": is_partial}
            yield from (period | dict(zip(_RATE, rate, strict=True)) for rate in rates)

    def _corrected(self) -> list[Row]:
        return [row for _, row in self._corrected_within(lambda _: ())]

    def _corrected_by(self) -> list[Row]:
        # A review has the utterances without their roles and agents, so each is matched to its line.
        said = attrgetter("conversation", "speaker", "text", "act")
        keys: dict[object, list[Key]] = defaultdict(list)
        for line in reversed(self.analysis.lines if self.analysis.has_sample else ()):
            keys[said(line.utterance)].append(self.key(line))
        return [self._by(key) | row for key, row in self._corrected_within(lambda each: keys[said(each)].pop())]

    def _corrected_within(self, key_of: Callable[[Utterance], Key]) -> Iterable[tuple[Key, Row]]:
        classes: dict[Key, int] = {}
        rows = defaultdict(list)
        for file, review in enumerate(self.analysis.source.reviews if self.analysis.has_sample else ()):
            for utterance, guess, in_sample in zip(review.utterances, review.model_acts, review.in_sample, strict=True):
                acts = [classes.setdefault(act, len(classes)) for act in (self._described(guess), self._act(utterance))]
                rows[key_of(utterance)].append((*acts, in_sample, file))
        for key, its_rows in rows.items():
            predicted, reviewed, drawn, files = np.array(its_rows).T
            share, low, high = corrected_shares(predicted, reviewed, drawn == 1, len(classes), files)
            share = rounded_to_a_whole(share, 4)
            by_model = np.bincount(predicted, minlength=len(classes)) / len(predicted)
            figures = np.stack([by_model, share, np.minimum(low, share), np.maximum(high, share)]).round(4)
            for act, (guessed, *corrected) in sorted(zip(classes, figures.T.tolist(), strict=True), key=_by_share):
                if guessed or corrected[0]:
                    values = (*act, guessed, *(corrected if drawn.any() else [None] * 3), int(drawn.sum()))
                    yield key, dict(zip([*self.act_headings, *_CORRECTED], values, strict=True))

    def _notes(self) -> list[Row]:
        return [{"part": part, "note": note} for part, note in notes(self.analysis)]

    def _overview(self) -> Iterable[Row]:
        return overview.headlines(self.analysis)

    def _agents(self) -> Iterable[Row]:
        return overview.agents(self.analysis)

    def _outcomes(self) -> Iterable[Row]:
        return overview.outcomes(self.analysis) if self.analysis.can_find_outcomes else ()

    def _accuracy(self) -> Iterable[Row]:
        return overview.accuracy(self.analysis)


def _by_share(item: tuple[Key, list[float]]) -> float:
    return -item[1][1]


def _shares(pairs: Iterable[tuple[Key, Key]], headings: Sequence[str]) -> list[Row]:
    """The count of each pair, and its share of those with the same first half."""
    counts: dict[Key, Counter[Key]] = defaultdict(Counter)
    for within, item in pairs:
        counts[within][item] += 1
    return [
        dict(zip(headings, (*within, *item), strict=True)) | {"count": count, "share": round(count / total, 4)}
        for within, counter in counts.items()
        for total in [counter.total()]
        for item, count in counter.most_common()
    ]
