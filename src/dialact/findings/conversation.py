"""A conversation as the rules for exchanges see it: speakers, roles and links, by position."""

import re
from collections import defaultdict
from collections.abc import Sequence

from dialact.findings import roles
from dialact.tagging.utterance import Utterance

_LONGEST_TURN = 10
_WORD = re.compile(r"\w+")
_REPEATED_WORDS = 0.8
# These name no subject, and nor does any shorter word.
_FUNCTION_WORDS = frozenset(
    _WORD.findall(
        """about after all also and any anything are aren been before but can could couldn did didn does doesn don else
        for from get going got had has have her here him his how into isn its just know like many may more much need not
        now one our out please really she should some something than that the their them then there these they think
        this those want was well were what when where which who why will with won would yes you your"""
    )
)


class Conversation:
    """Utterances in spoken order. They have an `index` only where their links can be used."""

    def __init__(self, utterances: Sequence[Utterance]) -> None:
        self.utterances = utterances
        self.roles = [roles.role_of(utterance) for utterance in utterances]
        positions = {u.index: position for position, u in enumerate(utterances) if u.index is not None}
        self.is_crowded = len({utterance.speaker for utterance in utterances}) > 2
        self.is_linked = bool(positions)
        self.links = [None if u.responds_to is None else positions.get(u.responds_to) for u in utterances]
        self.responses: dict[int | None, list[int]] = defaultdict(list)
        for position, link in enumerate(self.links):
            self.responses[link].append(position)

    def same_speaker(self, one: int, other: int) -> bool:
        """Where speakers are not known, anyone may be answering."""
        speaker = self.utterances[one].speaker
        return speaker is not None and speaker == self.utterances[other].speaker

    def turn_up_to(self, position: int) -> range:
        """The utterance, and what its speaker said just before it."""
        first = position
        while first > max(0, position - _LONGEST_TURN) and self.same_speaker(first - 1, position):
            first -= 1
        return range(first, position + 1)

    def repeats(self, later: int, earlier: int) -> bool:
        one, other = self._words(later), self._words(earlier)
        return len(one) > 1 and len(one & other) >= _REPEATED_WORDS * len(one | other)

    def shares_a_subject(self, one: int, other: int) -> bool:
        return any(len(word) > 2 for word in (self._words(one) & self._words(other)) - _FUNCTION_WORDS)

    def _words(self, position: int) -> set[str]:
        return set(_WORD.findall(self.utterances[position].text.casefold()))

    def opens(self, position: int) -> bool:
        """Whether it awaits a reply. "Pardon?" does, but "I don't understand." is only a reply itself."""
        role = self.roles[position]
        return role in roles.OPENINGS and not (
            role == "not_understood" and self.utterances[position].text.endswith(".")
        )

    def is_new(self, position: int) -> bool:
        return self.is_linked and self.links[position] is None
