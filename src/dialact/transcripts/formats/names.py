"""Tells a speaker's name before a colon from speech that happens to hold one."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

_LABEL = re.compile(r"([^:：\t?!\"“]{1,80})(?:[:：](?!//)(?:(?<!\d.)|(?!\d))|\t)(?:\*\*)?")
_ASIDE = re.compile(r"\([^()]*\)")
_PARTICLES = {"al", "and", "bin", "da", "de", "del", "den", "der", "di", "du", "la", "le", "of", "van", "von"}
_MOST_WORDS = 6


class Labelled(NamedTuple):
    name: str
    speech: str


def split_label(line: str) -> Labelled | None:
    """What stands before and after the line's first colon, if the first part is short enough for a name."""
    if (label := _LABEL.match(line)) and (name := " ".join(label[1].strip("[]<>*- ").split())):
        return Labelled(name, line[label.end() :].strip())
    return None


def looks_like_name(label: str) -> bool:
    words = _ASIDE.sub(" ", label).split()
    return (
        0 < len(words) <= _MOST_WORDS
        and not words[0].islower()
        and not any(word.islower() and word not in _PARTICLES for word in words)
    )


def count_names(lines: Iterable[str]) -> Counter[str]:
    """How many lines each speaker's name opens, by its lower case."""
    labels = Counter(labelled.name for line in lines if (labelled := split_label(line)))
    counts: Counter[str] = Counter()
    for label, count in labels.items():
        counts[label.casefold()] += count
    typed_in_lower_case = any(label.islower() for label, _ in labels.most_common(1))
    names = {
        label.casefold()
        for label in labels
        if looks_like_name(label)
        or (typed_in_lower_case and len(label.split()) <= 2)
        or (counts[label.casefold()] > 1 and len(_ASIDE.sub(" ", label).split()) <= 3)
    }
    return Counter({name: counts[name] for name in names})
