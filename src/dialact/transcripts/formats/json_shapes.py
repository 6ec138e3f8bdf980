"""Finds the talk in JSON by its shape: the list whose strings read as speech, beside voices that take turns."""

import ast
import json
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from dialact.transcripts.dates import is_date
from dialact.transcripts.formats import json_values, messages, recognisers
from dialact.transcripts.formats.json_tables import BARE, Document, Record, Table
from dialact.transcripts.order import oldest_first
from dialact.transcripts.prose import letters, word_count, words_in
from dialact.transcripts.source import Origin, Source, excerpt
from dialact.transcripts.tables.cells import cell_text, without_fraction
from dialact.transcripts.tables.headings import HEADINGS, find_columns, heading_key, listed
from dialact.transcripts.tables.rows import as_rows, read_rows, unpaired
from dialact.transcripts.transcript import Layout, Transcript, Turn

_TALK_KEY = re.compile(r"|.*(?:utterance|segment|message|turn|transcript|dialog|conversation|chat|line|histor|log).*")
_REPLIES_KEY = re.compile(r"replies|children|comments|answers")
_ROSTER_KEY = re.compile(r"speakers?|participants|users|members|parties|people|attendees")
_ID_KEY = re.compile(r"(?:speaker|participant|user)?(?:id|label)|speaker|spkid")
_CONVOKIT = {"id", "replyto", "text"}
_NAME_KEYS = ("name", "displayname", "speakername", "realname", "participantrole")


def read(source: Source) -> Transcript:
    return read_values(source, json_values.parse(source))


def read_values(origin: Origin, values: Sequence[json_values.Placed]) -> Transcript:
    document = Document(origin, values)
    if (table := _find_talk(origin, document)) is None:
        return Transcript([], Layout.ROWS)
    reader = recognisers.read if recognisers.recognises(document, table) else _read_messages
    transcript, records = reader(origin, document, table)
    _name_conversations(transcript, records, table)
    names = {} if "speaker" in origin.choices.columns else _roster(document)
    for turn in transcript.turns:
        turn.speaker = names.get(turn.speaker or "", turn.speaker)
    transcript.format = f"{table.program or transcript.format} in JSON" + f", under {_name(table)!r}" * any(table.path)
    if transcript.layout is Layout.FRAGMENTS:
        return recognisers.in_order(transcript)
    return transcript if table.columns.has_acts else oldest_first(origin, transcript)


