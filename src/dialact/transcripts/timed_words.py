"""From a recogniser's timed words to turns."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import groupby, pairwise
from typing import NamedTuple

from dialact.transcripts.prose import UNSPACED, are_words, ends_sentence, letters
from dialact.transcripts.source import Origin
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.transcript import LONGEST_PAUSE, Layout, TimedSpan, Transcript, Turn

_ATTACHES = re.compile(r"[.,;:?!%)\]…。、？！]+$")
_UNSPACED = re.compile(f"[{UNSPACED}]")
# With the space before it: a word, or in a script with no spaces one character and its marks.
UNIT = re.compile(rf"\s*+(?:[{UNSPACED}][^\w\s]*|[^\s{UNSPACED}]+[。、，？！」]*)")


class Word(NamedTuple):
    """A word or a punctuation mark. Times are seconds; None is a value that is not known."""

    text: str
    start: float | None = None
    end: float | None = None
    speaker: str | None = None


def turns_from_words(words: Iterable[Word], *, whole: bool = False) -> list[Turn]:
    """Words in spoken order as turns, for a transcript whose layout is `FRAGMENTS`.

    A turn ends where the speaker changes and, unless the words are one `whole` phrase, at a sentence's end or a long
    pause. It keeps its words' times, so an utterance cut from it later has exact ones. A word with no speaker has
    its neighbour's. Words may bring their own spaces, as Whisper's do, or none.
    """
    words = list(words)
    needs_none = sum(bool(_UNSPACED.search(word.text)) for word in words) * 3 > len(words)
    brings_spaces = needs_none or any(word.text[:1].isspace() for word in words)
    speaker = next((word.speaker for word in words if word.speaker is not None), None)
    groups: list[tuple[str | None, list[Word]]] = []
    gap, reached = "", None
    for word in words:
        text = word.text.strip()
        if not text:
            gap = " "
            continue
        is_mark = bool(groups) and bool(_ATTACHES.match(text))
        is_joined, last = not (gap or word.text[0].isspace()), groups[-1][1][-1].text if groups else ""
        is_unspaced = bool(_UNSPACED.search(last[-1:] + text[0]))
        goes_on = is_mark or (bool(groups) and brings_spaces and is_joined and not is_unspaced)
        speaker = speaker if word.speaker is None or is_mark else word.speaker
        has_paused = reached is not None and word.start is not None and word.start - reached > LONGEST_PAUSE
        is_break = groups and not (whole or goes_on) and (has_paused or ends_sentence(last))
        if not groups or is_break or speaker != groups[-1][0]:
            groups.append((speaker, [word._replace(text=text)]))
        else:
            is_tight = goes_on or (is_unspaced and is_joined)
            groups[-1][1].append(word._replace(text=text if is_tight else f" {text}"))
        gap, reached = " " * word.text[-1].isspace(), reached if word.end is None else word.end
    return [_turn(speaker, its_words) for speaker, its_words in groups]


def joined_if_words(origin: Origin, table: Transcript, header: Sequence[str] = (), sure: bool = False) -> Transcript:
    """A table with a row for each word, as its turns. Short replies differ in that their speakers keep changing."""
    rows, keys = table.turns, {heading.casefold(): heading for heading in header}
    changes = sum(row.speaker != later.speaker for row, later in pairwise(rows))
    is_timed = sum(row.start is not None for row in rows) * 2 > len(rows) or not {"word", "token"}.isdisjoint(keys)
    is_likely = is_timed and "act" not in keys and changes * 3 <= len(rows) and are_words([row.text for row in rows])
    if not (sure or is_likely):
        return table
    origin.warn("its rows are single words, so they were joined into turns")
    marks, turns = keys.get("punctuation", ""), []
    for conversation, its in groupby(rows, key=lambda row: row.conversation):
        words = (Word(row.text + cell_text(row.extra.get(marks)), row.start, row.end, row.speaker) for row in its)
        turns += [replace(turn, conversation=conversation) for turn in turns_from_words(words)]
    return replace(table, turns=turns, layout=Layout.FRAGMENTS, extra_columns=[], format="a table of words")


def spelt_as(text: str, words: Sequence[Word]) -> list[Word]:
    """The words of `text` with the times and speakers of `words`, which often lack its capitals and punctuation."""
    tokens = UNIT.findall(text.strip())
    spoken = [word._replace(text=unit) for word in words for unit in UNIT.findall(word.text.strip())]
    written, heard = list(map(letters, tokens)), [letters(word.text) for word in spoken]
    result = [Word(token) for token in tokens]
    for kind, first, stop, other_first, other_stop in SequenceMatcher(None, written, heard).get_opcodes():
        others = spoken[other_first:other_stop]
        if stop - first == len(others):
            result[first:stop] = [word._replace(text=x) for x, word in zip(tokens[first:stop], others, strict=True)]
        elif kind == "replace":
            # "twenty five" for "25": only the ends of the stretch are known.
            result[first] = result[first]._replace(start=others[0].start, speaker=others[0].speaker)
            result[stop - 1] = result[stop - 1]._replace(end=others[-1].end)
    return result


def _turn(speaker: str | None, words: Sequence[Word]) -> Turn:
    spans, offset = [], 0
    for word in words:
        if word.start is not None or word.end is not None:
            spans.append(TimedSpan(offset + word.text.startswith(" "), offset + len(word.text), word.start, word.end))
        offset += len(word.text)
    start = next((span.start for span in spans if span.start is not None), None)
    end = next((span.end for span in reversed(spans) if span.end is not None), None)
    return Turn("".join(word.text for word in words), speaker, start, end, words=spans)
