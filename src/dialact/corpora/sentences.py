"""Typed turns as sentences. Stored labels refer to rows by number, so a change here would move them."""

import re

_TITLES = "".join(rf"(?<!\b{title}\.)" for title in ("Dr", "Mr", "Mrs", "Ms", "St", "Jr", "Mt", "Ft", "vs", "dr"))
_INITIAL = r"(?<!\b[A-Z]\.)(?<!\b[ap]\.m\.(?= [a-z]))"
_BREAK = re.compile(rf"(?<=[.?!]){_TITLES}{_INITIAL} (?=\W*\w)")


def sentences(turn: str) -> list[str]:
    return [sentence for line in turn.splitlines() for sentence in _BREAK.split(" ".join(line.split())) if sentence]
