"""Speech recognisers' JSON: timed phrases and words, whose speakers may be stored above, below or beside them."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from dialact.transcripts.dates import is_date
from dialact.transcripts.formats.json_tables import Document, Record, Table
from dialact.transcripts.formats.messages import silent_kinds
from dialact.transcripts.prose import ends_sentence, letters, word_count
from dialact.transcripts.source import Origin
from dialact.transcripts.tables.cells import cell_text, without_fraction
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.tables.rows import read_rows
from dialact.transcripts.timed_words import UNIT, Word, spelt_as, turns_from_words
from dialact.transcripts.transcript import Layout, Transcript, Turn

_OF_PHRASES = re.compile(r"segment|chunk|phrase|transcription|result|timeline|monologue|speakers|sentences|events")
_CHANNEL_KEYS = ("channel", "channellabel", "channeltag", "channelindex0", "channelid")
_NOT_WORDS = re.compile(r"\[(?:_[A-Z]+_\d*|SPEAKER_TURN)\]|%HESITATION|<\|[^<>]*\|>")


def recognises(document: Document, table: Table) -> bool:
    """A recogniser's phrases break anywhere, and its scores and tokens are of no use beside the acts."""
    if table.columns.has_acts or table.columns.pair:
        return False
    start, is_one_turn = table.columns.found.get("start"), not (table.path or table.records[1:])
    has_words = table.holds_words or (words_of(document, table) and not (is_one_turn and table.heading("speaker")))
    is_listed_so = _OF_PHRASES.search(" ".join(table.path).casefold()) or table.heading("start").endswith(".0")
    is_theirs = is_listed_so or table.program or (table.path and "confidence" in table.header)
    is_from_zero = start and start.times and not is_date(min(start.times))
    return bool(has_words or table.key in ("segments", "phrases") or (is_from_zero and is_theirs))


def words_of(document: Document, phrases: Table) -> Table | None:
    inner = (table for table in document.tables if table.path and table.path[:-1] == phrases.path and table.holds_words)
    return min(inner, key=lambda table: (table.key != "displaywords", table.key != "words"), default=None)


def holds_voices(outer: Table, inner: Table) -> bool:
    """Whether each record of the outer table is a channel or one speaker's stretch, and so no conversation."""
    is_phrase = inner.holds_words and outer.columns.is_talk and bool(outer.path)
    lacks_voices = inner.holds_words or (inner.heading("start") and not inner.heading("speaker"))
    is_voice = lacks_voices and outer.heading("speaker") and "speaker" not in outer.columns.by_shape
    return outer.key == "channels" or is_phrase or bool(is_voice)


def voice_above(record: Record) -> str | None:
    holders = (holder for holder in reversed(record.holders) if holds_voices(holder.table, record.table))
    return next((cell_text(without_fraction(h.fields.get(h.table.heading("speaker")))) for h in holders), None) or None


def has_speakers_apart(document: Document, table: Table) -> bool:
    is_in_words = (words := words_of(document, table)) and words.heading("speaker")
    return bool(is_in_words or (table.heading("start") and (voice_above(table.records[0]) or _spans(document, table))))


def read(origin: Origin, document: Document, table: Table) -> tuple[Transcript, list[Record]]:
    """The turns, and the record that each came from."""
    words = table if table.holds_words else words_of(document, table)
    spans = [] if (words or table).heading("speaker") else _turns(origin, _spans(document, table))
    spans = sorted((span for span in spans if span.start is not None), key=lambda span: span.start or 0)
    spoken: dict[Record, list[Word]] = defaultdict(list)
    for record, word in zip(words.records if words else (), _turns(origin, words), strict=True):
        voice = word.speaker or _voice_at(spans, word)
        spoken[(record.holders or table.records[:1])[-1]].append(Word(word.text or " ", word.start, word.end, voice))
    above = table.records[0].holders[-1].table if table.holds_words and table.path else table
    phrases = [*zip(above.records, [Turn("")] if above is words else _turns(origin, above), strict=False)]
    kinds = silent_kinds([record.fields for record, _ in phrases], above.heading("speaker"))
    kinds = [kind or "no words" * (not (t.text or spoken[r])) for kind, (r, t) in zip(kinds, phrases, strict=True)]
    origin.warn_of_skipped("segment", [(r.place, kind) for kind, (r, _) in zip(kinds, phrases, strict=True) if kind])
    phrases = _without_repeats([each for kind, each in zip(kinds, phrases, strict=True) if not kind], spoken)
    channels = {record: _channel(record) for record, _ in phrases}
    has_channels, changes, turns, records = len(set(channels.values()) - {None}) > 1, False, [], []
    for record, phrase in phrases:
        phrase.speaker = phrase.speaker or voice_above(record) or _voice_at(spans, phrase)
        phrase.new_speaker = changes or record.fields.get("new_speaker") is True
        phrase.extra = {"channel": channels[record]} if has_channels else {}
        changes, is_stated = record.fields.get("speaker_turn_next") is True, "speaker" in origin.choices.columns
        heard = [word._replace(speaker=None) if is_stated and phrase.speaker else word for word in spoken[record]]
        turns += (found := _by_words(phrase, heard))
        records += [next((its[0] for its in record.lists if its and its[0].table is table), record)] * len(found)
    return Transcript(turns, Layout.FRAGMENTS, format="a recogniser's results"), records


