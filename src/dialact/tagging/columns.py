"""Tagged utterances as the rows of a table, and back."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise, zip_longest

from dialact.dialogue import Act, LabelSet
from dialact.dialogue.language import ENGLISH
from dialact.schemes.codebook import label_key
from dialact.schemes.labelled import classes_by_key
from dialact.tagging.utterance import Utterance, with_act
from dialact.transcripts.tables.cells import cell_text, without_fraction
from dialact.transcripts.tables.headings import heading_key, unused_name
from dialact.transcripts.transcript import Transcript, Turn

LANGUAGE = "language"

_SPEECH_COLUMNS = ("conversation", "speaker", "text")
_TIMES = ("start", "end")
_ACT_COLUMNS = ("act", "act_name", "act_group", "confidence")
_CODE = re.compile("[a-z]{2,3}|")


@dataclass(frozen=True)
class ActColumns:
    """The columns that tagging adds. Any beyond the first four come by option."""

    top_k: int = 1
    links: bool = False
    finished: bool = False

    @cached_property
    def names(self) -> list[str]:
        ranks = range(2, self.top_k + 1)
        return [*_ACT_COLUMNS, *self._optional, *(f"{name}_{rank}" for rank in ranks for name in ("act", "confidence"))]

    @property
    def _optional(self) -> list[str]:
        return ["index", "responds_to"] * self.links + ["finished"] * self.finished

    def cells(self, utterance: Utterance) -> dict[str, object]:
        cells = [getattr(utterance, column) for column in (*_ACT_COLUMNS, *self._optional)]
        cells += [cell for runner_up in utterance.runners_up[: self.top_k - 1] for cell in runner_up]
        return dict(zip_longest(self.names, cells))


class ResultTable:
    """The columns that some transcripts need between them: dialact's own, then the user's."""

    def __init__(self, transcripts: Iterable[Transcript], acts: ActColumns, reserved: Sequence[str] = ()) -> None:
        """It looks at one transcript at a time. `reserved` names columns that the caller will add."""
        times: set[str] = set()
        extra: dict[str, None] = {}
        is_english = True
        for transcript in transcripts:
            times.update(time for time in _TIMES if any(getattr(turn, time) is not None for turn in transcript.turns))
            is_english = is_english and is_all_english(transcript.turns)
            extra |= dict.fromkeys(transcript.extra_columns)
        self._times = [time for time in _TIMES if time in times]
        self._acts = acts
        self._speech = [*_SPEECH_COLUMNS, *[LANGUAGE] * (not is_english)]
        own = [*self._speech, *acts.names, *self._times]
        self._renamed = rename_clashes(extra, [*own, *reserved])
        self.columns = [*own, *self._renamed.values()]

    def row(self, utterance: Utterance) -> dict[str, object]:
        return {
            **{column: getattr(utterance, column) for column in (*self._speech, *self._times)},
            **self._acts.cells(utterance),
            **{self._renamed[column]: value for column, value in utterance.extra.items()},
        }


def is_all_english(rows: Iterable[Turn | Utterance]) -> bool:
    return all(row.language in (ENGLISH, None) for row in rows)


def written_languages(table: Transcript) -> dict[str | None, str]:
    """Each conversation's, if dialact wrote them. Its column is just before the act's, and a user's own comes later."""
    columns = table.extra_columns
    if (LANGUAGE, "act") not in pairwise(columns) or "act_name" not in columns:
        return {}
    cells = [(turn.conversation, cell_text(turn.extra.get(LANGUAGE)).strip()) for turn in reversed(table.turns)]
    return {name: code for name, code in cells if code} if all(_CODE.fullmatch(code) for _, code in cells) else {}


def rename_clashes(theirs: Iterable[str], ours: Iterable[str]) -> dict[str, str]:
    """A name for each of the user's columns: its own, or with `_input` where dialact has taken that."""
    names, reserved = list(theirs), {column.casefold() for column in ours}
    if "act" in map(str.casefold, names):
        # It vouched for the user's acts, and must not seem to vouch for the model's.
        reserved.add("reviewed")
    taken = reserved | {name.casefold() for name in names}
    return {name: unused_name(name.lower(), taken, "_input") if name.casefold() in reserved else name for name in names}


def label_cells(transcript: Transcript, *keys: str) -> list[tuple[str, ...]]:
    """Each row's text in the columns with these heading keys. It is empty where there is no such column."""
    columns = {heading_key(column): column for column in reversed(transcript.extra_columns)}

    def cells(name: str | None) -> list[str]:
        if name is None:
            return [""] * len(transcript.turns)
        return [cell_text(without_fraction(turn.extra.get(name))).strip() for turn in transcript.turns]

    return list(zip(*(cells(columns.get(key)) for key in keys), strict=True))


def as_labelled(transcript: Transcript, labels: LabelSet) -> list[Utterance] | None:
    """The utterances of a table with the acts and links that it already has, or None if it has no `act` column.

    A corrected `act` leaves the name and group beside it stale, so those of `labels` come first.
    """
    headings = set(map(heading_key, transcript.extra_columns))
    if "act" not in headings:
        return None
    acts = {act.code: act for act in labels.acts}
    by_key = {key: labels.acts[i] for key, i in classes_by_key(labels).items()}
    cells = label_cells(transcript, "act", "actname", "actgroup", "index", "respondsto")
    utterances = []
    for turn, (code, name, group, *link) in zip(transcript.turns, cells, strict=True):
        if code not in acts:
            acts[code] = by_key.get(label_key(code)) or Act(code, name or code, group.casefold())
        index, responds_to = (_position(cell) if "respondsto" in headings else None for cell in link)
        utterances.append(replace(with_act(turn, acts[code]), index=index, responds_to=responds_to))
    return utterances


def _position(cell: str) -> int | None:
    # pandas writes 3 as 3.0 in a column that has blanks.
    digits = cell.removesuffix(".0")
    return int(digits) if digits.isdecimal() else None
