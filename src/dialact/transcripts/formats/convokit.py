"""ConvoKit's `utterances.jsonl`."""

import heapq
from collections.abc import Sequence
from dataclasses import replace

from dialact.transcripts.formats.json_values import Placed
from dialact.transcripts.source import Origin
from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.tables.rows import read_records
from dialact.transcripts.transcript import Layout, Transcript

UTTERANCE_FILES = {"utterances.jsonl", "utterances.json"}
METADATA_FILES = {"conversations.json", "corpus.json", "index.json", "speakers.json", "users.json"}


def recognises(records: Sequence[Placed]) -> bool:
    keys = {heading_key(key) for _, record in records[:1] for key in record}
    return "replyto" in keys and not keys.isdisjoint({"conversationid", "root"})


def read(origin: Origin, records: Sequence[Placed]) -> Transcript:
    # Older corpora call the conversation's id its root.
    if "root" in records[0][1]:
        columns = {"conversation": "root", **origin.choices.columns}
        origin = replace(origin, choices=replace(origin.choices, columns=columns))
    return replace(read_records(origin, _questions_first(records)), layout=Layout.MESSAGES)


def _questions_first(records: Sequence[Placed]) -> list[Placed]:
    """The file's order, except that a reply waits for what it replies to."""
    keyed = [
        {heading_key(key): cell_text(value) for key, value in record.items() if key != "text"} for _, record in records
    ]
    unplaced = {fields.get("id") for fields in keyed} - {None, ""}
    waiting: dict[str | None, list[int]] = {}
    order = []
    for position, fields in enumerate(keyed):
        if fields.get("replyto") in unplaced and fields["replyto"] != fields.get("id"):
            waiting.setdefault(fields["replyto"], []).append(position)
            continue
        ready = [position]
        while ready:
            order.append(placed := heapq.heappop(ready))
            unplaced.discard(name := keyed[placed].get("id"))
            for reply in waiting.pop(name, []):
                heapq.heappush(ready, reply)
    in_a_circle = sorted(position for replies in waiting.values() for position in replies)
    return [records[position] for position in order + in_a_circle]
