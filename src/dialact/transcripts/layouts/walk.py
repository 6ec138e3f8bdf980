"""One pass down a text's lines, which gives each to a turn or sets it aside."""

import re
from collections.abc import Container, Sequence

from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.habits import Habits
from dialact.transcripts.layouts.names import without_direction
from dialact.transcripts.layouts.patterns import Head, Line
from dialact.transcripts.layouts.stamps import is_time_of_day
from dialact.transcripts.layouts.timing import Draft

_MISTYPED_MARK = re.compile(r"([^;\t]{1,60}?)(?:;| [-–—] |\t)\s*(.+)")


class Walk:
    """`furniture` holds the numbers of the lines that are already known not to be speech."""

    def __init__(self, lines: Sequence[Line], heads: Sequence[Head], habits: Habits, furniture: Container[int]) -> None:
        self._lines, self._habits, self._furniture = lines, habits, furniture
        self._heads = {head.first: head for head in heads}
        self._names = {without_direction(head.speaker, ()) for head in heads}
        self._forgives_marks = bool(heads and heads[0].text) and not habits.is_chat
        self._held_stamp = ""
        self._in_aside = False
        self.drafts: list[Draft] = []
        self.skipped: list[Line] = []

    def over(self, position: int, stop: int) -> None:
        while position < stop:
            line = self._lines[position]
            if head := self._heads.get(position):
                self._open(line, head)
            else:
                self._go_on(line)
            position = head.stop if head else position + 1

    @property
    def _awaits_speech(self) -> bool:
        return bool(self._held_stamp or (self.drafts and not self.drafts[-1].pieces))

    def _open(self, line: Line, head: Head) -> None:
        speaker = without_direction(head.speaker, self._names) or None
        self.drafts.append(Draft(line.number, speaker, head.start or self._held_stamp, head.end))
        self._held_stamp, self._in_aside = "", False
        self._add(line, head.text)

    def _go_on(self, line: Line) -> None:
        was_notice = bool(self.drafts and self.skipped and self.skipped[-1].number == self.drafts[-1].line)
        stamp, rest = self._habits.stamp_and_rest(line, awaits_speech=self._awaits_speech and not was_notice)
        mistyped = _MISTYPED_MARK.fullmatch(line.text) if self._forgives_marks else None
        if mistyped and mistyped[1] in self._names:
            self._open(line, Head(0, 0, mistyped[1], mistyped[2]))
        elif stamp and not rest:
            self._hold(stamp)
        elif self._is_not_speech(line, stamp, rest):
            self.skipped.append(line)
        elif (stamp := stamp or self._held_stamp) or not self.drafts or not (self._heads or self.drafts[-1].start):
            is_unknown = not self.drafts or (self._habits.has_unknown_voices and stamp[:1].isdigit())
            self._open(line, Head(0, 0, "" if is_unknown else self.drafts[-1].speaker or "", rest, stamp))
        else:
            starts_paragraph = self._habits.is_chat and line.after_blank and not self._awaits_speech
            self._add(line, "\n" * starts_paragraph + rest)

    def _hold(self, stamp: str) -> None:
        """A stamp on a line of its own times what comes next, unless the turn above is waiting for it."""
        above = self.drafts[-1] if self.drafts else None
        if above and self._habits.stamps_follow and not is_time_of_day(stamp):
            above.end = stamp
        elif above and not above.start and (self._habits.stamps_follow or not above.pieces):
            above.start = stamp
        else:
            self._held_stamp = stamp

    def _is_not_speech(self, line: Line, stamp: str, rest: str) -> bool:
        habits = self._habits
        if line.number in self._furniture and stamp:
            return True
        if stamp:
            return bool(self._heads) and (
                habits.is_chat or any(k.fullmatch(rest) for k in (known.NOTICE, known.PRESENCE))
            )
        self._in_aside |= habits.is_chat and bool(known.APPENDIX.fullmatch(rest))
        if self._in_aside or line.number in self._furniture or known.NOTICE.fullmatch(rest):
            return True
        if habits.is_chat and not self._awaits_speech and known.RECEIPT.fullmatch(rest):
            return True
        if habits.is_screenplay:
            self._in_aside |= line.after_blank and not self._awaits_speech
            return self._in_aside or bool(known.INTERLUDE.fullmatch(rest))
        if self._awaits_speech or habits.is_export or not self._heads:
            return False
        is_emote = rest.startswith("* ") and rest.split()[1] in self._names
        return bool(
            known.INTERLUDE.fullmatch(rest) or (habits.is_chat and (is_emote or known.DAY_DIVIDER.fullmatch(rest)))
        )

    def _add(self, line: Line, text: str) -> None:
        self._in_aside |= self._habits.is_chat and bool(known.APPENDIX.fullmatch(text))
        # WhatsApp writes "null" for what it cannot export.
        if text and (
            self._in_aside
            or line.number in self._furniture
            or known.NOTICE.fullmatch(text)
            or (self._habits.is_export and text == "null")
        ):
            self.skipped.append(line)
        elif text:
            self.drafts[-1].pieces.append(known.TRAILING_MARK.sub("", text))
