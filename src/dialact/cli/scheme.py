"""Which labels a run of `dialact tag` has, and which model, if any, gives them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from dialact.cli import options
from dialact.cli.console import report_note
from dialact.cli.saved_tables import count_reviewed, knows, named_schemes
from dialact.dialogue import Act, LabelSet
from dialact.outputs.page import Notes
from dialact.outputs.project import Place
from dialact.outputs.writing import TABLES, Format
from dialact.schemes.codebook import Code, described, label_key, own_act
from dialact.tagging.corrections import has_acts, is_from_dialact, is_from_page, scheme_labels
from dialact.tagging.models import Models
from dialact.tagging.utterance import Utterance
from dialact.transcripts.transcript import Transcript

if TYPE_CHECKING:
    from dialact.bundle import Bundle


def model_for(labels: Counter[str], default: Bundle, only_within: bool = False) -> Bundle | None:
    """The default model or else a named one, if these are its labels or, with `only_within`, it gives no others."""

    def fits(scheme: LabelSet) -> bool:
        return set(map(label_key, scheme.codes)) <= labels.keys() if only_within else knows(scheme, labels)

    if fits(default.labels):
        return default
    if name := next((name for name, scheme in named_schemes().items() if fits(scheme)), None):
        report_note(f"Using the model {name}, whose labels this work has. --model chooses another.")
        return options.open_model(Path(name))
    return None


@dataclass(frozen=True)
class Scheme:
    models: Models
    # Without one, the bundle only finds utterances and links, and rows that have no act are left to a person.
    has_model: bool
    # The user named the model, so it gives the acts of all the rows that nobody has reviewed.
    is_stated: bool
    # The tables' acts stand. Otherwise they become `act_input`, like any column whose name is taken.
    keeps_acts: bool
    codebook: Mapping[str, Code]

    @classmethod
    def choose(
        cls,
        transcripts: Sequence[Transcript],
        models: Models,
        is_stated: bool,
        codebook: Mapping[str, Code],
        retag: bool,
        place: Place | None,
        format: Format,
    ) -> Scheme:
        """The user's model or codebook comes first, then the tables' labels, then those of a page of release 0.1."""
        bundle = models.default
        labels: Counter[str] = Counter()
        has_tables = has_results = has_work = False
        for table in () if retag else filter(has_acts, transcripts):
            labels += scheme_labels(table)
            has_tables, has_results = True, has_results or is_from_dialact(table)
            has_work = has_work or is_from_page(table) or count_reviewed(table) > 0
        model: Bundle | None = bundle
        if is_stated:
            pass
        elif codebook:
            model = model_for(Counter(codebook.keys()), bundle, only_within=True)
        elif labels or has_work:
            model = model_for(labels, bundle)
        elif not retag and (codes := _codes_of_old_page(place, transcripts)):
            model = model_for(Counter(codes), bundle) or bundle
        # A table with nobody's work in it is tagged afresh into another, unless that would change its scheme.
        afresh = format in TABLES and not (has_work or codebook or (has_results and not model))
        keeps_acts = has_tables and not afresh
        has_model = bool(model) or not (keeps_acts or codebook)
        return cls(models.with_default(model or bundle), has_model, is_stated, keeps_acts, codebook)

    @property
    def bundle(self) -> Bundle:
        """The models for other languages have the same acts."""
        return self.models.default

    @cached_property
    def labels(self) -> LabelSet:
        acts = {label_key(act.code): act for act in (self.bundle.labels.acts if self.has_model else ())}
        for key, code in self.codebook.items():
            acts.setdefault(key, own_act(code.code))
        return described(LabelSet(tuple(acts.values())), {key: code.act for key, code in self.codebook.items()})

    @property
    def may_have_learned_sample(self) -> bool:
        """Until format 3 of the bundle, `dialact train` learned from the random sample too."""
        return self.is_stated and self.bundle.manifest.commit.startswith("dialact ") and self.bundle.manifest.format < 3

    def retags(self, table: Transcript) -> bool:
        """Whether the earlier model's acts give way, in the rows that nobody has reviewed."""
        return self.is_stated or (bool(self.codebook) and not knows(self.labels, scheme_labels(table)))

    def within(self, tagged: Utterance) -> Utterance:
        """The model's result, as the codebook describes it."""
        if not self.has_model:
            return replace(tagged, act="", act_name="", act_group="", confidence=None, runners_up=())
        act = self._acts.get(tagged.act)
        return replace(tagged, act_name=act.name, act_group=act.group) if act else tagged

    def notes(self, act: Act) -> Notes:
        is_named = self.has_model and self.bundle.name in named_schemes() and act.code in self.bundle.labels.codes
        code = self.codebook.get(label_key(act.code), Code(act.code))
        return Notes(not is_named, code.description, code.role, code.examples)

    @cached_property
    def _acts(self) -> dict[str, Act]:
        return {act.code: act for act in self.labels.acts}


def _codes_of_old_page(place: Place | None, transcripts: Iterable[Transcript]) -> list[str]:
    """Release 0.1 had another default model, in whose acts the browser may hold decisions about this talk."""
    if place is None or (page := place.replaced) is None or not page.is_from_before_projects:
        return []
    return page.codes if any(turn.conversation in page.conversations for t in transcripts for turn in t.turns) else []
