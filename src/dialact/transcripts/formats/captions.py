"""WebVTT and SRT, as Zoom, Teams, YouTube and recognisers write them."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from dialact.dialogue.text import plain
from dialact.transcripts.dates import clock_seconds
from dialact.transcripts.faults import find_fault, refusal
from dialact.transcripts.layouts import known
from dialact.transcripts.layouts.choosing import Choice, ranked
from dialact.transcripts.layouts.names import without_direction
from dialact.transcripts.layouts.patterns import Head, Line, Pattern
from dialact.transcripts.prose import ends_sentence, unwrapped
from dialact.transcripts.source import Source, excerpt
from dialact.transcripts.transcript import Layout, Transcript, Turn

# Wider than a correct timing line, so that a damaged one is noticed and not taken for speech.
_TIMING = re.compile(r"\d++:[\w:.,]++\s*+(?:[-–—]++ ?>|→)|\d++:\d\d:\d\d[.,]\d|\S*+ --> \d++[:.]\d")

# Only tags that the formats define: in "x < 5 and y > 2" there is none. The first is dialact's own export's.
_STYLING = r"(?i)<c\.act>\[[^<]*\]</c> |</?(?:[bciu]|ruby|rt)(?:\.[^<>\s]*)?>|</?(?:font|lang)\b[^<>]*>"
_STYLING += r"|<\d+:[\d:.]+>|\{\\[^{}]*\}"
_VOICE = re.compile(r"<v(?:\.[^<>\s]*+)?(?:\s([^<>]*))?>|</v>", re.IGNORECASE)
_SPEAKER_CHANGE = re.compile(r">>+ ?|[-–] |-(?=[A-Z])")
_POSITIONS = {"top", "bottom", "left", "right", "middle", "center", "centre", "start", "end", "x1", "x2", "y1", "y2"}
# What a subtitler or a site puts in a cue of its own.
_CREDIT = r"(?i)\W*(?:subtitl\w+|subs|caption\w+|(?:re)?sync\w*)(?:(?:,| and| &) \w+| provided| made)* by\b[^?]{1,80}"
_CREDIT += r"|\W*(?:transcrib|translat|ripp|encod)ed by (?-i:[A-Z])[\w ]{1,40}"
_CREDIT += r"|(?:transcriber|translator): .* reviewer: .*|.*\b(?:opensubtitles|addic7ed|osdb)\.(?:org|com|link)\b.*"
_TIME = r"(?:\d{1,4}:){0,2}\d{1,6}(?:[.,]\d{1,9})?"
_TIMES = re.compile(rf"({_TIME})\s*+-->\s*+({_TIME})(?:\s++(.*))?")
_NOT_SPEECH = re.compile(r"NOTE(?:\s|$)|(?:STYLE|REGION)$|(?i:WEBVTT)")
# Webex puts the speaker in a cue's identifier.
_SERIAL = re.compile(r'\d+|[0-9a-f-]{36}(?:/[\d-]+)?|\d+ "([^"]*)"(?: \(\w+\))?')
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


def is_webvtt(source: Source) -> bool:
    return source.text[:1000].lstrip()[:6].upper() == "WEBVTT"


def is_subrip(source: Source) -> bool:
    """Timings with a name on the line above belong to some layout of text."""
    lines = [line for line in source.lines[:200] if line]
    timings = [i for i, line in enumerate(lines) if re.fullmatch(r"\d+:\d+:[\d.,]+ *--> *\d+:\d+:[\d.,]+", line)]
    above = [lines[i - 1] for i in timings if i]
    return bool(timings) and not (timings[0] and len(set(above)) < len(above) and not ends_sentence(above[-1]))


def read(source: Source) -> Transcript:
    """The libraries skip what they cannot place, and edits break the standards, so the blocks are read here."""
    lines, is_vtt = source.lines, is_webvtt(source) or source.name.lower().endswith(".vtt")
    timings = [i for i, line in enumerate(lines) if _TIMING.match(line)]
    if not timings and any(lines) and not is_webvtt(source):
        raise source.error("it has no cue. Each needs a timing like 00:01:02,500 --> 00:01:04,000", "line 1")
    preamble = lines[: timings[0]] if timings else lines
    has_serials = bool(_SERIAL.fullmatch(next(filter(None, reversed(preamble)), "")))
    identifiers = {i: lines[i - 1] for i in timings if is_vtt and i > 1 and lines[i - 1] and not lines[i - 2]}
    has_identifiers = len(identifiers) * 2 > len(timings) > 0 and timings[0] in identifiers
    # The standard has no two identifiers alike, so those that come back are names.
    are_names = has_identifiers and not has_serials and len(set(identifiers.values())) < 0.75 * len(identifiers)

    def speech(block: Sequence[str], is_cue: bool, is_last: bool) -> list[str]:
        """Less the next cue's identifier, and comments and styles. People do not end a cue at a blank line."""
        parts = [list(group) for is_filled, group in groupby(block, key=bool) if is_filled]
        texts = [x for i, its in enumerate(parts) if (is_cue and not i) or not _NOT_SPEECH.match(its[0]) for x in its]
        stands_alone = is_vtt and len(parts) > 1 and parts[-1] == [block[-1]] and not is_last
        is_serial = has_serials and bool(texts) and _SERIAL.fullmatch(texts[-1]) and (not is_last or len(parts) > 1)
        is_identifier = is_serial or (stands_alone and (has_identifiers or not ends_sentence(block[-1])))
        return texts[:-1] if is_identifier else texts

    source.warn_of_title(speech(preamble, False, False))
    cues = []
    for timing, stop in pairwise([*timings, len(lines)]):
        payload = speech(lines[timing + 1 : stop], True, stop == len(lines))
        serial = _SERIAL.fullmatch(lines[timing - 1])
        voice = identifiers.get(timing) if are_names else serial and serial[1]
        cues.append(Cue(*_times(source, timing, bool(payload), is_vtt), payload, timing + 1, voice or None))
    return _read_cues(source, cues, "WebVTT" if is_vtt else "SRT")


