"""How much a text says and whether it reads as speech, in scripts with and without spaces."""

import re
from collections.abc import Sequence

UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"

# Where words are not spaced, two characters count as one.
_WORD = re.compile(rf"[{UNSPACED}]{{1,2}}|[^\s{UNSPACED}]+")
_SENTENCE_END = re.compile(r"[.?!…。？！؟।][\"'”’)\]」』]*$")
_LETTERS = re.compile(r"[^\W\d_]")


def words_in(text: str) -> list[str]:
    return text.split() if text.isascii() else _WORD.findall(text)


def word_count(text: str) -> int:
    return len(words_in(text))


def are_words(texts: Sequence[str]) -> bool:
    """Whether these are many, and nearly all single words."""
    excess = sum(1 if text.isascii() or n > 2 else 0.2 for text in texts if (n := word_count(text)) > 1)
    return len(texts) >= 8 and excess <= len(texts) / 10


def unwrapped(text: str) -> str:
    """On one line, with no space where the script has none."""
    return re.sub(f"(?<=[{UNSPACED}])\n(?=[{UNSPACED}])", "", text).replace("\n", " ")


def ends_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text[-6:]) is not None


def is_prose(text: str) -> bool:
    """Unlike an id, an address or A Name In Capitals."""
    words = [word for word in words_in(text[:200]) if _LETTERS.match(word.lstrip("\"'“‘(¿¡"))]
    is_running = len(words) > 2 and sum(not word[0].isupper() for word in words) * 2 >= len(words) - 1
    return is_running or (bool(words) and ends_sentence(text))


def letters(text: str) -> str:
    """What two spellings of the same words share."""
    return "".join(filter(str.isalnum, text.casefold()))
