"""What a text does throughout, beyond the pattern of its turns. Each is decided once, and applied to every line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.patterns import Head, Line, Pattern
from dialact.transcripts.layouts.stamps import FIRM, WEAK, is_dated, is_time_of_day, masked

_HEADS_SAMPLED = 50
_HOUR_AND_MINUTE = re.compile(r"\W?(?!0?0:)\d\d?:\d\d\W?")


@dataclass(frozen=True)
class Habits:
    # Every message is dated, so any other line is a message's next line or the program's own notice.
    is_export: bool
    is_chat: bool
    is_screenplay: bool
    # A bare time in place of a name and a time is a voice that Otter does not know.
    has_unknown_voices: bool
    # A stamp on a line of its own belongs to the turn above it.
    stamps_follow: bool
    # "10:30", alone or before other words, is a stamp only in a file that keeps putting one there.
    trusts_lone_times: bool
    trusts_leading_times: bool
    has_times_of_day: bool

    @classmethod
    def of(cls, lines: Sequence[Line], heads: Sequence[Head], pattern: Pattern | None) -> Self:
        stamps = [head.start for head in heads[:_HEADS_SAMPLED]]
        first = heads[0] if heads else Head(0, 0, "", "")
        opens_a_day = first.first > 0 and known.DAY_DIVIDER.fullmatch(lines[first.first - 1].text)
        is_chat = bool(
            (pattern and pattern.is_chat)
            or sum(map(is_time_of_day, stamps)) * 2 > len(stamps)
            or (opens_a_day and _HOUR_AND_MINUTE.fullmatch(first.start))
        )
        lone = [i for i, line in enumerate(lines) if line.lone_stamp]
        leading = [stamp for line in lines if (stamp := line.leading_stamp[0])]
        may_be_weak = not any(stamps) or any(masked(stamp).startswith(WEAK) for stamp in stamps)
        answers = [i for i in lone if i and lines[i - 1].text.endswith("?")]
        return cls(
            is_export=sum(map(is_dated, stamps)) * 2 > len(stamps),
            is_chat=is_chat,
            is_screenplay=any(not head.text and head.speaker.isupper() for head in heads)
            and any(known.SCENE_HEADING.fullmatch(line.text) for line in lines),
            has_unknown_voices=bool(first.start) and not (first.text or is_chat or first.stop - first.first > 1),
            stamps_follow=bool(heads and lone)
            and not any(stamps)
            and lone[0] > first.first
            and lone[-1] == len(lines) - 1,
            trusts_lone_times=may_be_weak
            and (any(stamps) or lone[:1] == [0] or len(lone) > 1 + (answers[:1] == lone[:1])),
            trusts_leading_times=may_be_weak and len(leading) > max(2, len(lines) / 2),
            has_times_of_day=is_chat or sum(map(is_time_of_day, leading)) > max(1, len(leading) / 2, len(heads) / 4),
        )

    def stamp_and_rest(self, line: Line, *, awaits_speech: bool = False) -> tuple[str, str]:
        """The stamp that opens a line, if any, and the rest. A turn's first words may well be a time."""
        stamp, rest = line.leading_stamp
        is_trusted = (self.trusts_leading_times if rest else self.trusts_lone_times) and not awaits_speech
        # Where stamps count from the start of a recording, "8:30 pm" is a time that someone says.
        is_trusted &= self.has_times_of_day or not is_time_of_day(stamp)
        is_stamp = is_dated(stamp) if self.is_export else is_trusted or FIRM in line.mask[: len(line.text) - len(rest)]
        return (stamp, rest) if stamp and is_stamp else ("", line.text)
