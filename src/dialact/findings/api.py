"""The summary from Python."""

from __future__ import annotations

import os
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dialact.errors import DialactError
from dialact.findings import periods, writing
from dialact.findings.analysis import Analysis, Given
from dialact.findings.marks import read_marks
from dialact.findings.notes import gaps
from dialact.findings.parties import Stated
from dialact.findings.sources import Source
from dialact.findings.summary import PARTS, Parts, by_columns
from dialact.outputs.writing import whole_file
from dialact.schemes.codebook import read_scheme
from dialact.tagging.columns import LANGUAGE, is_all_english
from dialact.tagging.tagger import Tagger, Talk, open_models, read_turns
from dialact.tagging.utterance import Utterance
from dialact.transcripts.source import Choices, Origin
from dialact.transcripts.transcript import Transcript

if TYPE_CHECKING:
    import pandas as pd

AnyPath = str | os.PathLike[str]

_FIELDS = ("conversation", "speaker", "text", LANGUAGE, "act", "act_name", "act_group", "confidence", "start", "end")
_PATH = (str, os.PathLike)


class Summary(Mapping[str, "pd.DataFrame"]):
    """The parts of a summary by name, each as a DataFrame. `summarise` makes one."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts

    def __getitem__(self, name: str) -> pd.DataFrame:
        if name not in PARTS:
            raise KeyError(f"There is no part {name!r}. Choose one of {', '.join(PARTS)}.")
        try:
            import pandas as pd
        except ImportError:
            raise DialactError(
                f"A part is a DataFrame, which needs pandas. Install it, or use rows({name!r})."
            ) from None

        columns, rows = self._parts[name]
        return pd.DataFrame(rows, columns=columns)

    def __contains__(self, name: object) -> bool:
        return name in PARTS

    def __iter__(self) -> Iterator[str]:
        return iter(PARTS)

    def __len__(self) -> int:
        return len(PARTS)

    def __repr__(self) -> str:
        return f"<Summary of {len(self._parts.analysis.lines):,} utterances: {', '.join(PARTS)}>"

    def rows(self, part: str) -> list[dict[str, Any]]:
        """A part as a list of plain dictionaries, with no need of pandas."""
        return [dict(row) for row in self._parts[part].rows]

    def save(self, path: AnyPath, *, part: str | None = None, whole_text: bool = False) -> None:
        """Write .html, .xlsx, .json or .txt, or one `part` as .csv. `whole_text` leaves the page's talk unmasked."""
        _check("path", path, _PATH, "a path")
        format = writing.choose_format(Path(path), None, part)
        with whole_file(Path(path)) as out:
            writing.write(self._parts, format, part, out, whole_text=whole_text)


def summarise(
    talk: pd.DataFrame | Talk | Iterable[Utterance],
    *,
    by: str | Sequence[str] = "speaker",
    groups: bool = False,
    model: Tagger | AnyPath | None = None,
    language: str | None = None,
    labels: AnyPath | None = None,
    segment: bool | None = None,
    retag: bool = False,
    text: str | None = None,
    speaker: str | None = None,
    conversation: str | None = None,
    role: str | None = None,
    roles: Mapping[str, str] | None = None,
    period: str | None = None,
    time_zone: str | None = None,
    marks: AnyPath | None = None,
) -> Summary:
    """Summarise a DataFrame, what `read` or `Tagger.tag` gives, or turns. What has no acts is tagged.

    `text`, `speaker`, `conversation` and `role` name columns that the headings do not give away. `roles` gives
    speakers theirs, as in {"Amara": "agent"}. `marks` is a file that the report page saved.
    """
    _check("by", by, (Sequence,), "a column's name, or a list of them")
    _check("model", model, (Tagger, *_PATH, type(None)), "a Tagger, a model's name or its folder")
    _check("roles", roles or {}, (Mapping,), "a mapping from names to roles")
    _check("time_zone", time_zone or "", (str,), "a name such as 'Europe/Berlin'")
    for name, path in (("labels", labels), ("marks", marks)):
        _check(name, path, (*_PATH, type(None)), "a path")
    named = {"text": text, "speaker": speaker, "conversation": conversation}
    transcripts = _transcripts(talk, {key: str(name) for key, name in named.items() if name is not None})
    # Once read, a named column goes by the name of what it holds.
    read_as = {str(name): key for key, name in named.items() if name is not None}
    columns = [read_as.get(name, name) for name in ([by] if isinstance(by, str) else map(str, by))]
    stated = Stated(None if role is None else str(role), {str(name): str(its) for name, its in (roles or {}).items()})
    given = Given(stated, periods.time_zone(time_zone), read_marks([Path(marks)] if marks else []))
    scheme = {} if labels is None else read_scheme(Path(labels), _warn)
    if isinstance(model, Tagger) and language is not None:
        raise DialactError("A Tagger has its own language. Give language= to Tagger(), or name the model here.")
    models = model.models if isinstance(model, Tagger) else open_models(model, language)
    source = Source(transcripts, models, scheme, retag, segment, _warn)
    if source.refusal:
        _warn(source.refusal)
    return Summary(analyse(source, by=columns, groups=groups, period=period, given=given))


def analyse(
    source: Source,
    utterances: Iterable[Utterance] | None = None,
    *,
    by: Sequence[str] = ("speaker",),
    groups: bool = False,
    period: str | None = None,
    given: Given | None = None,
) -> Parts:
    """Every door to a summary leads here. `utterances` are the source's, from a caller that shows progress."""
    columns = by_columns(by, source.transcripts)
    if utterances is None:
        utterances = (utterance for transcript in source.transcripts for utterance in source.utterances(transcript))
    analysis = Analysis(source, utterances, given)
    for gap in gaps(analysis):
        source.on_warning(gap)
    return Parts(analysis, columns, groups, period)


def _check(name: str, value: object, kinds: tuple[type, ...], wanted: str) -> None:
    if not isinstance(value, kinds):
        raise DialactError(f"{name}= takes {wanted}, not a value of type {type(value).__name__}.")


def _transcripts(talk: Any, columns: Mapping[str, str]) -> list[Transcript]:
    if hasattr(type(talk), "columns"):
        from dialact.tagging.frames import Frame

        turns: list[Any] = Frame(talk).records()
    elif isinstance(talk, Transcript):
        turns = [talk]
    elif isinstance(talk, Iterable) and not isinstance(talk, str | bytes | Mapping):
        turns = list(talk)
        is_english = is_all_english(turn for turn in turns if isinstance(turn, Utterance))
        turns = [_record(turn, is_english) if isinstance(turn, Utterance) else turn for turn in turns]
    else:
        raise DialactError(
            f"summarise() takes a DataFrame or a list of turns, not a {type(talk).__name__}. "
            "Give a path to dialact.read() first."
        )
    if not turns:
        raise DialactError("There is nothing to summarise. Give at least one turn.")
    if not all(isinstance(turn, Transcript) for turn in turns):
        return [read_turns(turns, Origin("turns", Choices(columns, column_option="{role}="), _warn))]
    if columns:
        raise DialactError(f"These files are read already. Give dialact.read() the {min(columns)}_column instead.")
    return turns


def _record(utterance: Utterance, is_english: bool) -> dict[str, object]:
    own = {name: getattr(utterance, name) for name in _FIELDS if name != LANGUAGE or not is_english}
    extra = {
        f"{name}_input" if name == LANGUAGE and name in own else name: its for name, its in utterance.extra.items()
    }
    return {**own, **extra, **own, "index": utterance.index, "responds_to": utterance.responds_to}


def _warn(message: str) -> None:
    warnings.warn(message, stacklevel=3)
