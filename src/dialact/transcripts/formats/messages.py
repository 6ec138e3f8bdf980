"""Chat messages: records of `role` and `content`, as chatbots log them."""

from collections.abc import Sequence
from dataclasses import replace

from dialact.transcripts.formats.json_values import Placed
from dialact.transcripts.source import Source
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.tables.rows import read_records
from dialact.transcripts.transcript import Layout, Transcript

_SILENT_ROLES = {"system", "developer", "tool", "function"}
_SILENT_PARTS = {"tool_use", "tool_result", "thinking", "redacted_thinking", "reasoning"}
_SPOKEN_KEYS = ("text", "transcript", "refusal")
_PAYLOAD_KEYS = {"content", "refusal", "audio", "toolcalls", "functioncall"}


def recognises(records: Sequence[Placed]) -> bool:
    # A tagged output has `text`, and may have kept a `role` and a `content` beside it.
    keys = {heading_key(key) for _, record in records[:1] for key in record}
    return {"role", "content"} <= keys and "text" not in keys


def read(source: Source, messages: Sequence[Placed]) -> Transcript:
    records, wordless = [], []
    for place, message in messages:
        fields = {heading_key(key): value for key, value in message.items()}
        if cell_text(fields.get("role")).strip().casefold() in _SILENT_ROLES:
            continue
        if _PAYLOAD_KEYS.isdisjoint(fields):
            raise source.error('the message has no "content". Put its words under that key', place)
        pieces = _pieces([fields.get(key) for key in ("content", "refusal", "audio")])
        if None in pieces:
            wordless.append(place)
        if text := "\n".join(filter(None, pieces)).strip():
            details = {key: value for key, value in message.items() if heading_key(key) not in _PAYLOAD_KEYS}
            records.append((place, {**details, "text": text}))
    source.warn_of_places("skipped content that is not text", wordless)
    return replace(read_records(source, records), layout=Layout.MESSAGES)


def _pieces(content: object) -> list[str | None]:
    """The words of each part, or None for a part such as an image."""
    if isinstance(content, list):
        return [piece for part in content for piece in _pieces(part)]
    if not isinstance(content, dict):
        return [cell_text(content)]
    fields = {heading_key(key): value for key, value in content.items()}
    if cell_text(fields.get("type")) in _SILENT_PARTS:
        return []
    spoken = [fields[key] for key in _SPOKEN_KEYS if key in fields]
    return _pieces(spoken) if spoken else [None]
