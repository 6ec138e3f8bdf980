"""Tells which kind of transcript some JSON is."""

from collections.abc import Sequence

from dialact.transcripts.formats import chat_exports, convokit, json_records, json_values, messages, recognisers
from dialact.transcripts.formats.json_search import find_records
from dialact.transcripts.formats.json_values import Placed
from dialact.transcripts.order import oldest_first
from dialact.transcripts.source import Source
from dialact.transcripts.transcript import Transcript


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
    records, talk_keys = find_records(source, values)

    # With a column named, an export is the table that the user takes it for.
    chat = records if source.choices.columns else chat_exports.as_messages(records)
    if "text" not in source.choices.columns and messages.recognises(chat):
        return oldest_first(source, messages.read(source, chat))
    if "segments" in talk_keys:
        return recognisers.read(source, records)
    flat = [(place, json_records.flat(record, source.choices)) for place, record in records if record]
    if convokit.recognises(flat):
        return convokit.read(source, flat)
    return oldest_first(source, json_records.read(source, flat, whole))
