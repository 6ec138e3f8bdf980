"""Everything that is worked out once from the utterances, for the tables and the page alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import UTC, tzinfo
from itertools import islice

import numpy as np

from dialact.bundle.manifest import Measured
from dialact.evaluation.agreement import FEWEST_UNITS
from dialact.evaluation.folds import units
from dialact.findings import functions, periods, times
from dialact.findings.addressees import Addressees
from dialact.findings.judge import Findings, judge_for
from dialact.findings.kinds import COMMITMENTS, MORE_PARTIES, TWO_PARTIES, Outcome
from dialact.findings.lines import Asked, Line, Promised
from dialact.findings.marks import Keys, Mark
from dialact.findings.parties import Cast, Party, Role, Stated
from dialact.findings.sources import Source
from dialact.tagging.utterance import Utterance


@dataclass(frozen=True)
class Given:
    """What the user adds to the talk."""

    roles: Stated = field(default_factory=Stated)
    zone: tzinfo = UTC
    marks: Mapping[str, Mark] = field(default_factory=dict)


class Analysis:
    def __init__(self, source: Source, utterances: Iterable[Utterance], given: Given | None = None) -> None:
        self.source, self.given = source, given or Given()
        by_name = defaultdict(list)
        for utterance in utterances:
            if utterance.act or utterance.text:
                by_name[utterance.conversation].append(utterance)
        self.talks = list(by_name.values())
        self.columns = list(dict.fromkeys(c for transcript in source.transcripts for c in transcript.extra_columns))
        self.cast = Cast(self.talks, self.columns, self.given.roles)

        known = {functions.function(act.code, act.name, act.group) for act in source.labels.acts}
        self.can_find_questions = bool(known & functions.QUESTIONS)
        self.can_find_outcomes = bool(known & functions.REPLYING)
        self.can_find_commitments = "commitment" in known or (
            self.can_find_outcomes and bool(known & {"request", "directive"})
        )

        self.lines: list[Line] = []
        self.asked: list[Asked] = []
        self.promised: list[Promised] = []
        self._keys = Keys()
        self._transcript_of = {turn.conversation: each for each in source.transcripts for turn in each.turns}
        sizes = [len(talk) for talk in self.talks]
        each_unit = iter(units(np.repeat(np.arange(len(sizes)), sizes), FEWEST_UNITS).tolist() if sizes else ())
        for talk, parties, judged in zip(self.talks, self.cast.parties, self._judged(), strict=True):
            self._add(talk, parties, self._possible(judged, parties), list(islice(each_unit, len(parties))))
        self.days = sorted({day for line in self.lines if (day := line.day)})

    @property
    def has_sample(self) -> bool:
        """Whether a reviewed random sample stands for every utterance."""
        reviews = self.source.reviews
        return len(reviews) == len(self.source.transcripts) and all(any(review.in_sample) for review in reviews)

    @property
    def commitments(self) -> list[Promised]:
        """Those that no reader has marked as wrong."""
        return [promised for promised in self.promised if promised.mark is not Mark.WRONG]

    @property
    def marks(self) -> list[Mark]:
        return list(filter(None, [asked.mark for asked in self.asked] + [each.mark for each in self.promised]))

    @property
    def measured(self) -> Iterator[tuple[str, str, Measured | None]]:
        """Each list's name, a model's, and how far that model can be trusted on the kinds of talk that it had."""
        for bundle in self.source.bundles:
            talks = (talk for talk in self.talks if self.source.models.for_language(talk[0].language) is bundle)
            kinds = {MORE_PARTIES if len({u.speaker for u in talk}) > 2 else TWO_PARTIES for talk in talks}
            names = [name for name in (TWO_PARTIES, MORE_PARTIES) if name in kinds and self.can_find_outcomes]
            names += [COMMITMENTS] * self.can_find_commitments
            yield from ((name, bundle.name, bundle.manifest.measured.get(name)) for name in names)

    def _judged(self) -> Iterator[Findings]:
        """Each conversation's, by the judge for its language."""
        languages = [talk[0].language for talk in self.talks]
        judges = [judge_for(self.source.models.for_language(language), language) for language in languages]
        found = {
            judge: judge.findings(
                [talk for talk, its in zip(self.talks, judges, strict=True) if its is judge],
                self.source.vectors.get(judge.bundle),
            )
            for judge in set(judges)
        }
        return (next(found[judge]) for judge in judges)

    def _possible(self, judged: Findings, parties: Sequence[Party]) -> Findings:
        """Less what the speakers or the labels cannot support."""
        found, made = judged
        if is_monologue(parties) and parties[0].role is Role.CUSTOMER and self.can_find_outcomes:
            # Among chats with agents, this is a customer to whom nobody came.
            found = [replace(e, outcome=Outcome.IGNORED, reply=None, confidence=None) for e in found]
        elif is_monologue(parties) or not self.can_find_outcomes:
            found = [replace(e, outcome=None, reply=None, confidence=None) for e in found]
        return found, made if self.can_find_commitments else []

    def _add(
        self, said: Sequence[Utterance], parties: Sequence[Party], judged: Findings, its_units: Sequence[int]
    ) -> None:
        assigned = [self.cast.assigned(utterance) for utterance in said]
        addressees = Addressees([utterance.text for utterance in said], parties, assigned)
        found, made = judged
        answers = {exchange.opening: exchange.reply for exchange in found if not exchange.unanswered}

        def agent_at(position: int) -> str | None:
            if not self.cast.has_roles:
                return None
            other = position if parties[position].serves else addressees.of(position, answers.get(position))
            return parties[other].name if other is not None and parties[other].serves else assigned[position]

        moments = periods.moments(self._transcript_of[said[0].conversation], said, self.given.zone)
        lines = list(map(Line, said, parties, map(agent_at, range(len(said))), moments, its_units))
        self.lines += lines
        # The letter before a key also keeps a spreadsheet from taking it for a number.
        keys = self._keys.of(said) if made or any(exchange.unanswered for exchange in found) else []
        for exchange in found:
            other = addressees.of(exchange.opening, answers.get(exchange.opening))
            received = lines[exchange.opening].as_put_to(None if other is None else lines[other])
            delay = None if exchange.reply is None else times.delay(said, exchange.opening, exchange.reply)
            key = f"u{keys[exchange.opening]}" if exchange.unanswered else None
            self.asked.append(Asked(lines, exchange, received, delay, key, self.given.marks.get(key or "")))
        for commitment in made:
            key = f"c{keys[commitment.position]}"
            other = addressees.of(commitment.position) if commitment.request is None else commitment.request
            party = None if other is None else lines[other].party
            self.promised.append(Promised(lines, commitment, party, key, self.given.marks.get(key)))


def is_monologue(parties: Iterable[Party]) -> bool:
    first, *others = set(parties)
    return bool(first.name) and not others
