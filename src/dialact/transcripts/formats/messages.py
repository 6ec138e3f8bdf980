"""Chat messages: records of `role` and `content`, as chatbots log them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from dialact.transcripts.formats.chat_exports import NOTICE
from dialact.transcripts.formats.json_values import Placed
from dialact.transcripts.layouts.names import ASKERS, ASSISTANTS
from dialact.transcripts.source import Origin
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.tables.rows import read_records
from dialact.transcripts.transcript import Layout, Transcript

_INSTRUCTORS = {"system", "developer"}
_TOOLS = {"tool", "function", "function_call", "function_response", "observation", "ipython", NOTICE}
_TOOLS |= {"tool_calls", "tool_call_result"}
_SILENT_PARTS = {"tool_use", "tool_result", "thinking", "redacted_thinking", "reasoning"}
_MACHINERY = re.compile(r"reasoning|\w+_call(?:_output)?|mcp_\w+|item_reference|compaction")
_SPOKEN_KEYS = ("text", "transcript", "refusal")
_PAYLOAD_KEYS = {"content", "refusal", "audio", "toolcalls", "functioncall"}


def recognises(records: Sequence[Placed]) -> bool:
    first: Mapping[str, object] = next((record for _, record in records if not is_machinery(record)), {})
    keys = {heading_key(key) for key in first}
    # A tagged output has `text`, and may have kept a `role` and a `content` beside it.
    return {"role", "content"} <= keys and "text" not in keys


def is_machinery(record: Mapping[str, object]) -> bool:
    """Whether this is an item of OpenAI's Responses that is no message, such as a call of a tool."""
    return "role" not in record and _MACHINERY.fullmatch(cell_text(record.get("type"))) is not None


def read(origin: Origin, messages: Sequence[Placed]) -> Transcript:
    keyed = [{heading_key(key): value for key, value in message.items()} for _, message in messages]
    roles = [cell_text(fields.get("role")).strip().casefold() for fields in keyed]
    silent = _silent_roles(roles)
    records, wordless, skipped = [], [], []
    for (place, message), fields, role in zip(messages, keyed, roles, strict=True):
        if role in silent or is_machinery(message):
            skipped.append((place, role or message["type"]))
            continue
        if _PAYLOAD_KEYS.isdisjoint(fields):
            raise origin.error('the message has no "content". Put its words under that key', place)
        parts = pieces([fields.get(key) for key in ("content", "refusal", "audio")])
        if None in parts:
            wordless.append(place)
        if text := "\n".join(filter(None, parts)).strip():
            details = {key: value for key, value in message.items() if heading_key(key) not in _PAYLOAD_KEYS}
            if "speaker" in details and not role:
                details.pop("role", None)
            records.append((place, {**details, "text": text}))
        elif None not in parts:
            skipped.append((place, "no words"))
    origin.warn_of_skipped("message", skipped)
    origin.warn_of_places("skipped content that is not text", wordless)
    return replace(read_records(origin, records), layout=Layout.MESSAGES)


def without_instructions(origin: Origin, records: Sequence[Placed]) -> Sequence[Placed]:
    """An assistant's log holds its prompt and its tools, whichever key the words are under."""
    roles = [_role(record) for _, record in records]
    silent = set() if ASSISTANTS.isdisjoint(roles) or origin.choices.columns else _silent_roles(roles)
    placed = list(zip(records, roles, strict=True))
    origin.warn_of_skipped("message", [(place, role) for (place, _), role in placed if role in silent])
    return [record for record, role in placed if role not in silent]


def _role(record: Mapping[str, object]) -> str:
    """LangChain calls it a type."""
    kind = cell_text(record.get("kwargs.type") or record.get("type"))
    role = record.get("role") or record.get("message.role") or kind * (kind in ("human", "ai", "system", "tool"))
    return cell_text(role).strip().casefold()


def _silent_roles(roles: Sequence[str]) -> set[str]:
    """A system or a developer instructs an assistant. Where there is none, one who answers is a speaker."""
    people = set(roles) - _INSTRUCTORS - _TOOLS
    if not people or not people.isdisjoint(ASSISTANTS):
        return _TOOLS | _INSTRUCTORS
    answering = {role for before, role in pairwise(roles) if before in people}
    if people <= ASKERS:
        return _TOOLS | (_INSTRUCTORS - answering)
    return _TOOLS | {"system"}


def pieces(content: object) -> list[str | None]:
    """The words of each part, or None for a part such as an image."""
    if isinstance(content, list):
        return [piece for part in content for piece in pieces(part)]
    if not isinstance(content, dict):
        return [cell_text(content)]
    fields = {heading_key(key): value for key, value in content.items()}
    if cell_text(fields.get("type")) in _SILENT_PARTS:
        return []
    spoken = [fields[key] for key in _SPOKEN_KEYS if key in fields]
    if {"value", "annotations"} <= fields.keys():
        spoken = [fields["value"]]
    return pieces(spoken) if spoken else [None]
