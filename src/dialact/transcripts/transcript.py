"""What every reader returns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

# After a longer silence, in seconds, a speaker begins afresh.
LONGEST_PAUSE = 2.0


class TimedSpan(NamedTuple):
    """Where a word is in its turn's text, and when it was said."""

    first: int
    stop: int
    start: float | None
    end: float | None


@dataclass(slots=True)
class Turn:
    """A row, message or cue as its file gives it. Times are seconds; None is a value that is not known."""

    text: str
    speaker: str | None = None
    start: float | None = None
    end: float | None = None
    conversation: str | None = None
    extra: Mapping[str, object] = field(default_factory=dict)
    # Captions can mark a change of speaker without naming either.
    new_speaker: bool = False
    # Where it is in its file, such as "line 12".
    place: str = field(default="", compare=False)
    words: Sequence[TimedSpan] = field(default=(), compare=False)
    # Its conversation's, which no reader gives: it is found before tagging.
    language: str | None = field(default=None, compare=False)


class Layout(Enum):
    """What the breaks between a transcript's turns mean."""

    ROWS = auto()  # each is a unit of the user's own choosing
    MESSAGES = auto()  # each ends an utterance, and may hold several
    FRAGMENTS = auto()  # a break may fall in the middle of a sentence


class DateOrder(NamedTuple):
    """How a date such as 03/04/2025 was read."""

    day_first: bool
    is_guess: bool


@dataclass
class Transcript:
    """The turns of one file, or of one sheet of a workbook."""

    turns: list[Turn]
    layout: Layout
    extra_columns: list[str] = field(default_factory=list)
    sheet: str | None = None
    name: str = ""
    format: str = ""  # what it was read as, in words
    # Names and stamps were told from the speech by its reader, so a stated layout has been applied already.
    is_laid_out: bool = False
    # None if no date could be read in two ways.
    date_order: DateOrder | None = None
    # Its dates name a moment, by an offset or as seconds since 1970. Others are a wall clock's, and count as UTC.
    has_time_zone: bool = False
    # The code of the language that a recording was transcribed in, or that `dialact.read` was given.
    language: str | None = None
