"""The one path from utterances to acts, shared by files, lists, data frames and live talk."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain, count, islice, pairwise
from numbers import Integral
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from dialact.dialogue import Act, Floats
from dialact.dialogue.layers import ACT, FINISHED, LINK
from dialact.errors import DialactError
from dialact.tagging.links import REACH, link_by_rule
from dialact.tagging.roles import for_their_roles
from dialact.tagging.segmenting import segment
from dialact.tagging.utterance import Utterance, with_act
from dialact.transcripts.order import spoken_order
from dialact.transcripts.transcript import Layout, Transcript, Turn

if TYPE_CHECKING:
    from dialact.bundle import Bundle, Context
    from dialact.bundle.encoding import Encoding

_TURNS_AT_ONCE = 1000
_CONFIDENCE_DIGITS = 4
_NO_ACT = Act("", "")


def check_top_k(bundle: Bundle, top_k: int) -> None:
    if not isinstance(top_k, Integral) or not 1 <= top_k <= len(bundle.labels):
        raise DialactError(f"top-k is {top_k!r}. Choose from 1 to {len(bundle.labels)}, the model's acts.")


def check_heads(bundle: Bundle, on_warning: Callable[[str], None], *, links: bool, finished: bool = False) -> None:
    if finished and FINISHED not in bundle.manifest.heads:
        raise DialactError(f"The model {bundle.name} cannot tell whether an utterance is finished. Use `general`.")
    if links and LINK not in bundle.manifest.heads:
        on_warning(f"the model {bundle.name} has not learned links, so they come from a rule. `general` has.")


def is_segmented(transcript: Transcript, stated: bool | None) -> bool:
    """Unless the user says otherwise, a table's rows stay whole and all else is segmented."""
    return transcript.layout is not Layout.ROWS if stated is None else stated


@dataclass
class _Conversation:
    context: Context
    length: int = 0
    # The latest utterances with words, the latest first.
    spoken: tuple[Utterance, ...] = ()

    def copy(self) -> _Conversation:
        return replace(self, context=copy.copy(self.context))


_Conversations = dict[str | None, _Conversation]


class _Chunk(NamedTuple):
    """Turns that the encoder has started on, and the conversations that they go on with."""

    turns: list[Turn]
    # Where their results belong among all of the job's.
    positions: list[int]
    vectors: Callable[[], list[Floats | None]]
    conversations: _Conversations


