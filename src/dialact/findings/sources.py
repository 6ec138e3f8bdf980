"""From transcripts to utterances with acts: a table's own where it has them, and else the model's."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from dialact.dialogue import Act, LabelSet
from dialact.dialogue.layers import LINK
from dialact.errors import DialactError
from dialact.findings.times import oldest_first
from dialact.schemes.codebook import GROUP_OF_KIND, described, kind_key, label_key, own_act
from dialact.schemes.general import GENERAL_LABELS
from dialact.schemes.labelled import classes_by_key, is_reviewed
from dialact.schemes.switchboard import SWDA_LABELS
from dialact.tagging.columns import as_labelled, label_cells
from dialact.tagging.models import Models
from dialact.tagging.routing import Routing
from dialact.tagging.utterance import Utterance
from dialact.transcripts.tables.headings import heading_key
from dialact.transcripts.transcript import Layout, Transcript


@dataclass(frozen=True)
class Review:
    """A table saved by the correcting page. Each list has an entry for each utterance with an act."""

    utterances: list[Utterance]
    model_acts: list[Act]
    in_sample: list[bool]


@dataclass
class Source:
    """Gives the utterances of each transcript in turn, and keeps what the summary must say about them."""

    transcripts: Sequence[Transcript]
    models: Models
    scheme: Mapping[str, Act] = field(default_factory=dict)
    retag: bool = False
    segment: bool | None = None
    on_warning: Callable[[str], None] = lambda _: None

    def __post_init__(self) -> None:
        self.transcripts = list(map(self.models.identified, self.transcripts))
        self.bundle = self.models.default
        tables = [t for t in self.transcripts if self._is_labelled(t)]
        self.tags = len(tables) < len(self.transcripts)
        self.has_model_acts = self.tags or any(_headings(t) & {"confidence", "modelact"} for t in tables)
        self.reviews: list[Review] = []
        self._table_labels = _labels_of(tables, [self.bundle.labels, SWDA_LABELS, GENERAL_LABELS])
        acts = (*self._table_labels.acts, *(self.bundle.labels.acts if self.tags else ()))
        # Every act that could have been given, whether it was or not.
        self.labels = described(LabelSet(acts), self.scheme)
        self._described = dict(zip(acts, self.labels.acts, strict=True))
        self._has_link_head = LINK in self.bundle.manifest.heads
        # Each model's vectors by their texts, so that the judge need not make them again.
        self._routing = Routing(self.models, keeps_vectors=True)
        self.vectors = self._routing.vectors
        self._check_languages()

    def _check_languages(self) -> None:
        """Talk that has no acts and gets none is left out. A table's own acts count in any language."""
        refused, languages = [], set()
        for transcript in self.transcripts:
            turns, is_labelled = transcript.turns, self._is_labelled(transcript)
            acts = label_cells(transcript, "act") if is_labelled else ()
            coded = {turn.conversation for turn, (act,) in zip(turns, acts, strict=False) if act}
            kept = [turn for turn in turns if turn.conversation in coded or self.models.covers(turn.language)]
            refused += [turn for turn in turns if not (turn.conversation in coded or self.models.covers(turn.language))]
            languages |= {turn.language for turn in kept}
            transcript.turns = kept
        self.refusal, self.bundles = self.models.refusal(refused), self.models.used_for(languages)
        self.left_out = Counter(language for _, language in {(turn.conversation, turn.language) for turn in refused})
        self.languages = languages
        if self.refusal and not languages:
            raise DialactError(self.refusal)
        if self.tags and (doubt := self.models.doubt(languages)):
            self.on_warning(doubt)

    def utterances(self, listed: Transcript) -> Iterable[Utterance]:
        """One that a person has labelled has no confidence."""
        if (transcript := oldest_first(listed)) is not listed:
            where = f"{listed.name}: " * bool(listed.name)
            self.on_warning(f"{where}time runs backwards, so the rows were read from the last to the first.")
        if not self._is_labelled(transcript):
            if self.segment is None and transcript.layout is Layout.ROWS:
                # A row's sentences are split apart, and no two rows are joined.
                transcript = replace(transcript, layout=Layout.MESSAGES)
            tagged = map(self._describe, self._routing.tag([transcript], self.segment))
            # Links from a rule would only mislead the judge.
            return tagged if self._has_link_head else map(_unlinked, tagged)
        utterances = [self._describe(u) for u in as_labelled(transcript, self._table_labels) or ()]
        if transcript is not listed:
            utterances = [_unlinked(utterance) for utterance in utterances]
        self._keep_review(transcript, utterances)
        return self._completed(transcript, utterances)

    def _is_labelled(self, transcript: Transcript) -> bool:
        return not self.retag and "act" in _headings(transcript)

    def _describe(self, utterance: Utterance) -> Utterance:
        if (given := self.scheme.get(label_key(utterance.act))) is None:
            return utterance
        return replace(
            utterance, act_name=given.name or utterance.act_name, act_group=given.group or utterance.act_group
        )

    def _completed(self, transcript: Transcript, utterances: Sequence[Utterance]) -> Iterator[Utterance]:
        """A table in the model's own scheme gets the model's acts where it has none."""
        lacking = self._table_labels == self.bundle.labels and any(u.text and not u.act for u in utterances)
        tagged = self._routing.tag([transcript], False) if lacking else utterances
        cells = label_cells(transcript, "confidence", "modelact", "reviewed")
        for utterance, fresh, (*by_model, reviewed) in zip(utterances, tagged, cells, strict=True):
            if not utterance.act:
                yield replace(self._describe(fresh), index=utterance.index, responds_to=utterance.responds_to)
            else:
                # How sure the model was is of no use here, only that the act is a model's.
                yield replace(utterance, confidence=0.0) if any(by_model) and not is_reviewed(reviewed) else utterance

    def _keep_review(self, transcript: Transcript, utterances: Sequence[Utterance]) -> None:
        if not {"modelact", "reviewed", "queue"} <= _headings(transcript):
            return
        classes = classes_by_key(self._table_labels)
        review = Review([], [], [])
        cells = label_cells(transcript, "modelact", "reviewed", "queue")
        for utterance, (model_act, reviewed, queue) in zip(utterances, cells, strict=True):
            if utterance.act:
                review.utterances.append(utterance)
                act = self._table_labels.acts[classes[label_key(model_act or utterance.act)]]
                review.model_acts.append(self._described[act])
                review.in_sample.append(label_key(queue) == "random" and bool(is_reviewed(reviewed)))
        self.reviews.append(review)


