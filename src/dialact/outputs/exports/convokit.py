"""A ConvoKit corpus: the five files of its folder, with each act in its utterance's metadata."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from dialact.outputs.exports.timeline import Row, numbered
from dialact.transcripts.tables.cells import cell_text

FILES = ("utterances.jsonl", "speakers.json", "conversations.json", "corpus.json", "index.json")
UNKNOWN_SPEAKER = "unknown"

_REPLY_COLUMNS = ("reply_to", "reply-to")


def files(columns: Sequence[str], rows: Iterable[Row]) -> dict[str, bytes]:
    """In ASCII, because ConvoKit reads them in the system's encoding."""
    utterances = json.loads(json.dumps(list(_utterances(columns, rows)), default=str), parse_constant=lambda _: None)
    types: dict[str, dict[str, None]] = defaultdict(dict)
    for utterance in utterances:
        for key, value in utterance["meta"].items():
            types[key] |= {} if value is None else {str(type(value)): None}
    speakers: dict[str, Any]
    conversations: dict[str, Any]
    speakers, conversations = (
        {utterance[key]: {"meta": {}, "vectors": []} for utterance in utterances}
        for key in ("speaker", "conversation_id")
    )
    index = {
        "utterances-index": {key: list(seen) for key, seen in types.items()},
        **{f"{part}-index": {} for part in ("speakers", "conversations", "overall")},
        "version": 1,
        "vectors": [],
    }
    contents: list[list[object]] = [utterances, [speakers], [conversations], [{}], [index]]
    return {
        name: "".join(f"{json.dumps(value)}\n" for value in values).encode()
        for name, values in zip(FILES, contents, strict=True)
    }


def _utterances(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[dict[str, Any]]:
    """Each replies to the one before it, unless it came from a corpus, whose ids and replies it keeps."""
    replies = [column for column in _REPLY_COLUMNS if column in columns and "id" in columns]
    fields = {"conversation", "speaker", "text", *(["id", "timestamp", *replies] if replies else [])}
    keys = {column: column for column in columns if column not in fields}
    keys |= {column: key for column in keys if (key := column.removeprefix("meta.")) not in columns}
    taken: set[str] = set()
    talks: dict[str, list[str]] = defaultdict(list)
    ids: dict[tuple[str, str], str] = {}
    for row in rows:
        conversation, given = row["conversation"], cell_text(row.get("id")) if replies else ""
        talk = talks[conversation]
        reply_to = talk[-1] if talk else None
        talk.append(numbered(given or (f"{conversation}-{len(talk)}" if talk else conversation), taken))
        # The later parts of a message that was split follow its first.
        if given and ids.setdefault((conversation, given), talk[-1]) == talk[-1]:
            parent = "".join(cell_text(row.get(column)) for column in replies)
            reply_to = ids.get((conversation, parent), parent or None)
        yield {
            "id": talk[-1],
            "conversation_id": conversation,
            "text": row["text"],
            "speaker": row["speaker"] or UNKNOWN_SPEAKER,
            "reply_to": reply_to,
            "timestamp": row.get("start"),
            "meta": {key: row.get(column) for column, key in keys.items()},
            "vectors": [],
        }
