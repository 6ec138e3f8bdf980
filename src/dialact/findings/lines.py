"""An utterance with its speaker's role, its agent and its time, and the findings that are made of such lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from dialact.findings import times
from dialact.findings.commitments import Commitment
from dialact.findings.exchanges import Exchange
from dialact.findings.kinds import Outcome
from dialact.findings.marks import Mark
from dialact.findings.parties import Party, Role, cell
from dialact.schemes.codebook import GROUP_OF_KIND
from dialact.tagging.columns import LANGUAGE
from dialact.tagging.utterance import Utterance
from dialact.transcripts.tables.cells import cell_text, without_fraction

OWN_COLUMNS = ("speaker", "conversation", "act", "act_name", "act_group")
ROLE, AGENT = "role", "agent"


@dataclass(frozen=True, slots=True)
class Line:
    utterance: Utterance
    party: Party
    # The agent or bot who speaks, or is spoken to. None where there are no roles, and empty where nobody came.
    agent: str | None
    moment: date | None  # a datetime, where the time of day is known
    unit: int  # its conversation or, where those are few, its stretch of one

    @property
    def day(self) -> date | None:
        return self.moment.date() if isinstance(self.moment, datetime) else self.moment

    @property
    def group(self) -> str:
        return GROUP_OF_KIND.get(self.utterance.act_group, self.utterance.act_group) or self.utterance.act

    def cell(self, column: str) -> str:
        if column in OWN_COLUMNS:
            return cell_text(without_fraction(getattr(self.utterance, column))).strip()
        if column.casefold() == AGENT and self.agent is not None:
            return self.agent
        if column == ROLE and column not in self.utterance.extra:
            return self.party.role or ""
        if column == LANGUAGE and column not in self.utterance.extra:
            return self.utterance.language or ""
        return cell(self.utterance, column)

    def as_put_to(self, addressee: "Line | None") -> "Line":
        """This line with the addressee's name and columns, such as a team, so that it is counted for them."""
        if addressee is None:
            return replace(self, utterance=replace(self.utterance, speaker=None), party=Party(self.agent or ""))
        theirs = addressee.utterance
        extra = {**self.utterance.extra, **{name: value for name, value in theirs.extra.items() if cell(theirs, name)}}
        utterance = replace(self.utterance, speaker=theirs.speaker, extra=extra)
        agent = addressee.agent if addressee.party.serves else self.agent
        return replace(self, utterance=utterance, party=addressee.party, agent=agent)


@dataclass(frozen=True, slots=True)
class Asked:
    """A question, request, offer or suggestion. `key` names it if it is listed as unanswered."""

    talk: Sequence[Line]
    exchange: Exchange
    received: Line
    delay: times.Delay | None
    key: str | None = None
    mark: Mark | None = None

    @property
    def line(self) -> Line:
        return self.talk[self.exchange.opening]

    @property
    def reply(self) -> Line | None:
        return None if self.exchange.reply is None else self.talk[self.exchange.reply]

    @property
    def kind(self) -> str:
        return self.exchange.kind

    @property
    def outcome(self) -> Outcome | None:
        return Outcome.ANSWERED if self.mark is Mark.WRONG else self.exchange.outcome

    @property
    def unanswered(self) -> bool:
        return self.exchange.unanswered and self.mark is not Mark.WRONG

    @property
    def is_customers(self) -> bool:
        return self.line.party.role is Role.CUSTOMER

    @property
    def wait(self) -> float | None:
        """The seconds before a question's answer. A mark does not say which reply that was."""
        is_answered = self.kind == "question" and self.exchange.outcome is Outcome.ANSWERED
        return self.delay.seconds if self.delay and is_answered else None


@dataclass(frozen=True, slots=True)
class Promised:
    talk: Sequence[Line]
    commitment: Commitment
    to: Party | None
    key: str
    mark: Mark | None = None

    @property
    def line(self) -> Line:
        return self.talk[self.commitment.position]

    @property
    def request(self) -> Line | None:
        return None if self.commitment.request is None else self.talk[self.commitment.request]

    @property
    def what(self) -> Line:
        return self.line if self.commitment.what is None else self.talk[self.commitment.what]
