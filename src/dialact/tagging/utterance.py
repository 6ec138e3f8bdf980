"""An utterance with its act: what users get back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from dialact.dialogue import Act
from dialact.transcripts.transcript import Turn


@dataclass(frozen=True, slots=True)
class Utterance:
    """An utterance with its act. One with no text has an empty act and no confidence."""

    conversation: str | None
    speaker: str | None
    text: str
    act: str = ""
    act_name: str = ""
    act_group: str = ""
    confidence: float | None = None
    runners_up: tuple[tuple[str, float], ...] = ()
    start: float | None = None
    end: float | None = None
    extra: Mapping[str, object] = field(default_factory=dict)


def with_act(
    turn: Turn, act: Act, confidence: float | None = None, runners_up: tuple[tuple[str, float], ...] = ()
) -> Utterance:
    return Utterance(
        turn.conversation,
        turn.speaker,
        turn.text,
        act.code,
        act.name,
        act.group,
        confidence,
        runners_up,
        turn.start,
        turn.end,
        turn.extra,
    )
