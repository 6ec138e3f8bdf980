"""Everything that is worked out once from the utterances, for the tables and the page alike."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from dialact.findings import roles, times
from dialact.findings.commitments import Commitment, commitments
from dialact.findings.conversation import Conversation
from dialact.findings.exchanges import Exchange, exchanges
from dialact.findings.rates import Measures
from dialact.findings.sources import Source
from dialact.tagging.utterance import Utterance
from dialact.transcripts.tables.cells import cell_text, without_fraction
from dialact.transcripts.tables.headings import listed

OWN_COLUMNS = ("speaker", "conversation", "act", "act_name", "act_group")

_GIVE_GROUPS = "Give your labels groups in a --labels file"


def cell(utterance: Utterance, column: str) -> str:
    value = getattr(utterance, column) if column in OWN_COLUMNS else utterance.extra.get(column)
    return cell_text(without_fraction(value)).strip()


class Analysis:
    def __init__(self, source: Source, utterances: Iterable[Utterance]) -> None:
        by_name = defaultdict(list)
        for utterance in utterances:
            if utterance.act or utterance.text:
                by_name[utterance.conversation].append(utterance)
        self.source = source
        self.talks = [Conversation(talk) for talk in by_name.values()]
        self.utterances = [utterance for talk in self.talks for utterance in talk.utterances]
        self.columns = list(dict.fromkeys(c for transcript in source.transcripts for c in transcript.extra_columns))

        self.roles = {roles.role(act.code, act.name, act.group) for act in source.labels.acts}
        self.can_find_questions = bool(self.roles & roles.QUESTIONS)
        self.can_find_outcomes = bool(self.roles & roles.REPLYING)
        self.can_find_commitments = "commitment" in self.roles or (
            self.can_find_outcomes and bool(self.roles & {"request", "directive"})
        )
        self.exchanges = [exchanges(talk) for talk in self.talks]
        if not self.can_find_outcomes:
            self.exchanges = [[replace(e, outcome=None, reply=None) for e in found] for found in self.exchanges]
        self.commitments = [commitments(talk, found) for talk, found in zip(self.talks, self.exchanges, strict=True)]

        self._doubts: list[str] = []
        self.days = times.dates([talk.utterances for talk in self.talks], self.columns, self._doubts.append)
        self.period, self.periods = times.periods(self.days)

    @cached_property
    def measures(self) -> Measures:
        return Measures(self.talks, self.exchanges)

    @property
    def has_sample(self) -> bool:
        """Whether a reviewed random sample stands for every utterance."""
        reviews = self.source.reviews
        return len(reviews) == len(self.source.transcripts) and all(any(review.in_sample) for review in reviews)

    def each_exchange(self) -> Iterator[tuple[Conversation, Exchange]]:
        return ((talk, e) for talk, found in zip(self.talks, self.exchanges, strict=True) for e in found)

    def each_commitment(self) -> Iterator[tuple[Conversation, Commitment]]:
        return ((talk, c) for talk, found in zip(self.talks, self.commitments, strict=True) for c in found)

    def gaps(self) -> Iterator[str]:
        """What the user can remedy in the input."""
        if unlabelled := sum(not utterance.act for utterance in self.utterances):
            yield f"rows with text but no act are not counted: {unlabelled:,}. --retag tags every row."
        if ungrouped := sorted({u.act for u in self.utterances if u.act and not u.act_group}):
            yield (
                f"the acts {listed(ungrouped)} have no group, so count as neither questions nor answers. "
                f"{_GIVE_GROUPS}, or use --retag."
            )

    def notes(self) -> Iterator[tuple[str, str]]:
        """What a reader must know, after the part that it is about."""
        yield "acts", self._about_shares()
        if not self.can_find_questions:
            yield "questions", f"Questions cannot be computed: no label is in the group question. {_GIVE_GROUPS}."
        if not self.can_find_outcomes:
            yield (
                "unanswered",
                "Outcomes, unanswered questions and delays cannot be computed: no label is in the group answer, "
                f"agreement, disagreement or statement. {_GIVE_GROUPS}.",
            )
        elif unknown := sum(exchange.outcome is None for _, exchange in self.each_exchange()):
            yield (
                "unanswered",
                f"For {unknown:,} of the exchanges the outcome cannot be computed, since the reply has no act or no "
                "known group. They count as neither answered nor unanswered.",
            )
        if not self.can_find_commitments:
            yield "commitments", "Commitments cannot be computed: no label is a commitment, or a request with a reply."
        if self.can_find_outcomes and not all(talk.is_linked for talk in self.talks):
            yield (
                "exchanges",
                "Replies were found from acts alone, so a statement that talks past a question counts as its answer. "
                "--model general also judges what each utterance responds to.",
            )
        yield from (("over_time", doubt) for doubt in self._doubts)

    def _about_shares(self) -> str:
        sampled = sum(sum(review.in_sample) for review in self.source.reviews)
        if self.has_sample:
            return (
                f"The corrected shares allow for the model's errors, from a random sample of {sampled:,} reviewed "
                "utterances. All other figures count the acts as they stand."
            )
        if sampled:
            return "The shares are the model's: correcting them needs a reviewed random sample in every input file."
        if self.source.has_model_acts:
            return (
                "The shares are the model's, and include its errors. To correct them, review a random sample in "
                "the page that `dialact tag` writes."
            )
        return "The shares count the acts as the table gives them."
