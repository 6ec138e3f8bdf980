"""What became of each question, request, offer and suggestion, and who said that they would do what."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from dialact.findings import roles
from dialact.tagging.utterance import Utterance

# How many utterances a reply may be from the opening, or from the last step of clarifying it.
REPLY_WINDOW = 10

# Taggers often take these for "go on". After a yes-no question or a request, they are a yes.
_ASSENT = re.compile(r"\W*(?:oh\W+)?(?:ok(?:ay)?|k|ye[sap]h?|yup|sure|fine|(?:al|all )?right|👍|👌)(?!\w)", re.I)


class Outcome(StrEnum):
    ANSWERED = "answered"
    DECLINED = "declined"
    DEFLECTED = "deflected"
    IGNORED = "ignored"


@dataclass(frozen=True)
class Exchange:
    """`opening` and `reply` are positions in the conversation. No outcome: the labels cannot tell."""

    kind: str
    opening: int
    outcome: Outcome | None
    reply: int | None = None

    @property
    def unanswered(self) -> bool:
        return self.outcome in (Outcome.DEFLECTED, Outcome.IGNORED)


@dataclass(frozen=True)
class Commitment:
    position: int
    request: int | None


class Conversation:
    """Utterances in spoken order. They have an `index` only where their links can be used."""

    def __init__(self, utterances: Sequence[Utterance]) -> None:
        self.utterances = utterances
        self.roles = [roles.role_of(utterance) for utterance in utterances]
        positions = {u.index: position for position, u in enumerate(utterances) if u.index is not None}
        self.is_linked = bool(positions)
        self.links = [None if u.responds_to is None else positions.get(u.responds_to) for u in utterances]
        self.responses: dict[int | None, list[int]] = defaultdict(list)
        for position, link in enumerate(self.links):
            self.responses[link].append(position)

    def same_speaker(self, one: int, other: int) -> bool:
        """Where speakers are not known, anyone may be answering."""
        speaker = self.utterances[one].speaker
        return speaker is not None and speaker == self.utterances[other].speaker


def exchanges(talk: Conversation) -> list[Exchange]:
    return [_Following(talk, i).settle() for i, role in enumerate(talk.roles) if role in roles.OPENINGS]


def commitments(talk: Conversation, found: Sequence[Exchange]) -> list[Commitment]:
    """Each "I will", each yes to a request, and each offer that was accepted."""
    taken_up = [e for e in found if e.outcome is Outcome.ANSWERED and e.reply is not None]
    requests = {e.reply: e.opening for e in taken_up if e.kind in ("request", "suggestion")}
    accepted = {e.opening for e in taken_up if e.kind == "offer"}
    made: dict[int, int | None] = {}
    for position, role in enumerate(talk.roles):
        if role == "commitment" or position in accepted:
            made[position] = _request_behind(talk, position, requests)
    for reply, request in requests.items():
        is_yes = reply is not None and talk.roles[reply] in roles.ACCEPTING
        if is_yes and roles.OPENINGS[talk.roles[request]] == "request" and request not in made.values():
            made[reply or 0] = request
    return [Commitment(position, made[position]) for position in sorted(made)]


def _request_behind(talk: Conversation, position: int, requests: dict[int | None, int]) -> int | None:
    """What it is linked to, or else what its speaker took up earlier in the same turn."""
    link = talk.links[position]
    if link is not None and roles.OPENINGS.get(talk.roles[link]) in ("request", "suggestion"):
        return link
    for earlier in range(position, max(-1, position - REPLY_WINDOW), -1):
        if earlier != position and not talk.same_speaker(earlier, position):
            break
        if earlier in requests:
            return requests[earlier]
    return None


class _Following:
    """Reads on from one opening until it is settled, the asker moves on, or the window ends."""

    def __init__(self, talk: Conversation, opening: int) -> None:
        self.talk, self.opening = talk, opening
        self.role = talk.roles[opening]
        self.kind = roles.OPENINGS[self.role]
        self.turn = {opening}  # what the asker has said with it, or to clarify it
        self.heard = False  # someone else has had the floor
        self.clarifying = False  # they have asked back or asked for time, and the asker has yet to be answered
        self.at_a_loss: int | None = None  # where, in this turn of theirs, they did not know or understand
        self.last = opening + REPLY_WINDOW
        self.fallback = Exchange(self.kind, opening, Outcome.IGNORED)

    def settle(self) -> Exchange:
        talk = self.talk
        position = self.opening + 1
        while position < len(talk.roles) and position <= self.last:
            if not talk.same_speaker(self.opening, position):
                if outcome := self._other_speaks(position):
                    return Exchange(self.kind, self.opening, outcome, position)
            elif self._asker_moves_on(position):
                break
            position += 1
        # A reply that is linked to the opening counts however much came between.
        for late in talk.responses[self.opening]:
            if late >= position and not talk.same_speaker(self.opening, late) and (outcome := self._other_speaks(late)):
                return Exchange(self.kind, self.opening, outcome, late)
        return self.fallback

    def _asker_moves_on(self, position: int) -> bool:
        self.at_a_loss = None
        if not self.heard or self.clarifying:
            self.turn.add(position)
            return False
        return self.talk.roles[position] not in {*roles.RECEIPTS, *roles.FILLERS, "agreement"}

    def _other_speaks(self, position: int) -> Outcome | None:
        role = self.talk.roles[position]
        responds = not self.talk.is_linked or self.talk.links[position] in self.turn
        self.heard = True
        if self.at_a_loss is not None and self.talk.same_speaker(self.at_a_loss, position) and role == "statement":
            return None
        if outcome := self._outcome(position, role, responds):
            return outcome
        self.clarifying = role in roles.QUESTIONS or role == "stall"
        if self.clarifying:
            self.last = position + REPLY_WINDOW
        if role in ("unsure", "not_understood"):
            self.at_a_loss = position
        if role == roles.UNKNOWN:
            self.fallback = Exchange(self.kind, self.opening, None)
        elif role in {"unsure", "not_understood", *roles.INFORMING} and self.fallback.outcome is Outcome.IGNORED:
            self.fallback = Exchange(self.kind, self.opening, Outcome.DEFLECTED, position)
        return None

    def _outcome(self, position: int, role: str, responds: bool) -> Outcome | None:
        if role in roles.REFUSING:
            return Outcome.ANSWERED if self.kind == "question" else Outcome.DECLINED
        if role in roles.RECEIPTS:
            is_yes = self.role != "open_question" and _ASSENT.match(self.talk.utterances[position].text)
            return Outcome.ANSWERED if is_yes else None
        return Outcome.ANSWERED if role in roles.ACCEPTING or (role in roles.INFORMING and responds) else None