class Tagging:
    """Tags turns in spoken order, remembering each conversation's context from one call to the next.

    Given `vectors`, it records there the encoder's vector of each utterance's text.
    """

    def __init__(self, bundle: Bundle, top_k: int = 1, vectors: dict[str, Floats | None] | None = None) -> None:
        self._vectors = vectors
        self._bundle = bundle
        self._top_k = top_k
        self._conversations: _Conversations = {}
        self._reach = bundle.manifest.heads[LINK] - 1 if LINK in bundle.manifest.heads else REACH

    def tag(self, transcript: Transcript, segmented: bool | None = None) -> Iterator[Utterance]:
        return self._tag([(transcript, self._conversations)], segmented)

    def tag_all(self, transcripts: Iterable[Transcript], segmented: bool | None = None) -> Iterator[Utterance]:
        """What a new `Tagging` would give for each in turn, but faster. Nothing is remembered."""
        return self._tag(((transcript, {}) for transcript in _gathered(transcripts)), segmented)

    def fork(self, conversations: Iterable[str | None]) -> Tagging:
        """One that goes on from here with these conversations, and leaves this one as it is."""
        forked = Tagging(self._bundle, self._top_k)
        known = self._conversations
        forked._conversations = {name: known[name].copy() for name in conversations if name in known}
        return forked

    def end(self, conversation: str | None) -> None:
        """Forget a conversation. Its name may then begin another."""
        self._conversations.pop(conversation, None)

    def _tag(self, work: Iterable[tuple[Transcript, _Conversations]], segmented: bool | None) -> Iterator[Utterance]:
        done: dict[int, Utterance] = {}
        given = 0
        with self._bundle.encoding() as encoding:
            # The encoder has the next chunk while this thread takes one through the context, and the caller writes it.
            for chunk, _ in pairwise(chain(_chunks(encoding, work, segmented), [None])):
                assert chunk is not None
                done.update(zip(chunk.positions, self._finish(chunk), strict=True))
                while given in done:
                    yield done.pop(given)
                    given += 1

    def _finish(self, chunk: _Chunk) -> list[Utterance]:
        turns, vectors, known = chunk.turns, chunk.vectors(), chunk.conversations
        if self._vectors is not None:
            self._vectors.update((turn.text, vector) for turn, vector in zip(turns, vectors, strict=True))
        for turn in turns:
            if turn.conversation not in known:
                known[turn.conversation] = _Conversation(self._bundle.context())
        contexts = [known[turn.conversation].context for turn in turns]
        layers = contexts[0].read(vectors, [turn.speaker for turn in turns], contexts)
        likeliest = self._likeliest(for_their_roles(self._bundle, layers.pop(ACT), turns))
        backs = layers.pop(LINK).argmax(axis=1).tolist() if LINK in layers else None
        values = {name: _head_values(probabilities) for name, probabilities in layers.items()}
        utterances = []
        for row, (turn, vector) in enumerate(zip(turns, vectors, strict=True)):
            so_far, ranked = known[turn.conversation], likeliest[row] if turn.text else []
            act, confidence = ranked[0] if ranked else (_NO_ACT, None)
            if vector is None:
                # A rule gave the act, so there is no probability to report.
                utterance = with_act(turn, act, index=so_far.length)
            else:
                heads = {name: its[row] for name, its in values.items()}
                utterance = with_act(
                    turn,
                    act,
                    confidence,
                    tuple((other.code, share) for other, share in ranked[1:]),
                    index=so_far.length,
                    responds_to=so_far.spoken[backs[row] - 1].index if backs and backs[row] else None,
                    finished=heads.pop(FINISHED, None),
                    heads=heads,
                )
                if backs is None:
                    utterance = replace(utterance, responds_to=link_by_rule(utterance, so_far.spoken))
                so_far.spoken = (utterance, *so_far.spoken[: self._reach - 1])
            so_far.length += 1
            utterances.append(utterance)
        return utterances

    def _likeliest(self, probabilities: Floats) -> list[list[tuple[Act, float]]]:
        """Each row's first `top_k` acts with their confidences, less those that it rules out."""
        acts, order = self._bundle.labels.acts, (-probabilities).argsort(axis=1, kind="stable")[:, : self._top_k]
        return [
            [(acts[i], round(share, _CONFIDENCE_DIGITS)) for i, share in zip(*row, strict=True) if share > 0]
            for row in zip(order.tolist(), np.take_along_axis(probabilities, order, axis=1).tolist(), strict=True)
        ]


def _chunks(
    encoding: Encoding, work: Iterable[tuple[Transcript, _Conversations]], segmented: bool | None
) -> Iterator[_Chunk]:
    """Context follows the order of speaking. Rows that stay whole keep their places, even if the newest is first."""
    first = 0
    for transcript, conversations in work:
        order = spoken_order(transcript.turns) or range(len(transcript.turns))
        spoken = [transcript.turns[position] for position in order]
        turns, positions = iter(spoken), iter(order)
        if is_segmented(transcript, segmented):
            turns, positions = segment(spoken, encoding.split, join=transcript.layout is not Layout.MESSAGES), count()
        before = first
        while chunk := list(islice(turns, _TURNS_AT_ONCE)):
            places = [before + position for position in islice(positions, len(chunk))]
            yield _Chunk(chunk, places, encoding.begin([turn.text for turn in chunk]), conversations)
            first += len(chunk)


def _head_values(probabilities: Floats) -> list[Any]:
    rounded = probabilities.astype(np.float64).round(_CONFIDENCE_DIGITS)
    return rounded[:, 1].tolist() if rounded.shape[1] == 2 else list(map(tuple, rounded.tolist()))


def _gathered(transcripts: Iterable[Transcript]) -> Iterator[Transcript]:
    """Short transcripts put together, so that they fill batches. No conversation spans two."""
    held: Transcript | None = None
    names: set[str | None] = set()
    for transcript in transcripts:
        its_names = {turn.conversation for turn in transcript.turns}
        if held and (len(held.turns) >= _TURNS_AT_ONCE or held.layout is not transcript.layout or names & its_names):
            yield held
            held = None
        if held is None:
            held, names = Transcript([], transcript.layout), set()
        held.turns += transcript.turns
        names |= its_names
    if held:
        yield held
