"""Hides card numbers, telephone numbers and e-mail addresses in text that is to be handed over."""

import re

from dialact.dialogue.text import UNSPACED

_DOT = "•"
_HIDDEN_ADDRESS = "•••@•••"
_AT = "(?:at|arroba|arobase|chiocciola|apenstaartje)"
_POINT = r"(?:dot|punkt|punto|ponto|punt|point(?= (?:fr|com|org|net)\b))"
_ADDRESS = re.compile(
    r"(?<![\w.%+'-])[\w.%+'-]+ ?[@＠] ?[\w-]+(?:\.[\w-]+)+"
    rf"|(?<![\w.-])[\w.-]+(?: {_POINT} \w+){{0,3}} [(\[]?{_AT}[)\]]? [\w-]+(?: [(\[]?{_POINT}[)\]]? \w+)+"
    r"|(?<![\w.-])[\w.-]+ at [\w-]+\.(?:com|org|net|co\.\w+)\b",
    re.IGNORECASE,
)
# The address alone, where the sentence runs up to it with no space.
_UNSPACED_EDGE = re.compile(f"(?<=[{UNSPACED}])(?=[!-~])|(?<=[!-~])(?=[{UNSPACED}])")
_DIGIT_WORDS = (
    "zero oh nought one two three four five six seven eight nine",
    "null eins zwei zwo drei vier fünf sechs sieben acht neun",
    "cero uno dos tres cuatro cinco seis siete ocho nueve",
    "zéro un deux trois quatre cinq six sept huit neuf",
    "zero uno due tre quattro cinque sei sette otto nove",
    "zero um dois três quatro cinco seis meia sete oito nove",
    "nul een één twee drie vier vijf zes zeven acht negen",
)
# One language at a time, and not "um um um um um um".
_SPOKEN_DIGITS = [rf"(?:(?:double|triple) )?(?:{words.replace(' ', '|')})" for words in _DIGIT_WORDS]
_SPOKEN_NUMBER = re.compile(
    "|".join(rf"\b(?!(?:um\W+){{5}}){digit}(?:[ ,.-]{{1,3}}{digit}\b){{5,}}" for digit in _SPOKEN_DIGITS)
    + "|[〇零幺一二三四五六七八九](?:[ 、，の-]?[〇零幺一二三四五六七八九]){5,}",
    re.IGNORECASE,
)
# Any long number may be someone's. Telling an order's from a telephone's would let some of the latter through.
_NUMBER = re.compile(r"\d(?:[\s.,/()_\-‐-―−－ー（）]{0,3}\d){6,}")
_DAY = r"(?:19|20)\d\d[-/.][01]?\d[-/.][0-3]?\d|[0-3]?\d[-/.][0-3]?\d[-/.](?:19|20)\d\d"
_AMOUNT = r"\d{1,3}(?:,\d{3}){1,2}(?:\.\d\d)?|\d{1,3}(?:[. ]\d{3}){1,2},\d\d|\d{1,6}[.,]\d\d"
_DATE_OR_AMOUNT = re.compile(rf"(?:{_DAY})(?:,? \d\d?)?|{_AMOUNT}")
_DIALLED = re.compile(r"(?<![\w-])(?:\+|0|\(\d|\d{3}[ .-]\d{3}[ .-]\d{4}\b|\d{4}(?:[ -]?\d{4}){3}\b)")
_BARE = re.compile(r"\d{10,}")


def masked(text: str) -> str:
    parts = (_ADDRESS.sub(_HIDDEN_ADDRESS, part) for part in _UNSPACED_EDGE.split(text))
    text = _ADDRESS.sub(_HIDDEN_ADDRESS, "".join(parts))
    text = _SPOKEN_NUMBER.sub(_DOT * 7, text)
    return _NUMBER.sub(lambda number: number[0] if _DATE_OR_AMOUNT.fullmatch(number[0]) else _dots(number[0]), text)


def masked_id(name: str) -> str:
    """A conversation or an agent must still be found by name, so a bare number keeps its end, and a ticket's stays."""
    if _ADDRESS.search(name) or _DIALLED.search(name):
        return masked(name)
    return _BARE.sub(lambda number: _dots(number[0][:-4]) + number[0][-4:], name)


def _dots(number: str) -> str:
    return re.sub(r"\d", _DOT, number)
