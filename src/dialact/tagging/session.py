"""The one path from utterances to acts, shared by files, lists, data frames and live talk."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from dialact.dialogue import Act, Floats
from dialact.errors import DialactError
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


class Tagging:
    """Tags turns in the order given, remembering each conversation's context from one call to the next."""

    def __init__(self, bundle: Bundle, top_k: int = 1) -> None:
        self._bundle = bundle
        self._top_k = top_k
        self._contexts: dict[str | None, Context] = defaultdict(bundle.context)

    def tag(self, transcript: Transcript, segmented: bool | None = None) -> Iterator[Utterance]:
        """With `segmented` None, a table's rows stay whole and all else is segmented."""
        turns = iter(transcript.turns)
        if segmented or (segmented is None and transcript.layout is not Layout.ROWS):
            turns = segment(transcript.turns, self._bundle.split, join=transcript.layout is not Layout.MESSAGES)
        while chunk := list(islice(turns, _TURNS_AT_ONCE)):
            for turn, vector in zip(chunk, self._bundle.encode([turn.text for turn in chunk]), strict=True):
                context = self._contexts[turn.conversation]
                yield self._utterance(turn, context.step(vector, turn.speaker) if turn.text else None)

    def _utterance(self, turn: Turn, probabilities: Floats | None) -> Utterance:
        if probabilities is None or not probabilities.any():
            return with_act(turn, _NO_ACT)
        (act, confidence), *others = (
            (self._bundle.labels.acts[i], round(float(probabilities[i]), _CONFIDENCE_DIGITS))
            for i in (-probabilities).argsort(kind="stable")[: self._top_k]
            if probabilities[i] > 0
        )
        return with_act(turn, act, confidence, tuple((other.code, share) for other, share in others))
