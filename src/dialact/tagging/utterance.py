"""An utterance with its act: what users get back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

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
    # Its place in its conversation, from 0, and that of the utterance that it responds to.
    index: int | None = field(default=None, compare=False)
    responds_to: int | None = field(default=None, compare=False)
    # The probability that the speaker has completed it, from a model that has learned that.
    finished: float | None = field(default=None, compare=False)
    # Every further head of the model, by its name: the probability of yes, or of each value if there are more than two.
    heads: Mapping[str, float | tuple[float, ...]] = field(default_factory=dict, compare=False)
    # The code of its conversation's language. In live talk, it is known only if it was stated.
    language: str | None = field(default=None, compare=False)


def with_act(
    turn: Turn, act: Act, confidence: float | None = None, runners_up: tuple[tuple[str, float], ...] = (), **more: Any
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
        language=turn.language,
        **more,
    )
