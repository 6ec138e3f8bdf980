"""Whom an utterance was put to."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from dialact.dialogue.text import is_unspaced
from dialact.findings.parties import Party, Role

# "Ana: …", "Hi Ana, …", "…, Ana?" and "@ana".
_VOCATIVES = re.compile(r"(?:^|^\w+ |, ?)([^\s,:@]+)(?= ?[,:])|, ?([^\s,?!.]+)\W*$|@([^\s,:?!]+)")
_UNSPACED_VOCATIVE = r"[@＠]NAME|(?:^|[、，,])NAME(?:さん|さま|様|くん|君|ちゃん|先生|老师|经理)?(?:[、，,：:]|\W*$)"
_HANDING_OVER = re.compile(
    r"\b(?:transfer\w* (?:you|this|the (?:chat|call))|(?:be|being|been) transferred|(?:connect|pass|hand)\w* you"
    r"|put(?:ting)? you through|hand\w* (?:\w+ )?over|(?:has )?(?:left|joined) the (?:chat|conversation))\b",
    re.IGNORECASE,
)
_LONGEST_TURN = 4


class Addressees:
    """`assigned` is the agent that a column names for each utterance, where one does."""

    def __init__(self, texts: Sequence[str], parties: Sequence[Party], assigned: Sequence[str]) -> None:
        self._texts, self._parties, self._assigned = texts, parties, assigned
        self._spoken: dict[Party, list[int]] = defaultdict(list)
        for position, party in enumerate(parties):
            if party.name and party.role is not Role.OTHER:
                self._spoken[party].append(position)
        self._called = {name: party for party in self._spoken for name in _short_names(party)}

    def of(self, position: int, answer: int | None = None) -> int | None:
        """The position of the addressee's nearest utterance. None where nobody is there, or anyone may be meant."""
        asker = self._parties[position]
        if asker not in self._spoken:
            return None
        others = [p for p in self._spoken if p != asker and (asker.role is None or p.serves != asker.serves)]
        if len(others) > 1:
            chosen = self._named(position, others) or self._in_charge(position, others, answer)
        else:
            chosen = next(iter(others), None)
        return chosen and self._spoken[chosen][max(bisect_left(self._spoken[chosen], position) - 1, 0)]

    def _named(self, position: int, others: Sequence[Party]) -> Party | None:
        for said in reversed(self._turn_up_to(position)):
            for party in self._called_in(self._texts[said]):
                # "Thanks, Ana." does not put the next sentence to someone who has left.
                if party and party in others and (said == position or self._spoken[party][-1] > position):
                    return party
        return None

    def _called_in(self, text: str) -> Iterator[Party | None]:
        if is_unspaced(text):
            # With no spaces to end it, a name is known by where it begins, and may have a title after it.
            yield from (party for name, party in self._called.items() if _is_called(name, text.casefold()))
        for match in _VOCATIVES.finditer(text):
            yield self._called.get(match[match.lastindex or 0].casefold())

    def _in_charge(self, position: int, others: Sequence[Party], answer: int | None) -> Party | None:
        """Whoever had the conversation when this was said, though another may have taken it over since."""
        places = {party: bisect_left(self._spoken[party], position) for party in others}
        before = {party: self._spoken[party][place - 1] for party, place in places.items() if place}
        after = {p: self._spoken[p][place] for p, place in places.items() if place < len(self._spoken[p])}
        earlier, later = sorted(before, key=lambda party: -before[party]), sorted(after, key=lambda party: after[party])
        if self._parties[position].role is None and not self._take_turns(others):
            present = before.keys() & after.keys()
            return earlier[0] if len(present) == 1 and earlier[0] == later[0] else None

        # A bot's notice in the middle does not take the conversation from a person.
        holder, coming = (next((p for p in parties if p.role is not Role.BOT), None) for parties in (earlier, later))
        if holder in after:
            return holder
        if coming and earlier and self._was_handed_over(before[holder or earlier[0]], position, coming):
            return coming
        if holder:
            is_back_with_a_bot = not coming and earlier[:1] == later[:1]
            return earlier[0] if is_back_with_a_bot else holder
        if not earlier and answer is not None and self._parties[answer] in after:
            return self._parties[answer]
        return (later or earlier)[0]

    def _take_turns(self, others: Sequence[Party]) -> bool:
        """Whether each leaves before the next comes, as after a transfer and unlike in a meeting."""
        return all(self._spoken[one][-1] < self._spoken[next_one][0] for one, next_one in pairwise(others))

    def _was_handed_over(self, last_word: int, position: int, coming: Party) -> bool:
        if self._assigned[last_word] != self._assigned[position] == coming.name:
            return True
        since = range(self._turn_up_to(last_word).start, position)
        texts = (self._texts[said] for said in since if self._parties[said] != self._parties[position])
        return any(map(_HANDING_OVER.search, texts))

    def _turn_up_to(self, position: int) -> range:
        first = position
        while first > max(0, position - _LONGEST_TURN) and self._parties[first - 1] == self._parties[position]:
            first -= 1
        return range(first, position + 1)


def _is_called(name: str, text: str) -> bool:
    return bool(re.search(_UNSPACED_VOCATIVE.replace("NAME", re.escape(name)), text))


def _short_names(party: Party) -> set[str]:
    return {party.name.casefold(), *party.name.casefold().split()[:1]}
