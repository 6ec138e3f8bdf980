"""The public API."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

from dialact.bundle import Bundle
from dialact.bundle.named import MODELS, name_of
from dialact.dialogue import Act
from dialact.errors import DialactError
from dialact.tagging.columns import LANGUAGE, ActColumns, is_all_english, rename_clashes
from dialact.tagging.language_names import language_code
from dialact.tagging.live import LiveConversation
from dialact.tagging.models import Models
from dialact.tagging.routing import Routing
from dialact.tagging.session import Tagging, check_heads, check_top_k
from dialact.tagging.utterance import Utterance
from dialact.transcripts.faults import check_turns
from dialact.transcripts.source import Choices, Origin
from dialact.transcripts.tables.cells import Row, is_missing
from dialact.transcripts.tables.headings import find_columns, listed
from dialact.transcripts.tables.rows import read_records, read_rows
from dialact.transcripts.transcript import Transcript

Table = TypeVar("Table")
TurnLike = str | tuple[object, str] | Mapping[str, object]
Talk = Iterable[TurnLike] | Iterable[Transcript] | Transcript


class Tagger:
    """Gives each utterance a dialogue act, from its words and the utterances before it.

    `model` is "general", "multilingual", "switchboard" or a saved model's folder. Without it or DIALACT_MODEL, each
    conversation goes to the model for its language. `language` states that, by its code or its name.
    `top_k` above 1 adds runners-up to every result. `links` and `finished` add their columns to a DataFrame.
    """

    def __init__(
        self,
        model: str | os.PathLike[str] | None = None,
        *,
        language: str | None = None,
        top_k: int = 1,
        links: bool = False,
        finished: bool = False,
    ) -> None:
        if not isinstance(model, str | os.PathLike | None):
            raise DialactError(f"The model is a {type(model).__name__}. Give its name or its folder.")
        models = open_models(model, language)
        self._bundle, self._routes, self._choices = models.default, models.routes, models.choices
        self._folder = self._bundle.folder.resolve()
        self._columns = ActColumns(top_k, links, finished)
        check_top_k(self._bundle, top_k)
        check_heads(self._bundle, lambda message: warnings.warn(message, stacklevel=4), links=links, finished=finished)

    def __getstate__(self) -> dict[str, Any]:
        """A pickle names the model and holds none of it, so it is small enough to go with every task."""
        bundle = self._bundle
        model = name_of(bundle.folder) or self._folder
        return vars(self) | {"_bundle": (model, bundle.manifest.model_dump_json())}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _bundle=_reopened(*state["_bundle"]))

    @property
    def bundle(self) -> Bundle:
        """For dialact's other modules. It is not public."""
        return self._bundle

    @property
    def models(self) -> Models:
        """For dialact's other modules. It is not public."""
        return Models(self._bundle, self._routes, self._choices)

    @property
    def acts(self) -> tuple[Act, ...]:
        """Every act that the model can give."""
        return self._bundle.labels.acts

    def tag(self, turns: Talk, *, segment: bool | None = None) -> list[Utterance]:
        """Tag what `dialact.read` gives, or turns in spoken order: strings, (speaker, text) pairs, or mappings.

        There is one result for each turn, unless `segment` joins and splits them into utterances. What was read from
        files is segmented as the command does it: all but the rows of a table.
        """
        is_one_thing = isinstance(turns, str | bytes | Mapping | os.PathLike) or hasattr(turns, "columns")
        if is_one_thing or not isinstance(turns, Iterable | Transcript):
            raise DialactError(
                f"tag() takes a list of turns, not a {type(turns).__name__}. "
                "Put a single turn in a list, give a path to dialact.read(), and a DataFrame to tag_frame()."
            )
        return self._tag(as_transcripts(turns), segment)

    def tag_frame(
        self,
        frame: Table,
        *,
        text: str | None = None,
        speaker: str | None = None,
        conversation: str | None = None,
        segment: bool = False,
        with_language: bool | None = None,
    ) -> Table:
        """A copy of a pandas, polars or Arrow table, with columns for the act.

        Name the columns that the headings do not give away. With `segment`, a row is repeated, index and all, for each
        utterance in it. `language` is among the columns where the talk is not all English, or as `with_language` says.
        """
        from dialact.tagging.frames import Frame

        named = {"text": text, "speaker": speaker, "conversation": conversation}
        chosen = {role: str(name) for role, name in named.items() if name is not None}
        table = Frame(frame)
        header = table.header
        found = find_columns(_origin("DataFrame", "{role}=", **chosen), header)
        roles = [role for role in named if role in found]
        rows = [Row(f"row {i}", row) for i, row in enumerate(table.rows([found[role] for role in roles]))]
        origin = _origin("DataFrame", "{role}=")
        others = [name for position, name in enumerate(header) if position not in found.values()]
        if "speaker" not in found and others:
            origin.warn(f"speakers are not known. If one of {listed(others)} gives them, name it with speaker=")
        transcript = read_rows(origin, roles, rows)
        check_turns(origin, transcript.turns)
        for position, turn in enumerate(transcript.turns):
            turn.extra = {"position": position}
        utterances = self._tag([transcript], segment)

        acts = [self._columns.cells(utterance) for utterance in utterances]
        added = {column: [act[column] for act in acts] for column in self._columns.names}
        if not is_all_english(utterances) if with_language is None else with_language:
            added = {LANGUAGE: [utterance.language for utterance in utterances], **added}
        return table.rebuilt(
            [cast(int, utterance.extra["position"]) for utterance in utterances],
            rename_clashes(header, added),
            {found["text"]: [utterance.text for utterance in utterances]} if segment else {},
            added,
        )

    def live(self) -> LiveConversation:
        """Start a conversation to be tagged as it happens: by `general`, unless a model or a language was named."""
        origin = replace(_origin("live conversation", "{role}="), choices=self._choices)
        return LiveConversation(Tagging(self._bundle, self._columns.top_k), origin, self.models)

    def _tag(self, transcripts: Sequence[Transcript], segment: bool | None) -> list[Utterance]:
        models = self.models
        transcripts = list(map(models.identified, transcripts))
        models.check([turn for transcript in transcripts for turn in transcript.turns], _warn)
        return list(Routing(models, self._columns.top_k).tag(transcripts, segment))


