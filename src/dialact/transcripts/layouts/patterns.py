"""A layout as a template, such as `[{start}] {speaker}: {text}`, and the lines that it is matched against."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, Self

from dialact.errors import DialactError
from dialact.transcripts.layouts.names import cleaned
from dialact.transcripts.layouts.stamps import CTIME, FIRM, MASKED, MASKS, TIME_OR_SPAN, masked

ALL_SPEECH = "{text}"

_PIECE = r"(?P<stamp_first>^\{start\?\} )|(?P<stamp_after> \{start\?\})|\{(?P<field>\w+)(?:=(?P<expression>[^{}]+))?\}"
_PIECE += r"|(?P<head_ends> *\n *\{text\}$)|(?P<line_break> *\n *)|(?P<space> +)|."
_FIELDS = ("speaker", "text", "start", "end", "skip")
_INVISIBLE = str.maketrans("\xa0\u202f\u2009", "   ", MASKS + "\u200b\u200e\u200f\u202a\u202c\u2068\u2069")
_WIDE_BRACKETS = str.maketrans({"（": "(", "）": ")", "［": "[", "］": "]", "【": "[", "】": "] "})
_WIDE_CLOCK = re.compile(r"(?<!\d)\d\d?(?:：\d\d){1,2}(?!\d)")
_OPENING = r"[*_#>•@\[(<{ -]{0,6}"
_BEFORE_A_STAMP = r"[ \t\u3000*_|•·,@–—-]*+"
_AFTER_A_STAMP = r"[ \t\u3000*_|•·,:：@–—-]*+"
_LONE_STAMP = re.compile(rf"—?{_OPENING}({MASKED})[ *_:\])-]*+")
_LEADING_STAMP = re.compile(rf"[*_#•>@ -]{{0,6}}({MASKED})[ \t*_:|–—-]*+")
_TRAILING_STAMP = re.compile(rf"[{MASKS}][ *_:\])]*+$")
# What a page attaches to a stamp or a name: a link, or a receipt.
_LINK = re.compile(r"(?:\[[\[`]?([\d:.]{4,12})[\]`]?\]|^\[([^\[\]]{1,60})\](?=\S+\):))\((?:[^()\s]|\(\w*\)){1,300}\)")
_RECEIPT = re.compile(r"(?<=\d [AP]M) \(Read by [^()]{1,60} after [\w ,]+\)$")


class Line(NamedTuple):
    number: int
    text: str
    mask: str  # the text with its stamps hidden
    after_blank: bool = False

    @classmethod
    def of(cls, number: int, text: str, after_blank: bool = False) -> Self:
        visible = CTIME.sub(r"\1, \3 \2", text.translate(_INVISIBLE).translate(_WIDE_BRACKETS).strip())
        visible = _WIDE_CLOCK.sub(lambda clock: unicodedata.normalize("NFKC", clock[0]), visible)
        visible = re.sub(r"\\(?=[\[\]*_.-])", "", visible) if "\\" in visible else visible
        visible = _RECEIPT.sub("", _LINK.sub(r"[\1\2]", visible)) if "(" in visible else visible
        return cls(number, visible, masked(visible), after_blank)

    @property
    def lone_stamp(self) -> str:
        """The stamp, if the line holds nothing else."""
        stamp = _LONE_STAMP.fullmatch(self.mask) if self.has_stamp else None
        return self.text[slice(*stamp.span(1))] if stamp else ""

    @property
    def leading_stamp(self) -> tuple[str, str]:
        """The stamp that opens the line, if any, and the rest."""
        stamp = _LEADING_STAMP.match(self.mask) if self.has_stamp else None
        return (self.text[slice(*stamp.span(1))], self.text[stamp.end() :]) if stamp else ("", self.text)

    @property
    def has_stamp(self) -> bool:
        return self.mask != self.text

    @property
    def stamp_edges(self) -> tuple[bool, bool]:
        """Whether a stamp opens the line, and whether one closes it."""
        return bool(self.leading_stamp[0]), _TRAILING_STAMP.search(self.mask[-20:]) is not None


class Head(NamedTuple):
    """The opening of a turn."""

    first: int  # position among the lines
    stop: int
    speaker: str
    text: str  # such speech as shares the head's last line
    start: str = ""  # stamps, as they are written
    end: str = ""
    is_firm: bool = False  # nobody would have said its stamp


def spans(heads: Sequence[Head], lines: Sequence[Line]) -> Iterator[tuple[Head, range]]:
    """Each head with the positions of the lines below it, up to the next."""
    stops = [*(head.first for head in heads[1:]), len(lines)]
    return ((head, range(head.stop, stop)) for head, stop in zip(heads, stops, strict=False))


@dataclass(frozen=True)
class Pattern:
    """The ways in which one layout opens a turn. The first template that fits a line is taken.

    Beyond what users may write, `{start?}` may be absent and `{speaker=Q|A}` must match an expression.
    """

    templates: tuple[str, ...]
    # Speech can look the same, so the names must recur.
    is_faint: bool = False
    # Each turn is a whole message, stamped with the time of day.
    is_chat: bool = False
    is_stated: bool = False

    @classmethod
    def stated(cls, template: str) -> Self:
        template = template.replace("\\n", "\n").replace("\\t", "\t").strip()
        fields = re.findall(r"\{([^{}]*)\}", template)
        if fields.count("text") != 1 or not set(fields) <= set(_FIELDS):
            raise DialactError(
                f"The layout {template!r} needs {{text}} once, and may have {{speaker}}, {{start}}, {{end}} and "
                "{skip}. Write one turn as the file does, such as '[{start}] {speaker}: {text}'."
            )
        return cls((template,), is_stated=True)

    @cached_property
    def _expressions(self) -> list[re.Pattern[str]]:
        opening = "" if self.is_stated else _OPENING
        return [re.compile(f"{opening}{''.join(self._translated(template))}$", re.M) for template in self.templates]

    def heads(self, lines: Sequence[Line]) -> Iterator[Head]:
        """Every place that fits, whatever stands there for a name. Places may overlap."""
        text = "\n".join(line.text for line in lines)
        searched = text if self.is_stated else "\n".join(line.mask for line in lines)
        for first, offset in enumerate(accumulate((len(line.text) + 1 for line in lines[:-1]), initial=0)):
            if found := next(filter(None, (each.match(searched, offset) for each in self._expressions)), None):
                yield _head(first, found, text)

    def _translated(self, template: str) -> Iterator[str]:
        pieces = list(re.finditer(_PIECE, template))
        line_end = "" if self.is_stated else rf"(?:(?<=[{MASKS}])[\])])?[ *_:：]{{0,4}}"
        for i, piece in enumerate(pieces):
            if piece["stamp_first"]:
                yield f"(?:(?P<start_{i}>{MASKED}){_AFTER_A_STAMP})?"
            elif piece["stamp_after"]:
                yield f"(?:{_BEFORE_A_STAMP}(?P<start_{i}>{MASKED}))?"
            elif field := piece["field"]:
                yield f"(?P<{field}_{i}>{piece['expression'] or self._field(field, is_last=piece is pieces[-1])})"
            elif piece["head_ends"]:
                # The next line stays free, since it may be a head too.
                yield line_end
            elif piece["line_break"]:
                yield line_end + (r"\n" if self.is_stated else r"\n(?:— )?")
            elif piece["space"]:
                yield self._space(pieces[i - 1], pieces[i + 1])
            else:
                yield re.escape(piece[0])

    def _space(self, before: re.Match[str], after: re.Match[str]) -> str:
        if "start" in (before["field"], after["field"]) and not self.is_stated:
            return _AFTER_A_STAMP if before["field"] == "start" else _BEFORE_A_STAMP
        follows_a_mark = before["expression"] and after["field"] == "text"
        parts_words = all(piece["field"] or piece[0].isalnum() for piece in (before, after)) and not follows_a_mark
        # The hyphen of "Jean-Luc" is not the dash of "{speaker} - {text}".
        return r"[ \t]++" if parts_words or (before["field"] and after[0] == "-") else r"[ \t]*+"

    def _field(self, field: str, is_last: bool) -> str:
        if field == "text":
            return ".*" if is_last else r"(?:.*?\S)??"
        if field == "skip":
            return ".{0,120}?"
        if field == "speaker":
            return r"\S.{0,99}?" if self.is_stated else rf"[^\s:：?!{MASKS}][^\n\t:：?!{MASKS}]{{0,99}}?"
        return rf"(?i:{TIME_OR_SPAN}|\d+(?:[.,]\d+)*s?)" if self.is_stated else MASKED


def _head(first: int, found: re.Match[str], text: str) -> Head:
    fields: dict[str, str] = {}
    is_firm = False
    for group, value in found.groupdict().items():
        field = group.partition("_")[0]
        if value and field not in fields:
            fields[field] = text[slice(*found.span(group))]
            # Otter and Teams set a name apart from its time, as nobody does in "See you at 10:30".
            set_apart = found.string.endswith(("  ", "\t", "— ", "| ", "• "), 0, found.start(group))
            is_firm |= field == "start" and (value[0] == FIRM or set_apart or found.start(group) == found.start())
    name, opening = cleaned(fields.get("speaker", "")), found[0].removesuffix(fields.get("text", ""))
    # Underscores on one side are part of a handle. On both, they are emphasis.
    if name and (marks := "_" * opening.replace(name, "").count("_")):
        name = next((handle for handle in (marks + name, name + marks) if handle in opening), name)
    stop, speech = first + found[0].count("\n") + 1, fields.get("text", "").strip()
    return Head(first, stop, name, speech, fields.get("start", ""), fields.get("end", ""), is_firm)