def in_order(transcript: Transcript) -> Transcript:
    """By time. Each channel of a recording is a speaker, or has speakers of its own."""
    voices = {(turn.extra.get("channel"), turn.speaker) for turn in transcript.turns}
    are_distinct = len({speaker for _, speaker in voices} - {None}) == len(voices)
    talks: dict[str | None, dict[object, Turn]] = defaultdict(dict)
    for position, turn in enumerate(transcript.turns):
        if (channel := turn.extra.get("channel")) and not are_distinct:
            is_shared = sum(channel == other for other, _ in voices) > 1
            turn.speaker = f"{channel}-{turn.speaker}" if turn.speaker and is_shared else str(channel)
        # Mono sound saved as stereo is transcribed twice.
        key, turn.extra = (turn.text, turn.start, turn.end) if channel else position, {}
        talks[turn.conversation].setdefault(key, turn)
    is_timed = all(turn.start is not None for turn in transcript.turns)
    in_turn = (sorted(talk.values(), key=lambda turn: (turn.start or 0) * is_timed) for talk in talks.values())
    return replace(transcript, turns=[turn for talk in in_turn for turn in talk])


def _turns(origin: Origin, table: Table | None) -> list[Turn]:
    """One for each record, with what it has of text, speaker and times."""
    if table is None:
        return []
    found, rows, text = table.columns.found, table.rows(None), table.columns.found.get("text")
    if text and "text" not in origin.choices.columns and (bare := letters("".join(text.cells[:9]))):
        # The same words may be there again, with their capitals and punctuation.
        alike = [text, *(column for column in table.columns.all if letters("".join(column.cells[:9])) == bare)]
        text = max(alike, key=lambda column: sum(map(ends_sentence, column.filled)))
    is_said = text and (table.holds_words or text.prose or "text" not in table.columns.by_shape)
    columns = {role: column.position for role, column in found.items() if role != "conversation" or not table.path}
    columns["text"] = text.position if text and is_said else len(table.header)
    turns = read_rows(replace(origin, on_warning=lambda _: None), table.header, rows, columns).turns
    for turn, row in zip(turns, rows, strict=True):
        # A word's own spaces tell where it joins the next.
        turn.text = _NOT_WORDS.sub("", cell_text(row.cell(columns["text"]))).strip("" if table.holds_words else None)
        turn.speaker = None if turn.speaker in ("?", "UU") else turn.speaker
    return turns


def _without_repeats(phrases: list[tuple[Record, Turn]], words: dict[Record, list[Word]]) -> list[tuple[Record, Turn]]:
    """With speakers, Google's last result repeats every word of the others."""
    said, whole = " ".join(turn.text for _, turn in phrases).strip(), words[phrases[-1][0]] if phrases[1:] else []
    begins = [word.start for word in words[phrases[0][0]][:1] + whole[:1]] if whole else []
    if len(set(begins)) != 1 or not whole[0].speaker or len(whole) < 0.45 * word_count(said):
        return phrases
    record, last = phrases[-1]
    return [(record, Turn(last.text if word_count(last.text) >= 0.9 * len(whole) else said))]


def _by_words(phrase: Turn, words: Sequence[Word]) -> list[Turn]:
    """The phrase, divided and timed by its own words where it has them."""
    if phrase.end and words and (words[-1].end or 0) > 100 * phrase.end:
        words = [Word(w.text, w.start and w.start / 1000, w.end and w.end / 1000, w.speaker) for w in words]
    count, heard = len(UNIT.findall(phrase.text.strip())), sum(bool(letters(word.text)) for word in words)
    if heard > 2 * count or (count > 100 and any(ends_sentence(word.text) for word in words)):
        parts = turns_from_words(words)
    else:
        parts = turns_from_words(spelt_as(phrase.text, words), whole=True) if words else [phrase]
    for part in parts:
        part.start = phrase.start if part.start is None and part is parts[0] else part.start
        part.end = phrase.end if part.end is None and part is parts[-1] else part.end
        part.speaker, part.conversation, part.place = part.speaker or phrase.speaker, phrase.conversation, phrase.place
        part.extra, part.new_speaker = phrase.extra, phrase.new_speaker
    return parts


def _channel(record: Record) -> str | None:
    for each in (record, *reversed(record.holders)):
        fields = {heading_key(key): str(value) for key, value in each.fields.items() if isinstance(value, str | int)}
        position = str(each.number - 1) * (each.table.key == "channels")
        if named := next(filter(None, map(fields.get, _CHANNEL_KEYS)), position):
            return named
    return None


def _spans(document: Document, talk: Table) -> Table | None:
    """A list of who spoke when, with no words."""
    tables = (t for t in document.tables if t.records[1:] and talk.path[: len(t.path)] != t.path)
    spans = (t for t in tables if t.heading("speaker") and t.heading("start") and not t.heading("text"))
    return max(spans, key=lambda table: len(table.records), default=None)


def _voice_at(spans: Sequence[Turn], said: Turn) -> str | None:
    if not spans or said.start is None:
        return None
    middle = (said.start + (said.end or said.start)) / 2
    return spans[max(bisect(spans, middle, key=lambda span: span.start or 0) - 1, 0)].speaker
