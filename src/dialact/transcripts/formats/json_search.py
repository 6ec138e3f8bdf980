"""Finds the list of turns in a JSON document, however deep it lies and whatever else is beside it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import itemgetter
from typing import Any

from dialact.transcripts.formats import messages
from dialact.transcripts.formats.json_records import flat, wordiness
from dialact.transcripts.formats.json_values import Placed, at, objects
from dialact.transcripts.source import Choices, Source, excerpt
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import HEADINGS, heading_key, listed, positions_for, roles_named

TALK_KEYS = ("utterances", "segments", "messages", "turns", "transcript")
_SAMPLED = 30
_ID = re.compile(r"\d|^[\w-]{20,}$")


def find_records(source: Source, values: Sequence[Placed]) -> tuple[list[Placed], set[str]]:
    """The records of all the values, and the keys that they lay under."""
    records: list[Placed] = []
    keys = set()
    items = _with_parts_joined(source, [value for _, value in values])
    are_turns = _are_turns(source, items)
    for number, ((place, _), value) in enumerate(zip(values, items, strict=True), start=1):
        if (key := _talk_key(source, place, value, are_turns)) is None:
            records.append((place, _record(source, place, value)))
        else:
            keys.add(heading_key(key))
            records += _inner_records(source, place, value, key, number if len(values) > 1 else None)
    return records, keys


def _lists(value: Mapping[str, Any]) -> dict[str, list[Any]]:
    """The lists by path. An object of records under their ids is one too, put in order of time if it can be."""
    if len(value) > 1 and all(isinstance(item, dict) and _ID.search(key) for key, item in value.items()):
        items = [{"id": key, **item} for key, item in value.items()]
        keys = list(items[0])
        time = next((keys[i] for i in positions_for("start", keys, Choices())), "")
        kinds = {type(item.get(time)) for item in items}
        return {"": sorted(items, key=itemgetter(time)) if kinds <= {int, float} else items}
    found = {key: items for key, items in value.items() if isinstance(items, list)}
    for key, inner in value.items():
        if isinstance(inner, dict):
            found |= {f"{key}.{path}".rstrip("."): items for path, items in _lists(inner).items()}
    return found


def _roles(source: Source, items: Iterable[Any]) -> set[str]:
    """A list is no name, time or text."""
    records = [flat(item, source.choices) for item in items if isinstance(item, dict)]
    keys = {key for record in records for key, value in record.items() if not isinstance(value, list)}
    return roles_named(keys, source.choices, loosely=True)


def _are_turns(source: Source, items: Sequence[Any]) -> bool:
    """Among turns, an event with no text holds no talk of its own, whatever lists it has."""
    return len(items) > 1 and "text" in _roles(source, items[:_SAMPLED])


def _with_parts_joined(source: Source, items: list[Any]) -> list[Any]:
    """Records that mostly hold a list of one bare text are messages in parts, and not conversations."""
    sample = objects(items[:_SAMPLED], "")
    if len(sample) < 3 or "text" in _roles(source, sample):
        return items
    lists = ((path, its) for item in sample for path, its in _lists(item).items() if not path.endswith(TALK_KEYS))
    lone = Counter(path for path, its in lists if len(its) == 1 and _rank(source, its) == 1)
    if not (paths := [path for path in lone if lone[path] * 2 > len(sample)]):
        return items

    def joined(item: Mapping[str, Any]) -> Mapping[str, Any]:
        parts = [flat(part, source.choices) for part in objects(item, paths[0])]
        texts = (
            list(part.values())[i] for part in parts for i in positions_for("text", list(part), source.choices)[:1]
        )
        return {**item, source.choices.columns.get("text", "text"): "\n".join(map(cell_text, texts))}

    return [joined(item) if isinstance(item, dict) else item for item in items]


def _rank(source: Source, items: Sequence[Any]) -> int:
    """How like talk a list, or one within it, is: 1 for text, 2 with times, 3 with speakers, 4 with both."""
    sample = objects(list(items[:_SAMPLED]), "")
    if "text" in (roles := _roles(source, sample)):
        return 1 + ("start" in roles) + 2 * ("speaker" in roles)
    return max((_rank(source, inner) for item in sample for inner in _lists(item).values()), default=0)


def _talk_key(source: Source, place: str, value: object, is_among_turns: bool) -> str | None:
    """The path at which an object holds a list of turns, or None if it is a turn itself."""
    if not isinstance(value, dict) or not (lists := _lists(value)):
        return None
    if messages.recognises([(place, value)]) or messages.is_machinery(value) or {"role", "parts"} <= value.keys():
        return None
    own = roles_named((key for key in value if not isinstance(value[key], list | dict)), source.choices)
    by_key = {heading_key(key): key for key in lists}
    if {"text", "speaker"} <= own or "toolcalls" in by_key:
        return None
    known = [by_key[key] for key in TALK_KEYS if key in by_key]
    ranks = {path: _rank(source, items) for path, items in lists.items() if objects(items[:1], "")}
    best = max(ranks.values(), default=0)
    has_speaker = "speaker" in _roles(source, [value])
    if has_speaker and best == ranks.get("content") == 1:
        return None  # a message in parts
    if filled := [key for key in known if lists[key] and ranks.get(key, 1) >= min(best, 1)]:
        return filled[0]
    # An interface may give the whole text beside the turns.
    if ("text" in own or is_among_turns) and (best < 3 or has_speaker):
        return None
    if not best:
        # No key is known, so the error should list those of the records that hold most of the prose.
        wordy = (path for path in ranks if wordiness(lists[path]) * 2 >= wordiness(value) + (len(lists[path]) < 2))
        return next(wordy, next(iter(known), None))
    return _plainest(source, place, {path: lists[path] for path in ranks if ranks[path] >= min(best, 3)})


def _plainest(source: Source, place: str, talks: Mapping[str, list[Any]]) -> str:
    """The same talk may be there in several forms."""
    paths = [path for path in talks if path.casefold().endswith(TALK_KEYS)] or list(talks)
    shortest, *others = sorted(paths, key=lambda path: len(talks[path]))
    if not all(set(map(repr, talks[shortest])) <= set(map(repr, talks[other])) for other in others):
        raise source.error(f"the talk could be under any of {listed(paths)}. Keep one list a file", place)
    return shortest


def _inner_records(
    source: Source, place: str, holder: Mapping[str, Any], key: str, number: int | None
) -> Iterator[Placed]:
    """The turns under `key`. A holder is a conversation, named by its id or its number, or one speaker's sentences."""
    fields = {heading_key(name): value for name, value in holder.items() if not isinstance(value, list | dict)}
    id_keys = [heading_key(source.choices.columns.get("conversation", "id")), *HEADINGS["conversation"]]
    name = next((fields[key] for key in id_keys if fields.get(key) is not None), number)
    shared = {} if name is None else {source.choices.columns.get("conversation", "conversation"): name}
    items = _with_parts_joined(source, _lists(holder)[key])
    speaker, are_turns = _speaker_of_sentences(source, holder, items), _are_turns(source, items)
    for position, item in enumerate(items, start=1):
        inner_place = f"{place}, " * (number is not None) + f"item {position} of {excerpt(key)}"
        if (inner_key := _talk_key(source, inner_place, item, are_turns)) is not None:
            records = list(_inner_records(source, inner_place, item, inner_key, position))
        else:
            records = [(inner_place, _record(source, inner_place, item))]
        for its_place, record in records:
            is_named = "conversation" in roles_named(record, source.choices) and not speaker
            yield its_place, record if is_named else {**(speaker or shared), **record}


def _speaker_of_sentences(source: Source, holder: Mapping[str, Any], items: list[Any]) -> dict[str, Any]:
    """The holder's speaker, if its items are timed and name none."""
    roles = _roles(source, [at(items, "0")])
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
