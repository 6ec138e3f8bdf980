"""The one path from utterances to acts, shared by files, lists, data frames and live talk."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING

from dialact.dialogue import Act, Floats
from dialact.dialogue.layers import FINISHED, LINK
from dialact.errors import DialactError
from dialact.tagging.links import REACH, link_by_rule
from dialact.tagging.segmenting import segment
from dialact.tagging.utterance import Utterance, with_act
from dialact.transcripts.transcript import Layout, Transcript, Turn

if TYPE_CHECKING:
    from dialact.bundle import Bundle, Context

_TURNS_AT_ONCE = 2000
_CONFIDENCE_DIGITS = 4
_NO_ACT = Act("", "")


def check_top_k(bundle: Bundle, top_k: int) -> None:
    if not 1 <= top_k <= len(bundle.labels):
        raise DialactError(f"top-k is {top_k}. Choose from 1 to {len(bundle.labels)}, the model's acts.")


def check_heads(bundle: Bundle, on_warning: Callable[[str], None], *, links: bool, finished: bool = False) -> None:
    if finished and FINISHED not in bundle.manifest.heads:
        raise DialactError(f"The model {bundle.name} cannot tell whether an utterance is finished. Use `general`.")
    if links and LINK not in bundle.manifest.heads:
        on_warning(f"the model {bundle.name} has not learned links, so they come from a rule. `general` has.")


@dataclass
class _Conversation:
    context: Context
    length: int = 0
    # The latest utterances with words, the latest first.
    spoken: tuple[Utterance, ...] = ()

    def copy(self) -> _Conversation:
        return replace(self, context=copy.copy(self.context))


class Tagging:
    """Tags turns in the order given, remembering each conversation's context from one call to the next."""

    def __init__(self, bundle: Bundle, top_k: int = 1) -> None:
        self._bundle = bundle
        self._top_k = top_k
        self._conversations: dict[str | None, _Conversation] = {}
        self._reach = bundle.manifest.heads[LINK] - 1 if LINK in bundle.manifest.heads else REACH

    def tag(self, transcript: Transcript, segmented: bool | None = None) -> Iterator[Utterance]:
        """With `segmented` None, a table's rows stay whole and all else is segmented."""
        turns = iter(transcript.turns)
        if segmented or (segmented is None and transcript.layout is not Layout.ROWS):
            turns = segment(transcript.turns, self._bundle.split, join=transcript.layout is not Layout.MESSAGES)
        while chunk := list(islice(turns, _TURNS_AT_ONCE)):
            for turn, vector in zip(chunk, self._bundle.encode([turn.text for turn in chunk]), strict=True):
                yield self._next(turn, vector)

    def fork(self, conversations: Iterable[str | None]) -> Tagging:
        """One that goes on from here with these conversations, and leaves this one as it is."""
        forked = Tagging(self._bundle, self._top_k)
        known = self._conversations
        forked._conversations = {name: known[name].copy() for name in conversations if name in known}
        return forked

    def end(self, conversation: str | None) -> None:
        """Forget a conversation. Its name may then begin another."""
        self._conversations.pop(conversation, None)

    def _next(self, turn: Turn, vector: Floats | None) -> Utterance:
        if turn.conversation not in self._conversations:
            self._conversations[turn.conversation] = _Conversation(self._bundle.context())
        so_far = self._conversations[turn.conversation]
        reading = so_far.context.step(vector, turn.speaker)
        utterance = self._utterance(turn, reading.act if turn.text else None)
        if vector is None:
            # A rule gave the act, so there is no probability to report.
            utterance = replace(utterance, confidence=None)
        responds_to = finished = None
        if reading.link is not None:
            responds_to = so_far.spoken[back - 1].index if (back := int(reading.link.argmax())) else None
        elif vector is not None:
            responds_to = link_by_rule(utterance, so_far.spoken)
        if reading.finished is not None:
            finished = round(float(reading.finished[1]), _CONFIDENCE_DIGITS)
        utterance = replace(utterance, index=so_far.length, responds_to=responds_to, finished=finished)
        so_far.length += 1
        if vector is not None:
            so_far.spoken = (utterance, *so_far.spoken[: self._reach - 1])
        return utterance

    def _utterance(self, turn: Turn, probabilities: Floats | None) -> Utterance:
        if probabilities is None or not probabilities.any():
            return with_act(turn, _NO_ACT)
        (act, confidence), *others = (
            (self._bundle.labels.acts[i], round(float(probabilities[i]), _CONFIDENCE_DIGITS))
            for i in (-probabilities).argsort(kind="stable")[: self._top_k]
            if probabilities[i] > 0
        )
        return with_act(turn, act, confidence, tuple((other.code, share) for other, share in others))
