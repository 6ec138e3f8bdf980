"""What every reader is given: the user's choices, a way to speak about the input, and a file's content."""

import io
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, get_args
from zipfile import ZipFile

from dialact.errors import DialactError
from dialact.transcripts.dates import date_order
from dialact.transcripts.limits import MAX_TURN_CHARACTERS, MAX_UNPACKED_BYTES
from dialact.transcripts.tables.cells import composed
from dialact.transcripts.transcript import DateOrder

Dates = Literal["day-first", "month-first"]

_EASTERN = ["cp932", "euc_jp", "gb18030", "big5", "cp949", "cp1251"]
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
    layout: str | None = None  # a template, such as "{speaker}: {text}"
    dates: Dates | None = None
    merge: bool = False  # the files of each folder are one conversation
    language: str | None = None  # the talk's, as a code such as "de"

    def __post_init__(self) -> None:
        if self.dates not in (None, *get_args(Dates)):
            raise DialactError(f"dates is {self.dates!r}. Choose 'day-first' or 'month-first'.")

    def option(self, name: str, value: str) -> str:
        """An option as the caller's interface spells it."""
        return f"--{name} {value}" if self.column_option.startswith("--") else f"{name}={value.strip(chr(39))!r}"

    def option_for(self, role: str) -> str:
        return self.column_option.format(role=role)


@dataclass(frozen=True)
class Origin:
    """Where some turns come from: a file, or a caller's own objects."""

    name: str
    choices: Choices
    on_warning: Callable[[str], None]

    def error(self, problem: str, place: str | None = None) -> DialactError:
        return DialactError(self._about(problem, place))

    def warn(self, problem: str, place: str | None = None) -> None:
        self.on_warning(self._about(problem, place))

    def warn_of_places(self, problem: str, places: Sequence[str]) -> None:
        """One warning, however many places share the problem."""
        if places:
            self.warn(problem, places[0] + (f" and {len(places) - 1:,} more" if places[1:] else ""))

    def date_order(self, texts: Iterable[str]) -> DateOrder | None:
        """The order that the dates prove, or else the one that the user states, or else a guess."""
        order = date_order(texts)
        if order and order.is_guess and self.choices.dates:
            return DateOrder(self.choices.dates == "day-first", is_guess=False)
        if order and order.is_guess:
            self.warn_of_dates(order)
        return order

    def warn_of_dates(self, guess: DateOrder) -> None:
        taken, other = ("day", "month") if guess.day_first else ("month", "day")
        options = " or ".join(self.choices.option("dates", f"{first}-first") for first in (taken, other))
        self.warn(f"the dates could have the day or the month first, and the {taken} was taken. Give {options}")

    def warn_of_title(self, lines: Sequence[str]) -> None:
        if lines:
            quoted = ", ".join(map(excerpt, lines[:5])) + f" and {len(lines) - 5:,} more lines" * (len(lines) > 5)
            self.warn(f"skipped as a title, not speech: {quoted}")

    def warn_of_skipped(self, unit: str, skipped: Sequence[tuple[str, str]]) -> None:
        """One note for all that is not speech, given the place and the text or kind of each."""
        if skipped:
            kinds = list(dict.fromkeys(text for _, text in skipped))
            count = f"1 {unit} that is" if len(skipped) == 1 else f"{len(skipped):,} {unit}s that are"
            quoted = ", ".join(map(excerpt, kinds[:3])) + ", …" * (len(kinds) > 3)
            self.warn(f"skipped {count} not speech: {quoted}", skipped[0][0])

    def check_length(self, text: str, place: str) -> None:
        if len(text) > MAX_TURN_CHARACTERS:
            problem = f"a turn of {len(text):,} characters is over the limit of {MAX_TURN_CHARACTERS:,}. Divide it"
            raise self.error(problem, place)

    def _about(self, problem: str, place: str | None) -> str:
        return f"{self.name}, {place}: {problem}." if place else f"{self.name}: {problem}."


@dataclass(frozen=True)
class Source(Origin):
    """A file."""

    data: bytes

    @cached_property
    def text(self) -> str:
        """The content, with every line ended by a line feed alone."""
        text = _LINE_END.sub("\n", self.data.decode() if self.data.isascii() else _decoded(self.data))
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise self.error("there is a NUL character, so this is not text. Save it as UTF-8", f"line {line}")
        return composed(_DEBRIS.sub("", text))

    def unpacked(self) -> ZipFile:
        """A workbook or a Word document as the archive that it is. A small file can unpack to a huge one."""
        archive = ZipFile(io.BytesIO(self.data))
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise self.error(f"it unpacks to over {MAX_UNPACKED_BYTES // 2**20:,} MiB. Divide it")
        return archive

    @cached_property
    def lines(self) -> list[str]:
        """The lines, trimmed. `lines[0]` is line 1."""
        return [line.strip() for line in self.text.split("\n")]


def _decoded(data: bytes) -> str:
    import ftfy
    from bs4 import UnicodeDammit

    # Western text has its bytes beyond ASCII in ones and twos, and damaged UTF-8 has few that cannot be read.
    top, encodings = data[:100_000], ["utf-8", "sloppy-windows-1252"]
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", top)]
    if min(sum(n for n in runs if n > 3), top.decode(errors="replace").count("\ufffd")) > max(3, sum(runs) / 5):
        from charset_normalizer import from_bytes

        encodings[1:1] = [guess.encoding for guess in from_bytes(data, cp_isolation=_EASTERN, threshold=0.5)][:1]
    text = UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
    # One stray byte makes a whole UTF-8 file pass for Windows-1252. Its other lines are repaired here.
    return "\n".join(line if line.isascii() else ftfy.fix_encoding(line) for line in text.split("\n"))


def excerpt(text: str, length: int = 50) -> str:
    """The start of some text, quoted for a message."""
    return repr(text if len(text) <= length else text[:length] + "…")
