"""Talk with the findings that it truly has."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from pydantic import TypeAdapter

from dialact.findings.kinds import Outcome

# What reads like a promise, and is none.
LOOK_ALIKE = "look_alike"


@dataclass(frozen=True)
class Finding:
    """Its numbers are places in its stretch."""

    rows: tuple[int, ...]  # any of them counts, and the first is the best
    kind: str
    outcome: Outcome | None = None
    other: int | None = None  # an opening's reply, or the utterance that says what is promised
    due: tuple[int, int, int] | None = None  # an utterance, and the characters in it that say by when
    confidence: float | None = None  # of a model that found it

    def moved(self, by: int) -> "Finding":
        return replace(
            self,
            rows=tuple(row + by for row in self.rows),
            other=None if self.other is None else self.other + by,
            due=self.due and (self.due[0] + by, *self.due[1:]),
        )


@dataclass(frozen=True)
class Stretch:
    corpus: str
    conversation: str
    first: int  # the corpus's index of its first utterance
    speakers: list[str]
    texts: list[str]
    # From this place to before that one, an utterance with no finding is none.
    read: tuple[int, int] = (0, 0)
    findings: list[Finding] = field(default_factory=list)
    # False where only the openings were labelled.
    has_commitments: bool = True
    # False where nobody marked the words that say by when.
    has_dues: bool = True
    # The corpus's own links: how far back each utterance's is, 0 for none, or None where it has not said.
    links: list[int | None] = field(default_factory=list)

    @property
    def is_written(self) -> bool:
        return self.corpus.startswith("written")


_FILE, _PARTS = "stretches.json", TypeAdapter(dict[str, list[Stretch]])


def save_stretches(parts: dict[str, list[Stretch]], folder: Path) -> None:
    (folder / _FILE).write_bytes(_PARTS.dump_json(parts))


def load_stretches(folder: Path) -> dict[str, list[Stretch]]:
    return _PARTS.validate_json((folder / _FILE).read_bytes())
