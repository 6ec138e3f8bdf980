"""Turns from caption cues: what WebVTT and SRT share once their blocks are parsed."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from dialact.errors import DialactError
from dialact.transcripts.formats.names import count_names, split_label
from dialact.transcripts.source import Source, excerpt
from dialact.transcripts.transcript import Layout, Transcript, Turn

# Wider than a correct timing line, so that a damaged one is noticed and not taken for speech.
TIMING = re.compile(r"\d++:[\w:.,]++ *+(?:[-–—]++ ?>|→)|\d++:\d\d:\d\d[.,]\d|\S*+ --> \d++:\d")

# Only tags that the formats define: in "x < 5 and y > 2" there is none.
_STYLING = re.compile(
    r"</?(?:[bciu]|ruby|rt)(?:\.[^<>\s]*)?>|</?(?:font|lang)\b[^<>]*>|<\d+:[\d:.]+>|\{\\[^{}]*\}",
    re.IGNORECASE,
)
_VOICE = re.compile(r"<v(?:\.[^<>\s]*+)?(?:\s([^<>]*))?>|</v>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")
_SPEAKER_CHANGE = re.compile(r">>+ ?|[-–] |-(?=[A-Z])")
_INSTANT = 0.05


class Cue(NamedTuple):
    start: float
    end: float
    lines: Sequence[str]


class _Piece(NamedTuple):
    """One voice's part of one line of a cue."""

    voice: str | None
    text: str
    marks_change: bool


def read_cues(cues: Sequence[Cue]) -> Transcript:
    pieces = [(cue, list(_pieces(cue))) for cue in _unrolled(_unhighlighted(cues))]
    names = _names_in_text([cue_pieces for _, cue_pieces in pieces if cue_pieces])
    turns = [turn for cue, cue_pieces in pieces for turn in _turns(cue, cue_pieces, names)]
    return Transcript(turns, Layout.FRAGMENTS)


def holds_speech(timing: str) -> bool:
    """Whether words follow the times, where only settings such as `align:start` belong."""
    return any(":" not in word for word in timing.partition(">")[2].split())


def broken_timing(source: Source, line: str, model: str) -> DialactError:
    return source.error(
        f"{excerpt(line)} is not a cue's timing. Write it like {model}, with the speech below",
        f"line {source.lines.index(line) + 1}",
    )


def _unstyled(lines: Sequence[str]) -> list[str]:
    return [text for line in lines if (text := _STYLING.sub("", line).strip())]


def _unhighlighted(cues: Sequence[Cue]) -> list[Cue]:
    """Whisper's highlight mode repeats a cue for each word, moving an underline along it."""
    merged: list[Cue] = []
    reached = -1
    for cue in cues:
        lines, underline = _unstyled(cue.lines), "\n".join(cue.lines).find("<u>")
        goes_on = underline > reached or underline < 0 <= reached
        if merged and lines == merged[-1].lines and goes_on:
            merged[-1] = merged[-1]._replace(end=cue.end)
            reached = max(reached, underline)
        else:
            merged.append(cue._replace(lines=lines))
            reached = underline
    return merged


def _unrolled(cues: list[Cue]) -> list[Cue]:
    """YouTube's captions scroll: a line is shown again for an instant, then again above the next."""
    repeats = [
        bool(cue.lines)
        and cue.lines[:1] == before.lines[-1:]
        and cue.start - before.end < _INSTANT
        and (len(cue.lines) > 1 or cue.end - cue.start < _INSTANT)
        for before, cue in pairwise(cues)
    ]
    # In captions that do not scroll, a line that comes twice was said twice.
    if sum(repeats) * 3 < len(cues):
        return cues
    later = zip(cues[1:], repeats, strict=True)
    return cues[:1] + [cue._replace(lines=cue.lines[1:]) if repeat else cue for cue, repeat in later]


def _pieces(cue: Cue) -> Iterator[_Piece]:
    voice = None
    for line in cue.lines:
        for i, part in enumerate(_VOICE.split(line)):
            text = " ".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), part or "").split())
            if i % 2:
                voice = text or None
            elif text:
                mark = _SPEAKER_CHANGE.match(text)
                yield _Piece(voice, text[mark.end() :] if mark else text, mark is not None)


def _names_in_text(cues: Sequence[Sequence[_Piece]]) -> set[str]:
    """Where few cues open with a name, "Remember:" is likelier speech: a name must recur or be capitals."""
    unvoiced = [piece.text for pieces in cues for piece in pieces if piece.voice is None]
    names = count_names(unvoiced)
    labels = [labelled.name for text in unvoiced if (labelled := split_label(text))]
    if names.total() * 2 > len(cues):
        return {*names, *(label.casefold() for label in labels if len(label.split()) <= 2)}
    return {label.casefold() for label in labels if names[label.casefold()] > (0 if label.isupper() else 1)}


def _turns(cue: Cue, pieces: Sequence[_Piece], names: set[str]) -> Iterator[Turn]:
    parts: list[tuple[Turn, list[str]]] = []
    for voice, same_voice in groupby(pieces, key=lambda piece: piece.voice):
        for i, (_, text, marks_change) in enumerate(same_voice):
            name = None
            if voice is None and (labelled := split_label(text)) and labelled.name.casefold() in names:
                name, text = labelled
            if i == 0 or name or marks_change:
                turn = Turn("", voice or name, cue.start, cue.end, new_speaker=marks_change)
                parts.append((turn, []))
            parts[-1][1].append(text)
    for turn, texts in parts:
        turn.text = " ".join(texts).strip()
        if turn.text:
            yield turn
