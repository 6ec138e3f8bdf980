"""What analysts tag for: who does what, what follows what, and what becomes of questions."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter
from statistics import mean, median

from dialact.tagging.utterance import Utterance
from dialact.transcripts.tables.cells import cell_text

REPLY_WINDOW = 10
OWN_COLUMNS = ("speaker", "conversation", "act", "act_name", "act_group")

_RHETORICAL_QUESTION = "qh"
_ANSWERING_GROUPS = {"answer", "agreement", "disagreement", "statement", "offer", "directive"}
_WAITING_GROUPS = {"backchannel", "agreement", "other"}

Rows = list[dict[str, object]]
Conversation = Sequence[Utterance]


@dataclass(frozen=True)
class Summary:
    acts: Rows
    transitions: Rows
    questions: Rows
    unanswered: Rows
    delays: Rows


def summarise(utterances: Sequence[Utterance], by: Sequence[str], groups: bool = False) -> Summary:
    """`by` names fields or extra columns. `groups` counts coarse groups in place of acts."""
    tagged = [utterance for utterance in utterances if utterance.act]
    conversations = defaultdict(list)
    for utterance in tagged:
        conversations[utterance.conversation].append(utterance)
    talks = list(conversations.values())
    exchanges = [exchange for talk in talks for exchange in _exchanges(talk)]
    describe = _group if groups else _act
    return Summary(
        acts=_act_shares(tagged, by, describe),
        transitions=_transitions(talks, describe),
        questions=_question_counts(exchanges, by),
        unanswered=[_question(question) for question, answer in exchanges if answer is None],
        delays=_delays(exchanges, by),
    )


Description = tuple[tuple[str, str], ...]
Exchange = tuple[Utterance, Utterance | None]


def _act(utterance: Utterance) -> Description:
    return ("act", utterance.act), ("act_name", utterance.act_name)


def _group(utterance: Utterance) -> Description:
    return (("act_group", utterance.act_group or utterance.act),)


def _key(utterance: Utterance, by: Sequence[str]) -> Description:
    return tuple(
        (
            column,
            cell_text(getattr(utterance, column) if column in OWN_COLUMNS else utterance.extra.get(column)),
        )
        for column in by
    )


def _shares(counts: dict[Description, Counter[Description]]) -> Rows:
    rows: Rows = []
    for key, counter in counts.items():
        total = counter.total()
        rows += [
            {**dict(key), **dict(item), "count": count, "share": round(count / total, 4)}
            for item, count in counter.most_common()
        ]
    return rows


def _act_shares(tagged: Conversation, by: Sequence[str], describe: Callable[[Utterance], Description]) -> Rows:
    counts: dict[Description, Counter[Description]] = defaultdict(Counter)
    for utterance in tagged:
        counts[_key(utterance, by)][describe(utterance)] += 1
    return _shares(counts)


def _transitions(talks: Sequence[Conversation], describe: Callable[[Utterance], Description]) -> Rows:
    """Each share is of all that follows the first act. The commonest pairs come first."""
    counts: dict[Description, Counter[Description]] = defaultdict(Counter)
    for talk in talks:
        for before, after in pairwise(map(describe, talk)):
            counts[before][tuple((f"next_{column}", value) for column, value in after)] += 1
    return sorted(_shares(counts), key=itemgetter("count"), reverse=True)


def _exchanges(talk: Conversation) -> Iterator[Exchange]:
    for i, utterance in enumerate(talk):
        if utterance.act_group == "question" and utterance.act != _RHETORICAL_QUESTION:
            yield utterance, _answer(utterance, talk[i + 1 : i + 1 + REPLY_WINDOW])


def _answer(question: Utterance, following: Conversation) -> Utterance | None:
    """The first answering act by someone else, unless the asker has heard them out and moved on."""
    others_have_spoken = asked_back = False
    for utterance in following:
        if utterance.speaker is None or utterance.speaker != question.speaker:
            if utterance.act_group in _ANSWERING_GROUPS:
                return utterance
            others_have_spoken, asked_back = True, utterance.act_group == "question"
        elif others_have_spoken and not asked_back and utterance.act_group not in _WAITING_GROUPS:
            return None
    return None


def _question(question: Utterance) -> dict[str, object]:
    return {column: getattr(question, column) for column in ("conversation", "speaker", "start", "act", "text")}


def _question_counts(exchanges: Sequence[Exchange], by: Sequence[str]) -> Rows:
    asked = Counter(_key(question, by) for question, _ in exchanges)
    unanswered = Counter(_key(question, by) for question, answer in exchanges if answer is None)
    return [{**dict(key), "asked": count, "unanswered": unanswered[key]} for key, count in asked.items()]


def _delays(exchanges: Sequence[Exchange], by: Sequence[str]) -> Rows:
    """Seconds before each answer. Those counted from a question's start include its length, so stay apart."""
    delays = defaultdict(list)
    for question, answer in exchanges:
        origin, time = ("start", question.start) if question.end is None else ("end", question.end)
        if answer is not None and answer.start is not None and time is not None:
            delays[*_key(answer, by), ("from_question", origin)].append(answer.start - time)
    statistics: dict[str, Callable[[list[float]], float]] = {"median": median, "mean": mean, "longest": max}
    return [
        {
            **dict(key),
            "answers": len(seconds),
            **{f"delay_{name}": round(statistic(seconds), 3) for name, statistic in statistics.items()},
        }
        for key, seconds in delays.items()
    ]
