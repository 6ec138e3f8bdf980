"""Turns from caption cues: what WebVTT and SRT share once their blocks are parsed."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from dialact.dialogue.text import plain
from dialact.errors import DialactError
from dialact.transcripts.guard import refuse_leftovers
from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.choosing import as_stated, choose
from dialact.transcripts.layouts.names import without_direction
from dialact.transcripts.layouts.patterns import Head, Line, Pattern, ends_sentence
from dialact.transcripts.source import Source, excerpt
from dialact.transcripts.transcript import Layout, Transcript, Turn

# Wider than a correct timing line, so that a damaged one is noticed and not taken for speech.
TIMING = re.compile(r"\d++:[\w:.,]++\s*+(?:[-–—]++ ?>|→)|\d++:\d\d:\d\d[.,]\d|\S*+ --> \d++:\d")

# Only tags that the formats define: in "x < 5 and y > 2" there is none.
_STYLING = re.compile(
    r"</?(?:[bciu]|ruby|rt)(?:\.[^<>\s]*)?>|</?(?:font|lang)\b[^<>]*>|<\d+:[\d:.]+>|\{\\[^{}]*\}",
    re.IGNORECASE,
)
_VOICE = re.compile(r"<v(?:\.[^<>\s]*+)?(?:\s([^<>]*))?>|</v>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,32};")
_SPEAKER_CHANGE = re.compile(r">>+ ?|[-–] |-(?=[A-Z])")
_POSITIONS = {"top", "bottom", "left", "right", "middle", "center", "centre", "start", "end", "x1", "x2", "y1", "y2"}
_ANY_STAMP = "[0:00]"
_INSTANT = 0.05
_CUES_AT_AN_END = 5


class Cue(NamedTuple):
    start: float
    end: float
    lines: Sequence[str]
    line: int  # of its timing
    voice: str | None = None


class _Piece(NamedTuple):
    """One voice's part of one line of a cue."""

    voice: str | None
    text: str
    marks_change: bool


def read_cues(source: Source, cues: Sequence[Cue]) -> Transcript:
    pieces = [(cue, list(_pieces(cue))) for cue in _unrolled(_unhighlighted(cues))]
    edges = {*range(len(pieces))[:_CUES_AT_AN_END], *range(len(pieces))[-_CUES_AT_AN_END:]}
    texts = {i: " ".join(piece.text for piece in pieces[i][1] if piece.voice is None)[:300] for i in sorted(edges)}
    credits = {i: text for i, text in texts.items() if known.CREDIT.fullmatch(text)}
    source.warn_of_skipped("cue", [(f"line {pieces[i][0].line}", text) for i, text in credits.items()])
    pieces = [each for i, each in enumerate(pieces) if i not in credits]
    heads = _heads(source, [its for _, its in pieces])
    turns = [turn for (cue, its), found in zip(pieces, heads, strict=True) for turn in _turns(cue, its, found)]
    _carry_names(turns, [head.speaker for found in heads for head in found.values()])
    if source.choices.layout is None:
        refuse_leftovers(source, turns)
    for turn in turns:
        turn.text = turn.text.replace("\n", " ")
    return Transcript(turns, Layout.FRAGMENTS, is_laid_out=True)


def holds_speech(timing: str, payload: Sequence[str]) -> bool:
    """Whether speech follows the times, where settings such as `align:start` or `top left` belong."""
    words = [word for word in timing.partition(">")[2].split() if ":" not in word]
    return bool(words) and (not payload or ends_sentence(words[-1]) or not _POSITIONS.issuperset(map(str.lower, words)))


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
    repeats = [_lines_repeated(before, cue) for before, cue in pairwise(cues)]
    scrolls = sum(
        0 < repeat < len(cue.lines) or (repeat > 0 and cue.end - cue.start < _INSTANT)
        for cue, repeat in zip(cues[1:], repeats, strict=True)
    )
    # In captions that do not scroll, a line that comes twice was said twice.
    if scrolls * 4 < len(cues):
        return cues
    return cues[:1] + [cue._replace(lines=cue.lines[repeat:]) for cue, repeat in zip(cues[1:], repeats, strict=True)]


def _lines_repeated(before: Cue, cue: Cue) -> int:
    counts = range(min(len(before.lines), len(cue.lines), 5), 0, -1) if cue.start - before.end < _INSTANT else ()
    return next((count for count in counts if cue.lines[:count] == before.lines[-count:]), 0)


def _pieces(cue: Cue) -> Iterator[_Piece]:
    voice = cue.voice
    for line in cue.lines:
        for i, part in enumerate(_VOICE.split(line)):
            text = " ".join(_ENTITY.sub(lambda entity: html.unescape(entity[0]), part or "").split())
            if i % 2:
                voice = text or None
            elif text:
                mark = _SPEAKER_CHANGE.match(text)
                yield _Piece(voice, text[mark.end() :] if mark else text, mark is not None)


def _heads(source: Source, cues: Sequence[Sequence[_Piece]]) -> list[dict[int, Head]]:
    """For each cue, the names in its text by position. The cues are read as a text with a stamp above each."""
    lines: list[Line] = []
    places: list[tuple[int, int]] = []
    for number, pieces in enumerate(cues):
        if unvoiced := [i for i, piece in enumerate(pieces) if piece.voice is None or source.choices.layout]:
            lines += [Line.of(0, _ANY_STAMP), *(Line(0, pieces[i].text, pieces[i].text) for i in unvoiced)]
            places += [(number, i) for i in (-1, *unvoiced)]
    stated = source.choices.layout
    choice = as_stated(Pattern.stated(stated), lines) if stated else choose(lines, known.IN_CAPTIONS)
    heads = [head for head in choice.heads if places[head.stop - 1][1] >= 0] if choice else []
    names = {head.speaker for head in heads}
    found: list[dict[int, Head]] = [{} for _ in cues]
    for head in heads:
        number, position = places[head.stop - 1]
        found[number][position] = head._replace(speaker=without_direction(head.speaker, names))
    return found


def _carry_names(turns: Sequence[Turn], names: Sequence[str]) -> None:
    """Where a name is written only when the speaker changes, it stands until the next."""
    repeats = sum(name == later for name, later in pairwise(names))
    # Films name only those who are out of sight, and part the other voices in a cue with dashes.
    if any(a.place == b.place and not (a.speaker and b.speaker) and a.new_speaker for a, b in pairwise(turns)):
        return
    if len(set(names)) > 1 and repeats <= len(names) / 10 and len(names) < 0.75 * len(turns):
        for before, turn in pairwise(turn for turn in turns if turn.speaker or plain(turn.text)):
            if turn.speaker is None and not turn.new_speaker:
                turn.speaker = before.speaker


def _turns(cue: Cue, pieces: Sequence[_Piece], heads: Mapping[int, Head]) -> Iterator[Turn]:
    parts: list[tuple[Turn, list[str]]] = []
    for i, (voice, text, marks_change) in enumerate(pieces):
        name, text = (heads[i].speaker, heads[i].text) if i in heads else (None, text)
        if i == 0 or name or marks_change or voice != pieces[i - 1].voice:
            turn = Turn("", name or voice, cue.start, cue.end, new_speaker=marks_change, place=f"line {cue.line}")
            parts.append((turn, []))
        parts[-1][1].append(text)
    for turn, texts in parts:
        turn.text = "\n".join(filter(None, texts))
        if turn.text:
            yield turn
