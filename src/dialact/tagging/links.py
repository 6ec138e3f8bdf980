"""Which earlier utterance one responds to, for a model that has not learned that."""

from collections.abc import Sequence

from dialact.tagging.utterance import Utterance

# How many earlier utterances the rule looks at.
REACH = 16

_AWAITING = {"question", "directive", "offer"}
_ALWAYS_RESPONDING = {"answer", "agreement", "disagreement"}


def link_by_rule(utterance: Utterance, earlier: Sequence[Utterance]) -> int | None:
    """An index. `earlier` has the latest utterance first.

    It is the last question, request or offer that others have made since this speaker's previous turn. Failing that,
    an answer, agreement or disagreement responds to the last utterance by someone else.
    """
    heard: list[Utterance] = []
    for other in earlier:
        if utterance.speaker is None or other.speaker != utterance.speaker:
            heard.append(other)
            # With no speakers, there is no telling where a turn began.
            if utterance.speaker is None:
                break
        elif heard:
            break
    if awaiting := next((other for other in heard if other.act_group in _AWAITING), None):
        return awaiting.index
    return heard[0].index if heard and utterance.act_group in _ALWAYS_RESPONDING else None
