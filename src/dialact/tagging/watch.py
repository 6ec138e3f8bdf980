"""The checks of a transcript, for live talk."""

from collections.abc import Sequence

from dialact.tagging.models import Models
from dialact.transcripts.faults import check_turns
from dialact.transcripts.source import Origin
from dialact.transcripts.transcript import Turn

_TURNS_WATCHED = 64
# A check holds up every other call of a server, so none goes back over more than a stretch.
_STRETCH = 8


class Watch:
    """Checks the opening of talk that arrives a turn at a time, until it has something to say."""

    def __init__(self, origin: Origin, models: Models) -> None:
        self._origin, self._models = origin, models
        self._turns: list[Turn] | None = []
        self._seen = 0

    def see(self, turns: Sequence[Turn]) -> None:
        if self._turns is None:
            return
        self._seen += len(turns)
        # A new list, so that a copy of the watch goes its own way.
        self._turns = [*self._turns, *turns[:_TURNS_WATCHED]]
        problems: list[str] = []
        if 3 <= self._seen < _STRETCH or len(self._turns) >= _STRETCH:
            check_turns(Origin(self._origin.name, self._origin.choices, problems.append), self._turns)
            if doubt := self._models.live_doubt([turn.text for turn in self._turns]):
                problems.append(f"{self._origin.name}: {doubt}")
        if problems or self._seen >= _TURNS_WATCHED:
            self._turns = None
        elif len(self._turns) >= _STRETCH:
            self._turns = []
        for problem in problems:
            self._origin.on_warning(problem)
