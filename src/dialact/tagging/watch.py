"""The checks of a transcript, for live talk."""

from collections.abc import Sequence

from dialact.tagging.models import Models
from dialact.transcripts.faults import check_turns
from dialact.transcripts.source import Origin
from dialact.transcripts.transcript import Turn

_TURNS_WATCHED = 64


class Watch:
    """Checks the opening of talk that arrives a turn at a time, until it has something to say."""

    def __init__(self, origin: Origin, models: Models) -> None:
        self._origin, self._models = origin, models
        self._turns: list[Turn] | None = []

    def see(self, turns: Sequence[Turn]) -> None:
        if self._turns is None:
            return
        before = len(self._turns)
        # A new list, so that a copy of the watch goes its own way.
        self._turns = [*self._turns, *turns[:_TURNS_WATCHED]]
        problems: list[str] = []
        if 3 <= len(self._turns) <= 8 or len(self._turns).bit_length() > max(before.bit_length(), 3):
            check_turns(Origin(self._origin.name, self._origin.choices, problems.append), self._turns)
            if doubt := self._models.live_doubt([turn.text for turn in self._turns]):
                problems.append(f"{self._origin.name}: {doubt}")
        if problems or len(self._turns) >= _TURNS_WATCHED:
            self._turns = None
        for problem in problems:
            self._origin.on_warning(problem)
