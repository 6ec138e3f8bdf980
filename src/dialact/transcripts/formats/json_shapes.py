"""Tells which kind of transcript some JSON is, and reads the plainest kind: a list of records."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from dialact.transcripts.formats import chat_exports, convokit, json_values, messages, recognisers
from dialact.transcripts.formats.json_values import Placed
from dialact.transcripts.source import Source, excerpt
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import HEADINGS, heading_key, listed, roles_named
from dialact.transcripts.tables.rows import read_records
from dialact.transcripts.tables.times import is_date
from dialact.transcripts.transcript import Transcript

_TALK_KEYS = ("utterances", "segments", "messages", "turns")


def read(source: Source) -> Transcript:
    return read_values(source, json_values.parse(source))


def read_values(source: Source, values: Sequence[Placed]) -> Transcript:
    whole = values[0][1] if len(values) == 1 else [value for _, value in values]
    if "text" not in source.choices.columns and (result := recognisers.as_segments(whole)) is not whole:
        values = [(values[0][0], result)]
    if len(values) == 1 and isinstance(values[0][1], list):
        values = [(f"record {number}", value) for number, value in enumerate(values[0][1], start=1)]
    if "text" not in source.choices.columns:
        values = [(place, chat_exports.as_conversation(recognisers.as_segments(value))) for place, value in values]
    values = [(place, _unwrapped(source, value)) for place, value in values]
    talk_keys = [_talk_key(source, place, value) for place, value in values]
    records = []
    for number, ((place, value), key) in enumerate(zip(values, talk_keys, strict=True), start=1):
        if key is None:
            records.append((place, _record(source, place, value)))
        else:
            records += _inner_records(source, place, value, key, number if len(values) > 1 else None)

    # With a column named, an export is the table that the user takes it for.
    chat = records if source.choices.columns else chat_exports.as_messages(records)
    if "text" not in source.choices.columns and messages.recognises(chat):
        return _oldest_first(source, messages.read(source, chat))
    if any(key and heading_key(key) == "segments" for key in talk_keys):
        return recognisers.read(source, records)
    flat = [(place, dict(_flattened(record))) for place, record in records if record]
    if convokit.recognises(flat):
        return convokit.read(source, flat)
    return _oldest_first(source, read_records(source, messages.without_instructions(source, flat)))


def _oldest_first(source: Source, transcript: Transcript) -> Transcript:
    """Most interfaces list the newest message first. Reversing, unlike sorting, keeps those of one second in order."""
    talks = [list(turns) for _, turns in groupby(transcript.turns, key=lambda turn: turn.conversation)]
    places = []
    for turns in talks:
        dates = [turn.start for turn in turns if turn.start and is_date(turn.start)]
        if sum((later < date) - (later > date) for date, later in pairwise(dates)) > 0 and dates[0] > dates[-1]:
            places.append(turns[0].place)
            turns.reverse()
    source.warn_of_places("the newest message is first, so the order was reversed", places)
    return replace(transcript, turns=[turn for turns in talks for turn in turns])


def _unwrapped(source: Source, value: object) -> Any:
    """An interface wraps its answer in objects, such as `data` and `transcript`, or gives the whole text beside it."""
    if not isinstance(value, dict) or "text" in source.choices.columns:
        return value
    talks = {
        path: items
        for path, items in _flattened(value)
        if isinstance(items, list)
        and isinstance(json_values.at(items, "0"), dict)
        and {"speaker", "text"} <= roles_named(items[0], source.choices)
    }
    # The same talk may be there in several forms.
    talks = {path: items for path, items in talks.items() if path.endswith(_TALK_KEYS)} or talks
    if len(talks) > 1:
        plainest = min(talks, key=lambda path: len(talks[path]))
        if all(set(map(repr, talks[plainest])) <= set(map(repr, items)) for items in talks.values()):
            talks = {plainest: talks[plainest]}
    if len(talks) != 1 or "speaker" in roles_named(value, source.choices) or not value.keys().isdisjoint(_TALK_KEYS):
        return value
    fields = {key: item for key, item in value.items() if not isinstance(item, list)}
    return {key: fields[key] for key in fields if not roles_named([key], source.choices) - {"conversation"}} | talks


def _talk_key(source: Source, place: str, value: object) -> str | None:
    """The key under which an object holds a list of turns, or None if it is a turn itself."""
    if not isinstance(value, dict):
        return None
    lists = {key: items for key, items in value.items() if isinstance(items, list)}
    if not lists or messages.recognises([(place, value)]):
        return None
    roles = roles_named(value.keys() - lists.keys(), source.choices)
    by_key = {heading_key(key): key for key in lists}
    if not {"text", "speaker"} <= roles and (known := [by_key[key] for key in _TALK_KEYS if key in by_key]):
        return next((key for key in known if lists[key]), None if value.get("text") else known[0])
    if "text" in roles or "toolcalls" in by_key or messages.is_machinery(value) or {"role", "parts"} <= value.keys():
        return None
    tables = [key for key, items in lists.items() if items and isinstance(items[0], dict)]
    spoken = [key for key in tables if "text" in roles_named(lists[key][0], source.choices)] or tables
    if len(spoken) > 1:
        raise source.error(f"the talk could be under any of {listed(spoken)}. Keep one list a file", place)
    return spoken[0] if spoken else None


def _inner_records(
    source: Source, place: str, holder: Mapping[str, Any], key: str, number: int | None
) -> Iterator[Placed]:
    """The turns under `key`. A holder is a conversation, named by its id or its number, or one speaker's sentences."""
    fields = {heading_key(name): value for name, value in holder.items() if not isinstance(value, list | dict)}
    id_keys = [heading_key(source.choices.columns.get("conversation", "id")), *HEADINGS["conversation"]]
    name = next((fields[key] for key in id_keys if fields.get(key) is not None), number)
    shared = {} if name is None else {source.choices.columns.get("conversation", "conversation"): name}
    speaker = _speaker_of_sentences(source, holder, key)
    for position, item in enumerate(holder[key], start=1):
        inner_place = f"{place}, " * (number is not None) + f"item {position} of {excerpt(key)}"
        if inner_key := _talk_key(source, inner_place, item):
            records = list(_inner_records(source, inner_place, item, inner_key, position))
        else:
            records = [(inner_place, _record(source, inner_place, item))]
        for its_place, record in records:
            is_named = "conversation" in roles_named(record, source.choices) and not speaker
            yield its_place, record if is_named else {**(speaker or shared), **record}


def _speaker_of_sentences(source: Source, holder: Mapping[str, Any], key: str) -> dict[str, Any]:
    """The holder's speaker, if its items are timed and name none."""
    roles = roles_named(next(iter(json_values.objects(holder[key], "")), {}), source.choices)
    if "speaker" in roles or "start" not in roles:
        return {}
    return {field: value for field, value in holder.items() if "speaker" in heading_key(field)}


def _record(source: Source, place: str, value: object) -> Mapping[str, Any]:
    if isinstance(value, str):
        return {"text": value}
    if not isinstance(value, dict):
        raise source.error(
            f'{excerpt(cell_text(value))} is not a record. Write it as {{"speaker": "A", "text": "Hello."}}',
            place,
        )
    return value


def _flattened(record: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in record.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
