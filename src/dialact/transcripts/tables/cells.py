"""A table's cells as text, and the guard that keeps a spreadsheet from running one."""

import json
import re
import unicodedata
from collections.abc import Sequence
from numbers import Real
from typing import NamedTuple

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_HTML = re.compile(r"\s*<(?:p|div|html|blockquote|quote|mx-reply)\b[^<>]*>.*</\w", re.DOTALL)
_MISSING = ("NAType", "NaTType")
_MANY_MARKS = re.compile(r"(?<=[^\w\x00-\x7f]{30})([^\w\x00-\x7f]{30})")
# Apostrophes count as part of the formula, so that `unguard` undoes `guard` for every text.
_FORMULA = re.compile(r"'*+(?![-+]?\d++(?:\.\d+)?\Z)\s*+[=+\-@]")


class Row(NamedTuple):
    place: str
    cells: Sequence[object]

    def cell(self, column: int | None) -> object:
        return self.cells[column] if column is not None and column < len(self.cells) else None

    def text(self, column: int | None) -> str:
        return cell_text(without_fraction(self.cell(column))).strip()


def is_missing(value: object) -> bool:
    """None, NaN, or pandas's NA or NaT, which are known by name because tagging never imports pandas."""
    return value is None or type(value).__name__ in _MISSING or (isinstance(value, Real) and value != value)


def cell_text(value: object) -> str:
    if isinstance(value, str) and value.isascii():
        return value
    if is_missing(value):
        return ""
    if isinstance(value, list | dict):
        value = json.dumps(value, ensure_ascii=False, default=str)
    # JSON can spell half an emoji, which no encoder or tokenizer takes.
    return composed(_LONE_SURROGATE.sub("\ufffd", str(value)))


def composed(text: str) -> str:
    """NFC. A long run of marks is taken in stretches, since putting it in order takes quadratic time."""
    return text if text.isascii() else "".join(unicodedata.normalize("NFC", its) for its in _MANY_MARKS.split(text))


def without_fraction(value: object) -> object:
    """42 for the 42.0 that workbooks and data frames make of it."""
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


def without_html(markup: str, is_sure: bool = False) -> str:
    if not (is_sure or _HTML.match(markup)):
        return markup
    from bs4 import BeautifulSoup

    # Bare text that looks like an address would draw a warning from the parser.
    page = BeautifulSoup(f"<div>{markup}</div>", "html.parser")
    for quotation in page.select("blockquote, quote, mx-reply, style, script"):
        quotation.extract()
    for line_break in page.select("br"):
        line_break.replace_with("\n")
    for block in page.select("pre"):
        block.string = f"```\n{(block.code or block).get_text().strip()}\n```"
    for block in page.select("p, pre, li, tr, h1, h2, h3, h4"):
        block.append("\n\n")
    return page.get_text().strip()


def guard(text: str) -> str:
    return "'" + text if _FORMULA.match(text) else text


def unguard(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text
