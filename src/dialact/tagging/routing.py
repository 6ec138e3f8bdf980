"""Tags whole conversations, each by the model for its language."""

from __future__ import annotations

import heapq
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import TYPE_CHECKING

from dialact.dialogue import Floats
from dialact.tagging.models import Models
from dialact.tagging.session import Tagging, is_segmented
from dialact.tagging.utterance import Utterance
from dialact.transcripts.transcript import Transcript

if TYPE_CHECKING:
    from dialact.bundle import Bundle

_NO_RESULT = {"act": "", "act_name": "", "act_group": "", "runners_up": (), "heads": {}} | dict.fromkeys(
    ("confidence", "responds_to", "finished")
)


@dataclass(frozen=True)
class Routing:
    """It takes transcripts from `Models.identified`. With `keeps_vectors`, `vectors` fills with each model's."""

    models: Models
    top_k: int = 1
    keeps_vectors: bool = False
    vectors: dict[Bundle, dict[str, Floats | None]] = field(default_factory=dict)

    def tag(self, transcripts: Iterable[Transcript], segmented: bool | None = None) -> Iterator[Utterance]:
        """In the order of the talk. That in a language which is not covered keeps its rows, with no acts."""
        covers = self.models.covers
        for bundles, run in groupby(transcripts, key=self._bundles):
            if len(bundles) == 1:
                tagged = self._tagging(*bundles).tag_all(run, segmented)
            else:
                tagged = (utterance for transcript in run for utterance in self._mixed(transcript, segmented))
            yield from (each if covers(each.language) else replace(each, **_NO_RESULT) for each in tagged)  # type: ignore[arg-type]

    def _bundles(self, transcript: Transcript) -> set[Bundle]:
        return set(map(self.models.for_language, {turn.language for turn in transcript.turns}))

    def _mixed(self, transcript: Transcript, segmented: bool | None) -> Iterator[Utterance]:
        chosen = [self.models.for_language(turn.language) for turn in transcript.turns]
        parts = {}
        for bundle in dict.fromkeys(chosen):
            turns = [turn for turn, its in zip(transcript.turns, chosen, strict=True) if its is bundle]
            parts[bundle] = self._tagging(bundle).tag(replace(transcript, turns=turns), segmented)
        if not is_segmented(transcript, segmented):
            return (next(parts[bundle]) for bundle in chosen)
        places = {name: place for place, name in enumerate(dict.fromkeys(t.conversation for t in transcript.turns))}
        return heapq.merge(*parts.values(), key=lambda utterance: places[utterance.conversation])

    def _tagging(self, bundle: Bundle) -> Tagging:
        return Tagging(bundle, self.top_k, self.vectors.setdefault(bundle, {}) if self.keeps_vectors else None)