def _read_cues(source: Source, cues: Sequence[Cue], format: str) -> Transcript:
    pieces = [(cue, list(_pieces(cue))) for cue in _unrolled(_unhighlighted(cues))]
    edges = {*range(len(pieces))[:_CUES_AT_AN_END], *range(len(pieces))[-_CUES_AT_AN_END:]}
    texts = {i: " ".join(piece.text for piece in pieces[i][1] if piece.voice is None)[:300] for i in sorted(edges)}
    credits = {i: text for i, text in texts.items() if re.fullmatch(_CREDIT, text)}
    source.warn_of_skipped("cue", [(f"line {pieces[i][0].line}", text) for i, text in credits.items()])
    pieces = [each for i, each in enumerate(pieces) if i not in credits]
    heads = _heads(source, [its for _, its in pieces])
    turns = [turn for (cue, its), found in zip(pieces, heads, strict=True) for turn in _turns(cue, its, found)]
    _carry_names(turns, [head.speaker for found in heads for head in found.values()])
    transcript = Transcript(turns, Layout.FRAGMENTS, format=format, is_laid_out=True)
    if source.choices.layout is None and (fault := find_fault(transcript)):
        raise refusal(source, turns, fault)
    for turn in turns:
        turn.text = unwrapped(turn.text)
    return transcript


def _times(source: Source, position: int, has_speech_below: bool, is_vtt: bool) -> tuple[float, float]:
    """Only settings, such as `align:start`, may follow them. In SRT, "6,90" is 6 seconds and 90 milliseconds."""
    found = _TIMES.fullmatch(line := source.lines[position])
    words = [word.lower() for word in ((found and found[3]) or "").split() if ":" not in word]
    holds_speech = words and not (has_speech_below and {*words} <= _POSITIONS)
    if not found or (found[2].count(":") < found[1].count(":") and "." not in found[2]) or holds_speech:
        remedy = "Write it like 00:01:02.500 --> 00:01:04.000, with the speech below"
        raise source.error(f"{excerpt(line)} is not a cue's timing. {remedy}", f"line {position + 1}")
    start, end = (x if is_vtt else re.sub(r"(?<=[.,])\d+", lambda ms: ms[0].zfill(3), x) for x in found.group(1, 2))
    return clock_seconds(start), clock_seconds(end)


def _unhighlighted(cues: Sequence[Cue]) -> list[Cue]:
    """Whisper's highlight mode repeats a cue for each word, moving an underline along it."""
    merged: list[Cue] = []
    reached = -1
    for cue in cues:
        lines = [text for line in cue.lines if (text := re.sub(_STYLING, "", line).strip())]
        underline = "\n".join(cue.lines).find("<u>")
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
    later = zip(cues[1:], repeats, strict=True)
    scrolls = sum(0 < n < len(cue.lines) or (n > 0 and cue.end - cue.start < _INSTANT) for cue, n in later)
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
            text = " ".join(re.sub(r"&#?\w{1,32};", lambda entity: html.unescape(entity[0]), part or "").split())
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
            lines += [Line.of(0, "[0:00]"), *(Line(0, pieces[i].text, pieces[i].text) for i in unvoiced)]
            places += [(number, i) for i in (-1, *unvoiced)]
    stated = source.choices.layout
    pattern, makers = stated and Pattern.stated(stated), known.Makers()
    choice = Choice(pattern, lines, makers) if pattern else next(ranked(lines, makers, known.IN_CAPTIONS), None)
    heads = [head for head in choice.heads if places[head.stop - 1][1] >= 0] if choice else []
    # Among names with capitals, "[riendo]" is a sound.
    sounds = {head for head in heads if head.speaker.islower() and lines[head.first].text[0] in "[(" and not stated}
    heads = [head for head in heads if head not in sounds or len(sounds) * 2 > len(heads)]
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
