"""Any program's JSON records as a table: nested keys as columns, less the events that nobody said."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from dialact.transcripts.formats import messages
from dialact.transcripts.formats.chat_exports import from_html
from dialact.transcripts.formats.json_values import Placed, at, flattened, objects
from dialact.transcripts.source import Choices, Origin
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import heading_key, positions_for
from dialact.transcripts.tables.rows import read_records
from dialact.transcripts.transcript import Transcript

# A key that tells a record's kind, and a key with its value where that kind is not speech.
_KIND = re.compile(r"(?:message|event|content)?type|event")
_NOT_SPEECH = re.compile(
    r"(?:message)?type=(?:system\w+|(?:event|threadactivity)/.*|tool|activity|notice|moment|\w+_moment)"
    r"|messagetype=system|user=agent-action|(?:is)?system=true|private=true|public=false"
)
_CHATWOOT_NOTICE = {"messagetype=2", "private=false"}
_HTML = re.compile(r"<(p|div|html)\b.*</(?:p|div|html)>\s*", re.DOTALL)
_THROUGH_LISTS = ("instances.0.start", "instances.0.end")
_ANSWERS = ("response", "answer", "completion", "reply")
_ROSTERS = ("speakers", "participants", "users", "members", "parties")
_IDS = ("speakerid", "participantid", "id")
_NAMES = ("name", "displayname", "speakername", "participantrole")


def flat(record: Mapping[str, Any], choices: Choices) -> dict[str, Any]:
    """The record with dotted keys. A name with a number in it reaches into a list."""
    paths = [path for path in (*_THROUGH_LISTS, *choices.columns.values()) if "." in path]
    return dict(flattened(record)) | {path: found for path in paths if (found := at(record, path)) is not None}


def wordiness(value: object) -> int:
    """How much prose a value holds, as a count of its spaces."""
    if isinstance(value, list | dict):
        return sum(map(wordiness, value.values() if isinstance(value, dict) else value))
    return value.count(" ") if isinstance(value, str) else 0


def read(origin: Origin, records: Sequence[Placed], document: object) -> Transcript:
    keys = list(dict.fromkeys(key for _, record in records for key in record))
    texts = [keys[i] for i in positions_for("text", keys, origin.choices)]
    if not texts:
        # The error lists only the first columns, so the likeliest lead.
        keys.sort(key=lambda key: -sum(wordiness(record.get(key)) for _, record in records[:100]))
        records = [(place, {key: record[key] for key in keys if key in record}) for place, record in records[:100]]
    elif len(records) > 1:
        records = _spoken(origin, [(place, _in_words(record, texts)) for place, record in records], texts)
    answers = [key for key in _ANSWERS if texts and key not in texts and any(wordiness(r.get(key)) for _, r in records)]
    if answers:
        origin.warn(f"what is under {answers[0]!r} was not tagged. If it is a reply, give it a record of its own")
    transcript = read_records(origin, messages.without_instructions(origin, records))
    if "speaker" not in origin.choices.columns:
        pairs = set(_roster(document))
        # Two people of one name, or two of one id, are better left as they are.
        names = dict(pairs) if len(pairs) == len(dict(pairs)) == len({name for _, name in pairs}) else {}
        for turn in transcript.turns:
            turn.speaker = names.get(turn.speaker or "", turn.speaker)
    return transcript


def _in_words(record: Mapping[str, Any], texts: Sequence[str]) -> Mapping[str, Any]:
    """The record with its text taken out of HTML or a list of parts."""
    is_html = any(value in ("html", "text/html") for key, value in record.items() if key.lower().endswith("type"))
    plain = {}
    for key in texts:
        if objects(value := record.get(key), ""):
            plain[key] = "\n".join(filter(None, messages.pieces(value)))
        elif isinstance(value, str) and (is_html or _HTML.fullmatch(value)):
            plain[key] = from_html(value)
    return {**record, **plain}


def _spoken(origin: Origin, records: Sequence[Placed], texts: Sequence[str]) -> Sequence[Placed]:
    """A row of a plain table stays even if it is empty. An event with no words does not."""
    kinds, usual = [], set(records[len(records) // 2][1]) | set(texts)
    for _, record in records:
        fields = {heading_key(key): value for key, value in record.items() if isinstance(value, str | int)}
        marks = [f"{key}={value}".casefold() for key, value in fields.items() if len(str(value)) < 50]
        kind = next(filter(_NOT_SPEECH.fullmatch, marks), "notice" * _CHATWOOT_NOTICE.issubset(marks))
        is_event = "." in texts[0] or record.keys().isdisjoint(usual)
        if not kind and not any(cell_text(record.get(key)).strip() for key in texts):
            kind = next((str(fields[key]) for key in fields if _KIND.fullmatch(key)), "no words" * is_event)
        kinds.append(kind)
    if all(kinds):
        return records
    placed = list(zip(records, kinds, strict=True))
    origin.warn_of_skipped("record", [(place, kind) for (place, _), kind in placed if kind])
    return [record for record, kind in placed if not kind]


def _roster(value: object, key: str = "") -> Iterator[tuple[str, str]]:
    """The ids and names in each list of people."""
    for inner_key, inner in value.items() if isinstance(value, dict) else ():
        yield from _roster(inner, inner_key)
    for item in objects(value, ""):
        if key.casefold() not in _ROSTERS:
            yield from _roster(item)
            continue
        fields = {heading_key(name): cell_text(field) for name, field in item.items()}
        person, name = (next(filter(None, map(fields.get, keys)), "") for keys in (_IDS, _NAMES))
        if person and name:
            yield person, name