def open_models(model: str | os.PathLike[str] | None, language: str | None) -> Models:
    return Models.open(model, Choices(column_option="{role}=", language=language_code(language)), Bundle.open)


@lru_cache(maxsize=4)
def _reopened(model: str | Path, manifest: str) -> Bundle:
    """Once for each process, however many tasks bring the same tagger."""
    bundle = Bundle.open(MODELS[model].folder if isinstance(model, str) else model)
    if bundle.manifest.model_dump_json() != manifest:
        raise DialactError(f"The model {model} is not the one that this Tagger was pickled with. Make a new Tagger.")
    return bundle


def as_transcripts(talk: Talk) -> list[Transcript]:
    """What `dialact.read` gave stays as it is. Turns become one transcript."""
    items: list[object] = [talk] if isinstance(talk, Transcript) else list(talk)
    transcripts = [item for item in items if isinstance(item, Transcript)]
    return transcripts if items and len(transcripts) == len(items) else [read_turns(items)]


def read_turns(turns: Iterable[object], origin: Origin | None = None) -> Transcript:
    origin = origin or _origin("turns", "the key {role!r}")
    transcript = read_records(origin, [(f"item {i}", _record(origin, i, turn)) for i, turn in enumerate(turns)])
    check_turns(origin, transcript.turns)
    return transcript


def _origin(name: str, column_option: str, **columns: str) -> Origin:
    return Origin(name, Choices(columns, column_option=column_option), _warn)


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=2)


def _record(origin: Origin, position: int, turn: object) -> Mapping[str, object]:
    if isinstance(turn, Mapping):
        return {str(key): value for key, value in turn.items()}
    if isinstance(turn, str) or is_missing(turn):
        return {"text": turn}
    if isinstance(turn, tuple | list) and len(turn) == 2:
        return {"speaker": turn[0], "text": turn[1]}
    raise origin.error(
        f"this {type(turn).__name__} is not a turn. Give a string, a (speaker, text) pair or a mapping",
        f"item {position}",
    )
