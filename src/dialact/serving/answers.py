"""From what a caller sent to the answer. Nothing here knows of HTTP."""

from __future__ import annotations

import io
import json
from collections.abc import Mapping, Sequence
from typing import Any, cast

from dialact.dialogue.layers import FINISHED, LINK
from dialact.errors import DialactError
from dialact.findings import periods, sources, writing
from dialact.findings.analysis import Given
from dialact.findings.api import analyse
from dialact.findings.parties import Stated
from dialact.serving.shapes import SummaryRequest, TagOptions, TagRequest
from dialact.tagging.columns import LANGUAGE, is_all_english, rename_clashes
from dialact.tagging.language_names import language_code
from dialact.tagging.models import Models
from dialact.tagging.routing import Routing
from dialact.tagging.session import Tagging, check_top_k
from dialact.tagging.tagger import read_turns
from dialact.tagging.utterance import Utterance
from dialact.tagging.watch import Watch
from dialact.transcripts.formats import json_values
from dialact.transcripts.source import Choices, Origin, Source
from dialact.transcripts.tables.headings import Positions, find_columns
from dialact.transcripts.tables.rows import as_rows, read_rows
from dialact.transcripts.transcript import Transcript

Answer = dict[str, Any]

_CHOICES = Choices(column_option="the key {role!r}")
_READ = ("conversation", "speaker", "text")
_GIVEN = ("act", "act_name", "act_group", "confidence", "index", "responds_to", "finished")


class _Spelling(Choices):
    """A request can state its language, and only the server its model."""

    def option(self, name: str, value: str) -> str:
        return f"`dialact serve --model {value}`" if name == "model" else f'"{name}": "{value}"'


def _for_language(models: Models, language: str | None) -> Models:
    choices = _Spelling(language=language_code(language))
    return (
        Models.open(None, choices, lambda _: models.default)
        if models.routes
        else Models(models.default, False, choices)
    )


def parse(name: str, data: bytes) -> object:
    values = json_values.parse(Source(name, _CHOICES, lambda _: None, data))
    if len(values) != 1:
        raise DialactError(f"The {name} holds {len(values):,} JSON values. Send one object.")
    return values[0][1]


def tag(models: Models, request: TagRequest) -> Answer:
    models = _for_language(models, request.language)
    check_top_k(models.default, request.top_k)
    warnings: list[str] = []
    transcript = _with_sent(read_turns(request.turns, Origin("turns", _CHOICES, warnings.append)), request.turns)
    transcript = models.identified(transcript)
    models.check(transcript.turns, warnings.append)
    utterances = list(Routing(models, request.top_k).tag([transcript], request.segment))
    return {"utterances": _objects(models, request, utterances), "warnings": warnings}


def summary(models: Models, request: SummaryRequest) -> Answer:
    if not request.turns:
        raise DialactError("There is nothing to summarise. Give at least one turn.")
    warnings: list[str] = []
    transcript = read_turns(request.turns, Origin("turns", _CHOICES, warnings.append))
    by = [request.by] if isinstance(request.by, str) else request.by
    models = _for_language(models, request.language)
    source = sources.Source([transcript], models, {}, request.retag, request.segment, warnings.append)
    warnings += filter(None, [source.refusal])
    given = Given(Stated(request.role, request.roles), periods.time_zone(request.time_zone))
    parts, written = analyse(source, by=by, groups=request.groups, period=request.period, given=given), io.BytesIO()
    writing.write(parts, writing.Format.JSON, None, written)
    return json.loads(written.getvalue()) | {"warnings": warnings}


class Call:
    """One live conversation."""

    def __init__(self, models: Models, options: TagOptions) -> None:
        models = _for_language(models, options.language)
        check_top_k(models.default, options.top_k)
        self._models, self._options, self._tagging = models, options, Tagging(models.default, options.top_k)
        self._warnings: list[str] = []
        self._origin = Origin("message", _CHOICES, self._warnings.append)
        self._watch = Watch(self._origin, models)
        # The name of the conversation, once a turn has been kept.
        self._names: list[str | None] = []
        # The last message's keys, each with whether it had a value, and what they were taken for.
        self._keys: list[tuple[str, bool]] = []
        self._columns: Positions = {}

    def answer(self, message: bytes) -> Answer:
        sent = parse("message", message)
        if not isinstance(sent, dict):
            raise self._origin.error('it is not an object. Send a turn, such as {"speaker": "A", "text": "Hello."}')
        if not isinstance(is_partial := sent.get("partial"), bool | None):
            raise self._origin.error('"partial" is neither true nor false. Send one of them, without quotes')
        self._warnings.clear()
        transcript = _with_sent(self._read(sent), [sent])
        [turn] = transcript.turns
        turn.language = self._models.choices.language
        if self._names:
            if turn.conversation not in (None, *self._names):
                raise self._origin.error("it names another conversation than the first did. Open a socket for each")
            [turn.conversation] = self._names
        if is_partial:
            # The final result will bring the same warnings, and a partial one is often empty.
            self._warnings.clear()
            tagging = self._tagging.fork(self._names)
        else:
            tagging, self._names = self._tagging, [turn.conversation]
            self._watch.see(transcript.turns)
        utterances = _objects(self._models, self._options, list(tagging.tag(transcript, self._options.segment)))
        return {"utterances": utterances, "warnings": list(self._warnings)}

    def _read(self, sent: Mapping[str, object]) -> Transcript:
        """As in a table, the same keys are not judged again for every row, unless the text must be looked for."""
        header, rows = as_rows(self._origin, [("", sent)])
        keys = [(key, bool(rows[0].text(column))) for column, key in enumerate(header)]
        if keys != self._keys or "text" not in sent:
            self._keys, self._columns = keys, find_columns(self._origin, header, rows)
        return read_rows(self._origin, header, rows, self._columns)


class _Extra(dict[str, object]):
    """A turn's other cells, which go with it through joining and splitting, and beside them its keys as sent."""

    sent: Mapping[str, object]


def _with_sent(transcript: Transcript, turns: Sequence[object]) -> Transcript:
    for turn, sent in zip(transcript.turns, turns, strict=True):
        turn.extra = _Extra(turn.extra)
        turn.extra.sent = sent if isinstance(sent, dict) else {}
    return transcript


def _objects(models: Models, options: TagOptions, utterances: list[Utterance]) -> list[Answer]:
    is_english = is_all_english(utterances)
    heads = [name for name in models.default.manifest.heads if name not in (LINK, FINISHED)]

    def one(utterance: Utterance) -> Answer:
        given = {name: getattr(utterance, name) for name in (_GIVEN if is_english else (LANGUAGE, *_GIVEN))}
        given |= {name: utterance.heads.get(name) for name in heads}
        if options.top_k > 1:
            given["runners_up"] = [{"act": act, "confidence": share} for act, share in utterance.runners_up]
        times = {name: time for name in ("start", "end") if (time := getattr(utterance, name)) is not None}
        own = {name: getattr(utterance, name) for name in _READ} | given
        sent = cast(_Extra, utterance.extra).sent
        theirs = {new: sent[old] for old, new in rename_clashes(sent, given).items() if old not in _READ}
        # A part of a turn has times of its own.
        return own | times | theirs | (times if options.segment else {})

    return list(map(one, utterances))
