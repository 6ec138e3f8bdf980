"""Warnings about turns that were read as they stand, but whose acts would mislead."""

from collections.abc import Sequence
from itertools import pairwise

from dialact.transcripts import language
from dialact.transcripts.guard import warn_of_leftovers
from dialact.transcripts.layouts.patterns import ALL_SPEECH
from dialact.transcripts.source import Origin
from dialact.transcripts.tables.times import is_date
from dialact.transcripts.transcript import Turn

_TURNS_WATCHED = 64
_HALF_A_DAY = 12 * 3600


def check_turns(origin: Origin, turns: Sequence[Turn], *, is_laid_out: bool = False) -> None:
    is_inferred = is_laid_out and origin.choices.layout is None
    if not is_inferred and origin.choices.layout != ALL_SPEECH:
        warn_of_leftovers(origin, turns)
    if problem := language.warning([turn.text for turn in turns]):
        origin.warn(problem)
    _check_order(origin, turns)


class Watch:
    """Checks the opening of talk that arrives a turn at a time, until it has something to say."""

    def __init__(self, origin: Origin) -> None:
        self._origin = origin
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
        if problems or len(self._turns) >= _TURNS_WATCHED:
            self._turns = None
        for problem in problems:
            self._origin.on_warning(problem)


def _check_order(origin: Origin, turns: Sequence[Turn]) -> None:
    starts: dict[str | None, list[tuple[float, str]]] = {}
    for turn in turns:
        if turn.start is not None:
            starts.setdefault(turn.conversation, []).append((turn.start, turn.place))
    steps = [
        (later - start, place)
        for its in starts.values()
        for (start, _), (later, place) in pairwise(its)
        # A clock that passes midnight has not run backwards.
        if later != start and (is_date(start) or start - later < _HALF_A_DAY)
    ]
    backwards = [place for step, place in steps if step < 0]
    if len(backwards) * 2 > len(steps):
        origin.warn("time runs backwards, so each act has the wrong context. Sort from oldest to newest", backwards[0])