def _headings(transcript: Transcript) -> set[str]:
    return set(map(heading_key, transcript.extra_columns))


def _unlinked(utterance: Utterance) -> Utterance:
    return replace(utterance, index=None, responds_to=None)


def _labels_of(tables: Sequence[Transcript], schemes: Sequence[LabelSet]) -> LabelSet:
    """A known scheme if the tables keep to one. Else the labels that they use, most of which may be from one."""
    counts = Counter(label for t in tables for pair in label_cells(t, "act", "modelact") for label in pair if label)
    spellings: dict[str, str] = {}
    for label, _ in counts.most_common():
        spellings.setdefault(label_key(label), label)
    labels = list(spellings.values())

    known: dict[str, Act] = {}
    for scheme in schemes if labels else ():
        classes = classes_by_key(scheme)
        if any("modelact" in _headings(table) for table in tables):
            # The page writes codes, so a label that was typed there is not the act of that name.
            classes = {label_key(code): number for number, code in enumerate(scheme.codes)}
        matches = {label: scheme.acts[classes[key]] for key, label in spellings.items() if key in classes}
        # Anyone's scheme may have a "Statement" or an "other", so such a word is no sign of this one.
        signs = {label for label, act in matches.items() if label == act.code or kind_key(label) not in GROUP_OF_KIND}
        if len(signs) > len(labels) / 2:
            known = {label: act for label, act in matches.items() if label in signs or label == act.name}
            if len(known) == len(labels):
                return scheme
            break
    written = _acts_as_written(tables)
    acts = (known.get(label) or _own(label, written.get(label_key(label))) for label in labels)
    return LabelSet(tuple(dict.fromkeys(acts)))


def _own(label: str, written: tuple[str, str] | None) -> Act:
    name, group = written or ("", "")
    return Act(label, name or label, group.casefold() or own_act(label).group)


def _acts_as_written(tables: Sequence[Transcript]) -> dict[str, tuple[str, str]]:
    """The name and group that the tables give each label.

    Correcting an act by hand leaves those beside it stale, so a name belongs to the label that it is most often with.
    """
    rows = Counter(row for table in tables for row in label_cells(table, "act", "actname", "actgroup") if row[0])
    owners: dict[str, str] = {}
    written: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for (label, name, group), _ in rows.most_common():
        if not name or owners.setdefault(name, label_key(label)) == label_key(label):
            written[label_key(label)] += [(name, group)] if name or group else []
    return {key: pairs[0] for key, pairs in written.items() if pairs}
