"""The HTML page: one file that needs no network."""

import base64
import hashlib
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from typing import Any, BinaryIO

from dialact.transcripts.tables.cells import cell_text
from dialact.transcripts.tables.times import clock_text

UNCERTAIN_BELOW = 0.5

# The shipped model's groups keep their colours from page to page; any others take the spare ones in turn.
_COLOURS = {
    "statement": "#4477aa",
    "question": "#ee7733",
    "answer": "#228833",
    "backchannel": "#66ccee",
    "agreement": "#99bb33",
    "disagreement": "#cc3311",
    "directive": "#aa3377",
    "offer": "#7755cc",
    "social": "#ddbb33",
    "other": "#999999",
    "untagged": "#dddddd",
}
_SHOWN_APART = {
    "conversation",
    "speaker",
    "text",
    "act",
    "act_name",
    "act_group",
    "confidence",
    "start",
    "end",
}


def write(columns: Sequence[str], rows: Iterable[Mapping[str, Any]], out: BinaryIO) -> None:
    import jinja2

    details = [column for column in columns if column not in _SHOWN_APART]
    conversations: dict[str, list[dict[str, Any]]] = {}
    for row in rows:
        conversations.setdefault(row["conversation"], []).append(_utterance(row, details))
    utterances = [utterance for talk in conversations.values() for utterance in talk]
    script = _asset("page.js")
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    parts = environment.from_string(_asset("page.html")).generate(
        conversations=conversations,
        speakers=list(dict.fromkeys(utterance["speaker"] for utterance in utterances)),
        colours=_group_colours({utterance["group"] for utterance in utterances}),
        uncertain_below=UNCERTAIN_BELOW,
        style=_asset("page.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
    out.writelines(part.encode(errors="replace") for part in parts)


def _utterance(row: Mapping[str, Any], details: Sequence[str]) -> dict[str, Any]:
    return {
        "speaker": row["speaker"] or "(not known)",
        "text": row["text"],
        "act": row["act"],
        "name": row["act_name"],
        "group": row["act_group"] or row["act_name"] or "untagged",
        "confidence": row["confidence"],
        "time": "" if row.get("start") is None else clock_text(row["start"]),
        "details": [(column, text) for column in details if (text := cell_text(row.get(column)))],
    }


def _group_colours(groups: set[str]) -> dict[str, str]:
    known = {group: colour for group, colour in _COLOURS.items() if group in groups}
    spare = [colour for colour in _COLOURS.values() if colour not in known.values()] or [_COLOURS["other"]]
    return known | {group: spare[i % len(spare)] for i, group in enumerate(sorted(groups - known.keys()))}


def _asset(name: str) -> str:
    return files("dialact.outputs").joinpath("templates", name).read_text(encoding="utf-8")
