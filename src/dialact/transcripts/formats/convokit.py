"""ConvoKit's `utterances.jsonl`."""

from collections.abc import Sequence
from dataclasses import replace

from dialact.transcripts.formats.json_values import Placed
from dialact.transcripts.source import Source
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.tables.rows import read_records
from dialact.transcripts.transcript import Layout, Transcript

UTTERANCE_FILES = {"utterances.jsonl", "utterances.json"}
METADATA_FILES = {"conversations.json", "corpus.json", "index.json", "speakers.json", "users.json"}


def recognises(records: Sequence[Placed]) -> bool:
    keys = {heading_key(key) for _, record in records[:1] for key in record}
    return "replyto" in keys and not keys.isdisjoint({"conversationid", "root"})


def read(source: Source, records: Sequence[Placed]) -> Transcript:
    # Older corpora call the conversation's id its root.
    if "root" in records[0][1]:
        columns = {"conversation": "root", **source.choices.columns}
        source = replace(source, choices=replace(source.choices, columns=columns))
    return replace(read_records(source, records), layout=Layout.MESSAGES)
