"""What every reader is given: a file's content, the user's choices, and a way to speak about the file."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from dialact.errors import DialactError
from dialact.transcripts.limits import MAX_TURN_CHARACTERS

_LINE_END = re.compile(r"\r{1,2}\n|\r")
# What pasting leaves: byte-order marks, a terminal's colours, and a code fence round the whole.
_DEBRIS = re.compile(r"\ufeff|\x1b\[[\d;]*m|\A```\w*(?=\n)|(?<=\n)```(?=\s*\Z)")


@dataclass(frozen=True)
class Choices:
    """What the user says where a file does not tell."""

    columns: Mapping[str, str] = field(default_factory=dict)  # from a role, such as "text", to a heading
    tiers: Sequence[str] = ()
    # How the caller's interface names a column, for messages.
    column_option: str = "--{role}-column"

    def option_for(self, role: str) -> str:
        return self.column_option.format(role=role)


@dataclass(frozen=True)
class Source:
    name: str
    data: bytes
    choices: Choices
    on_warning: Callable[[str], None]

    @cached_property
    def text(self) -> str:
        """The content, with every line ended by a line feed alone."""
        from bs4 import UnicodeDammit

        # The library logs a complaint about no bytes at all.
        decoded = UnicodeDammit(self.data or b"\n", user_encodings=["utf-8", "windows-1252"])
        text = _LINE_END.sub("\n", decoded.unicode_markup or "")
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise self.error("there is a NUL character, so this is not text. Save it as UTF-8", f"line {line}")
        return unicodedata.normalize("NFC", _DEBRIS.sub("", text))

    @cached_property
    def lines(self) -> list[str]:
        """The lines, trimmed. `lines[0]` is line 1."""
        return [line.strip() for line in self.text.split("\n")]

    def error(self, problem: str, place: str | None = None) -> DialactError:
        return DialactError(self._about(problem, place))

    def warn(self, problem: str, place: str | None = None) -> None:
        self.on_warning(self._about(problem, place))

    def warn_of_places(self, problem: str, places: Sequence[str]) -> None:
        """One warning, however many places share the problem."""
        if places:
            self.warn(problem, places[0] + (f" and {len(places) - 1:,} more" if places[1:] else ""))

    def warn_of_title(self, lines: Sequence[str]) -> None:
        if lines:
            self.warn(f"skipped as a title, not speech: {', '.join(map(excerpt, lines))}")

    def check_length(self, text: str, place: str) -> None:
        if len(text) > MAX_TURN_CHARACTERS:
            raise self.error(
                f"a turn of {len(text):,} characters is over the limit of {MAX_TURN_CHARACTERS:,}. Divide it",
                place,
            )

    def _about(self, problem: str, place: str | None) -> str:
        return f"{self.name}, {place}: {problem}." if place else f"{self.name}: {problem}."


def excerpt(text: str, length: int = 50) -> str:
    """The start of some text, quoted for a message."""
    return repr(text if len(text) <= length else text[:length] + "…")
