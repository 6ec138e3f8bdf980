"""The segments of Whisper's and WhisperX's JSON."""

from collections.abc import Sequence
from dataclasses import replace

from dialact.transcripts.formats.json_values import Placed
from dialact.transcripts.source import Source
from dialact.transcripts.tables.headings import roles_named
from dialact.transcripts.tables.rows import read_records
from dialact.transcripts.transcript import Layout, Transcript


def read(source: Source, segments: Sequence[Placed]) -> Transcript:
    """Leaves out the recogniser's workings: tokens, scores, and words, which repeat the text."""
    keys = {key for _, segment in segments for key in segment}
    wanted = {key for key in keys if roles_named([key], source.choices)}
    records = [(place, {key: segment[key] for key in segment if key in wanted}) for place, segment in segments]
    return replace(read_records(source, records), layout=Layout.FRAGMENTS)