def within_cells(origin: Origin, rows: Sequence[Turn]) -> Transcript | None:
    """The talk in cells that each hold a list of messages, as JSON or as Python prints one."""
    values: list[json_values.Placed] = []
    for row in (row for row in rows if row.text):
        if not re.match(r"\[\s*[{\]]", row.text):
            return None
        for parse in (json.loads, ast.literal_eval):
            with suppress(SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
                values.append((row.place, {"id": row.conversation, "turns": parse(row.text)}))
                break
        else:
            raise origin.error(f"the list {excerpt(row.text)} is broken or cut off. Export it again", row.place)
    return read_values(replace(origin, choices=replace(origin.choices, columns={})), values) if values else None


def _find_talk(origin: Origin, document: Document) -> Table | None:
    merits = {table: _merit(document, table) for table in document.tables}
    if not any(merits.values()):
        if all(messages.kind_of(r.fields) or not any(r.fields.values()) for r in document.records):
            return None
        # The error lists the keys of the records that hold most of the prose.
        wordiest = max(merits, key=lambda table: sum(column.prose for column in table.columns.all))
        find_columns(origin, wordiest.header, wordiest.rows())
        return wordiest
    best = max(merits, key=merits.__getitem__)
    apart = [t for t in merits if merits[t] >= merits[best] / 4 and not (_are_related(t, best) or _repeats(t, best))]
    if rivals := [_name(t) for t in apart if merits[t] >= 0.8 * merits[best] or t.header == best.header]:
        raise origin.error(f"the talk could be under any of {listed([_name(best), *rivals])}. Keep one list a file")
    origin.warn_of_skipped("list", [("", _name(table)) for table in apart])
    return best


def _merit(document: Document, table: Table) -> float:
    """How much a table says, multiplied for each sign that it is talk. The same talk may be there in several forms."""
    columns, text = table.columns, table.heading("text")
    if not (text or columns.pair):
        return 0
    has_speakers = bool(columns.pair or table.heading("speaker")) or recognisers.has_speakers_apart(document, table)
    is_timed = bool(table.heading("start") or recognisers.words_of(document, table))
    is_named, is_talk = "text" not in columns.by_shape and text != BARE, bool(_TALK_KEY.fullmatch(table.key))
    # An attachment or an annotation is no turn, however much it says.
    outer = [holder.table for holder in table.records[0].holders if holder.table.records[1:] and not table.holds_words]
    is_within_a_turn = any(t.heading("speaker") and t.heading("text") and t.columns.found["text"].prose for t in outer)
    signs = {10: has_speakers, 3: is_named, 2: is_timed, 1.5: is_talk, 0.3: table.holds_words, 0.02: is_within_a_turn}
    # Length counts for less than the number of turns, or a prompt or a summary would outweigh the talk.
    sizes = [min(word_count(cell), 60) for column in columns.pair or [columns.found["text"]] for cell in column.cells]
    size = (1 + sum(sizes)) * len(table.records) / len(sizes) * (1 if table.records[1:] else 0.2)
    # With no voices, records that are filed by call are notes, and a second column of prose may be the other side.
    is_plain = is_timed and not table.heading("conversation") and sum(c.prose > 0 for c in columns.all) < 2
    is_vouched_for = is_named or has_speakers or (is_talk and text == BARE) or is_plain or columns.is_talk
    return is_vouched_for * size * math.prod(factor for factor, is_seen in signs.items() if is_seen)


def _name(table: Table) -> str:
    return ".".join(filter(None, table.path))


def _are_related(one: Table, other: Table) -> bool:
    return one.path[: len(other.path)] == other.path[: len(one.path)]


def _repeats(one: Table, other: Table) -> bool:
    texts = (table.columns.found["text"].filled if table.heading("text") else [] for table in (one, other))
    few, many = sorted(({letters(word) for text in its for word in words_in(text)} for its in texts), key=len)
    return len(few & many) * 2 >= len(few)


def _read_messages(origin: Origin, document: Document, table: Table) -> tuple[Transcript, list[Record]]:
    records, columns, text = list(_with_replies(document.records, table)), table.columns, table.heading("text")
    keys = {heading_key(key.rpartition(".")[2]) for key in table.header}
    has_roles = any(keys >= pair for pair in ({"role", "content"}, {"role", "parts"}, {"from", "value"}))
    is_chat = bool(table.program) or (has_roles and "text" not in table.header)
    if text and not (columns.pair or columns.has_acts) and (is_chat or records[1:]):
        fields = [(record.place, record.fields) for record in records]
        spoken = messages.spoken(origin, fields, text, table.heading("speaker"), is_chat, bool(table.path))
        records = [record for record, is_spoken in zip(records, spoken, strict=True) if is_spoken]
    if not records:
        return Transcript([], Layout.MESSAGES), []
    if is_corpus := _CONVOKIT.issubset(map(heading_key, table.header)):
        records = _questions_first(records)
    for record in records if not table.heading("speaker") else ():
        record.fields |= {"speaker": voice} if (voice := recognisers.voice_above(record)) else {}
    unused = table.derived - {column.heading for column in columns.found.values()}
    kept = ((r.place, {key: value for key, value in r.fields.items() if key not in unused}) for r in records)
    header, rows = unpaired(origin, *as_rows(origin, kept))
    # Of several keys that could hold the words, the one that was chosen is the text.
    stated = {"text": text} if text in header and not columns.pair else {}
    # ConvoKit's older corpora call the conversation's id its root.
    stated |= {"conversation": "root"} if is_corpus and "root" in header else {}
    chosen = replace(origin, choices=replace(origin.choices, columns={**stated, **origin.choices.columns}))
    transcript = read_rows(origin, header, rows, find_columns(chosen, header, rows, nested=bool(table.path)))
    is_dated = bool(table.path) and not columns.has_acts and is_date(transcript.turns[0].start or 0)
    layout = Layout.MESSAGES if is_chat or is_corpus or is_dated or columns.pair else Layout.ROWS
    by_place = {record.place: record for record in records}
    records = [by_place[row.place] for row in rows] if columns.pair else records
    return replace(transcript, layout=layout, format="messages"), records


def _questions_first(records: Sequence[Record]) -> list[Record]:
    """The file's order, except that a reply waits for what it replies to."""
    keyed = [{heading_key(key): cell_text(value) for key, value in record.fields.items()} for record in records]
    positions = {fields["id"]: i for i, fields in enumerate(keyed) if fields.get("id")}
    order = TopologicalSorter({i: {positions.get(its.get("replyto", ""), i)} - {i} for i, its in enumerate(keyed)})
    places: dict[int, tuple[int, int]] = {}
    with suppress(CycleError):
        for i in order.static_order():
            latest, depth = places.get(positions.get(keyed[i].get("replyto", ""), i), (i, -1))
            places[i] = (latest, depth + 1) if latest >= i else (i, 0)
    return [records[i] for i in sorted(range(len(records)), key=lambda i: places.get(i, (i, 0)))]


def _with_replies(records: Iterable[Record], table: Table) -> Iterator[Record]:
    """The table's records in the file's order, with a post that they reply to, and the replies that they hold."""
    keys = {table.heading("text"), table.heading("speaker")}
    for record in records:
        short, long = sorted((record.table.path, table.path), key=len)
        if short == long or (all(map(_REPLIES_KEY.search, long[len(short) :])) and keys <= record.fields.keys()):
            yield record
        for inner in (inner for inner in record.lists if inner and _are_related(inner[0].table, table)):
            yield from _with_replies(inner, table)


def _name_conversations(transcript: Transcript, records: Sequence[Record], table: Table) -> None:
    """Each object that holds a list of turns is a conversation, unless it is a voice or a stretch of one recording."""
    turns, holders = transcript.turns, {holder for record in records for holder in record.holders}
    levels, dividing = Counter(holder.table for holder in holders), set()
    for level in (level for level in levels if levels[level] > 1 and not recognisers.holds_voices(level, table)):
        depth = len(level.path)
        placed = [(r.holders[depth], t) for r, t in zip(records, turns, strict=True) if r.holders[depth:]]
        breaks = [(a.start, b.start) for (one, a), (other, b) in pairwise(placed) if one is not other]
        runs_on = all(a is not None and b is not None and a <= b and not is_date(a) for a, b in breaks)
        # Nobody answers within a bare list that only gathers one voice's messages.
        voices = {(holder, turn.speaker or id(turn)) for holder, turn in placed}
        runs_on |= "turns" in level.header[:1] and len(voices) == len(dict(placed)) and len({v for _, v in voices}) > 1
        if not runs_on or _own_name(level.records[0], HEADINGS["conversation"]):
            dividing.add(level)
    stated = table.origin.choices.columns.get("conversation")
    keys = [heading_key(stated)] if stated else [*HEADINGS["conversation"], "id", "uuid"]
    names = {holder: _own_name(holder, keys) for level in levels for holder in level.records}
    for turn, record in zip(turns, records, strict=True):
        parts = [names[each] or str(each.number) for each in (*record.holders, record) if each.table in dividing]
        whole = next((names[each] for each in record.holders if names[each] and levels[each.table] == 1), None)
        turn.conversation = turn.conversation or ":".join(parts) or whole


def _own_name(record: Record, keys: Sequence[str]) -> str:
    fields = {heading_key(re.sub(r"^\w+\.(?!id$)", "", key)): value for key, value in record.fields.items()}
    names = (cell_text(without_fraction(fields[key])) for key in keys if isinstance(fields.get(key), str | int))
    return next((name for name in names if 0 < len(name) < 100 and "\n" not in name), "")


def _roster(document: Document) -> dict[str, str]:
    """The names in lists of people, by their ids. Two people of one name, or two of one id, are left as they are."""
    pairs = set()
    for record in (r for table in document.tables if _ROSTER_KEY.fullmatch(table.key) for r in table.records):
        fields = {heading_key(key): cell_text(value) for key, value in record.fields.items()}
        person = next((value for key, value in fields.items() if _ID_KEY.fullmatch(key)), "")
        if person and (name := next(filter(None, map(fields.get, _NAME_KEYS)), "")):
            pairs.add((person, name))
    return dict(pairs) if len(pairs) == len(dict(pairs)) == len({name for _, name in pairs}) else {}
