"""What a column's cells show about it, whatever its heading is."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby, pairwise

from dialact.transcripts.dates import DAY, is_date, parse_day, parse_time
from dialact.transcripts.layouts.names import may_be_a_name
from dialact.transcripts.prose import is_prose, word_count
from dialact.transcripts.tables.cells import Row

ROWS_SAMPLED = 400
# Fewer cells than this have no shape to speak of.
FEWEST = 4

SIDE = re.compile(
    r"(?:(?:in|out)(?:coming|going|bound(?:-\w+)?)?|sent|received|human|ai|user|usr|sys|system|bot|assistant|agent"
    r"|customer|visitor|client|caller|operator|doctor|patient|therapist|interviewer|microphone|speaker)(?:[ _]?\d+)?",
    re.IGNORECASE,
)
_HEADING_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[^\W\dA-Z_]+")
_A_CALL = re.compile(r"""\[\s*\{\s*["']|(?s:.{0,200}?)\b([A-Za-z][\w ]{0,20})\W?: (?s:.*?)[\s#]\1\W?: """)
_ONE_WORD = re.compile(r"\W{0,3}[^\W\d_]+(?:['’-][^\W\d_]+)*\W{0,3}")


class Column:
    """The top of one column of some rows. What is costly is worked out only if it is asked for."""

    def __init__(self, position: int, heading: str, rows: Sequence[Row]) -> None:
        self.position, self.heading, self._rows = position, heading, rows
        # The words of "startTimeMs" or "from.user_name", and the same with a space after each.
        self.words = tuple(word.casefold() for word in _HEADING_WORD.findall(heading[:200]))
        self.spelt = "".join(f"{word} " for word in self.words)
        # A list is no name, time or text.
        self.cells = ["" if isinstance(row.cell(position), list) else row.text(position) for row in rows[:ROWS_SAMPLED]]
        self.filled = list(filter(None, self.cells))
        self.values, self.runs = set(self.filled), len(list(groupby(self.filled)))
        self.is_sparse = len(self.filled) < 0.7 * len(self.cells)
        self.are_whole = all(cell.isdecimal() for cell in self.values)

    @cached_property
    def prose(self) -> int:
        """How many words it holds, if they read as speech."""
        spoken = [cell for cell in self.values if is_prose(cell)]
        is_speech = self.runs * 2 >= len(self.filled) and len(spoken) >= 0.4 * len(self.values)
        return sum(map(word_count, spoken)) if is_speech and not self.times else 0

    @property
    def is_worded(self) -> bool:
        """Whether it may be short messages, and not ids or a status."""
        return self.prose > 0 or (sum(cell[0].isalpha() for cell in self.values) > 2 and not self.holds_ids)

    @property
    def holds_names(self) -> bool:
        """Or the numbers of two people who speak turn about."""
        if self.are_whole:
            return len(self.values) == 2 and self.runs >= 0.6 * len(self.filled)
        return all(may_be_a_name(cell[:100]) for cell in self.values)

    @property
    def holds_ids(self) -> bool:
        are_ids = all(re.fullmatch(r"(?=.*\d)\S{6,}", cell[:99]) and not parse_day(cell, True) for cell in self.values)
        return are_ids and bool(self.values) and not self.times

    @cached_property
    def holds_calls(self) -> bool:
        """Whether most cells hold a whole conversation, as JSON or with a name before each turn."""
        return sum(bool(_A_CALL.match(cell[:5000])) for cell in self.filled) * 2 > len(self.filled)

    @cached_property
    def holds_words(self) -> bool:
        """Whether each cell is one word of running speech."""
        words = sum(bool(_ONE_WORD.fullmatch(cell)) for cell in self.values)
        return words >= max(0.8 * len(self.values), 2 * FEWEST, 2 * len(self.filled) ** 0.5)

    @cached_property
    def may_name_speakers(self) -> bool:
        """Unlike a message's own id, its time or its words."""
        is_unique = len(self.values) == len(self.filled) >= 2 * FEWEST
        is_time = bool(self.times) and not all(cell.lstrip("+-").isdecimal() for cell in self.values)
        is_flag = self.values <= {"True", "False"} and bool(self.values)
        return not (is_unique or is_time or is_flag or self.prose > 4 * len(self.values))

    @cached_property
    def takes_turns(self) -> bool:
        """A few short values that come round again and again."""
        comes_round = self.runs >= max(FEWEST, len(self.filled) / 10, 2 * len(self.values))
        return comes_round and not self.is_sparse and self.may_name_speakers

    @cached_property
    def times(self) -> list[float]:
        """Empty unless every filled cell is a time."""
        try:
            return [time for cell in self.filled if (time := parse_time(cell)) is not None]
        except ValueError:
            return []

    @cached_property
    def rises(self) -> bool:
        """Whether these are times that run one way."""
        steps = [later - time for time, later in pairwise(self.times) if later != time]
        forwards = sum(step > 0 for step in steps)
        is_varied = len(steps) >= max(2, len(self.cells) / 3) and not self.is_sparse
        return is_varied and max(forwards, (len(steps) - forwards) * is_date(self.times[0])) >= 0.8 * len(steps)

    @property
    def has_times(self) -> bool:
        """Days alone are no times."""
        return not all(is_date(time) and time % DAY == 0 for time in self.times)

    def resets(self, other: "Column") -> bool:
        """Whether the other's numbers fall wherever this one changes, and nowhere else."""
        falls = [later < time for time, later in pairwise(other.times)]
        return other is not self and any(falls) and falls == [cell != later for cell, later in pairwise(self.cells)]

    def divides(self, speakers: "Column | None") -> bool:
        """Whether the rows come in blocks by its value, with more than one voice in most."""
        voices = speakers.position if speakers else None
        cells = [(row.text(self.position), row.text(voices)) for row in self._rows]
        blocks = [(name, [voice for _, voice in its]) for name, its in groupby(cells, key=lambda pair: pair[0])]
        with_talk = sum(len(set(its) if speakers else its) > 1 for _, its in blocks)
        return len(dict(blocks)) == len(blocks) > 1 and with_talk * 2 >= len(blocks)
