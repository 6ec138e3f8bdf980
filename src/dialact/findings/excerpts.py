"""The lines of talk that the report page holds: by default only those around each finding, and masked."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from datetime import datetime
from typing import Any

from dialact.findings.lines import Line
from dialact.findings.masking import masked, masked_id
from dialact.findings.parties import Party
from dialact.outputs.clock import clock_text

_BEFORE, _AFTER = 2, 3
# Between a question and a reply that came later than this, the middle is left out.
_LONGEST_BRIDGE = 12


class Excerpts:
    """`talks` has each conversation that `add` was given, with its lines by position."""

    def __init__(self, whole_text: bool) -> None:
        self.talks: list[dict[str, Any]] = []
        self._is_whole = whole_text
        self._numbers: dict[str | None, int] = {}
        self._names: dict[str, str] = {}
        self._alike: Counter[str] = Counter()

    def add(self, talk: Sequence[Line], positions: Iterable[int | None]) -> int:
        """Takes in the lines around these, and gives the conversation's place in `talks`."""
        conversation = talk[0].utterance.conversation
        if is_new := conversation not in self._numbers:
            self._numbers[conversation] = len(self.talks)
            name, language = self._named(conversation or "conversation", masked_id), talk[0].utterance.language
            self.talks.append({"name": name, "language": language or "", "length": len(talk), "lines": {}})
        lines = self.talks[self._numbers[conversation]]["lines"]
        wanted = range(len(talk) * is_new) if self._is_whole else _around([p for p in positions if p is not None])
        lines |= {at: self._line(talk[at]) for at in wanted if 0 <= at < len(talk) and at not in lines}
        return self._numbers[conversation]

    def text(self, text: str) -> str:
        return text if self._is_whole else masked(text)

    def label(self, value: str) -> str:
        return self._named(value, masked)

    def name(self, party: Party) -> str:
        return self.agent(party.name) if party.serves else self._named(party.name, masked)

    def agent(self, name: str) -> str:
        """Staff are often known only by their work address, whose first part tells them apart."""
        return self._named(name, lambda name: masked_id(name.partition("@")[0] + "@…" if "@" in name[1:] else name))

    def _named(self, name: str, mask: Callable[[str], str]) -> str:
        """Names that look alike once masked are numbered, so that they are still counted apart."""
        if self._is_whole:
            return name
        if name not in self._names:
            hidden = mask(name)
            self._alike[hidden] += 1
            self._names[name] = (
                hidden if hidden == name or self._alike[hidden] == 1 else f"{hidden} ({self._alike[hidden]})"
            )
        return self._names[name]

    def _line(self, line: Line) -> list[str]:
        said = line.utterance
        time = "" if said.start is None else clock_text(said.start)
        time = f"{line.moment:%H:%M}" if time and isinstance(line.moment, datetime) else time
        return [self.name(line.party), line.party.role or "", self.text(said.text), said.act_name, time]


def _around(positions: Sequence[int]) -> Iterable[int]:
    first, last = min(positions), max(positions)
    if last - first <= _LONGEST_BRIDGE:
        return range(first - _BEFORE, last + _AFTER + 1)
    return (at for position in positions for at in range(position - _BEFORE, position + _AFTER + 1))
