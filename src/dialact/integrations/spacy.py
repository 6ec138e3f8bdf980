"""The spaCy component `dialact`, which the package's entry point registers."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from dialact.integrations import needs
from dialact.transcripts.transcript import Layout, Transcript, Turn

with needs("spacy"):
    from spacy.language import Language
    from spacy.tokens import Doc, Span

# spaCy imports every entry point for any pipeline, so the model's runtime waits until the component is made.
if TYPE_CHECKING:
    from dialact import Tagger, Utterance
    from dialact.tagging.models import Models

TURNS, UTTERANCES = "turns", "utterances"
_ATTRIBUTES = ("speaker", "act", "act_name", "act_group", "confidence", "responds_to", "finished", "heads", "language")

for _name in _ATTRIBUTES:
    if not Span.has_extension(_name):
        Span.set_extension(_name, default=None)


class Component:
    """A Doc is one conversation. Its turns are `doc.spans["turns"]`, labelled by speaker, or else its lines.

    It sets `doc.spans["utterances"]`, labelled by act.
    """

    def __init__(self, tagger: Tagger, segment: bool) -> None:
        self._tagger, self._segment = tagger, segment

    @property
    def _models(self) -> Models:
        """A Tagger can be pickled for other processes, and its models cannot."""
        return self._tagger.models

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = 256) -> Iterator[Doc]:
        from dialact.tagging.routing import Routing

        remaining = iter(docs)
        while batch := list(islice(remaining, batch_size)):
            talks = [self._parts(doc, number) for number, doc in enumerate(batch)]
            transcripts = [its for _, its in talks]
            if refusal := self._models.refusal(replace(t, conversation=None) for its in transcripts for t in its.turns):
                warnings.warn(refusal, stacklevel=2)
            utterances = Routing(self._models).tag(transcripts, False)
            for doc, (spans, _) in zip(batch, talks, strict=True):
                doc.spans[UTTERANCES] = [_labelled(span, next(utterances)) for span in spans]
                yield doc

    def _parts(self, doc: Doc, number: int) -> tuple[list[Span], Transcript]:
        """The utterances, each labelled by its speaker. A Doc's language owes nothing to its batch."""
        from dialact.tagging.tagger import read_turns

        spans = sorted(doc.spans[TURNS], key=lambda turn: turn.start) if TURNS in doc.spans else list(_lines(doc))
        whole = self._models.identified(Transcript([Turn(span.text) for span in spans], Layout.ROWS))
        language = whole.turns[0].language if spans else None
        if self._segment:
            cuts = self._models.for_language(language).split([span.text for span in spans])
            found = (
                doc.char_span(span.start_char + start, span.start_char + stop, span.label, alignment_mode="expand")
                for span, its in zip(spans, cuts, strict=True)
                for start, stop in its
            )
            spans = [span for span in found if span]
        said = read_turns({"conversation": number, "speaker": span.label_, "text": span.text} for span in spans)
        return spans, replace(said, turns=[replace(turn, language=language) for turn in said.turns])


@Language.factory("dialact", default_config={"model": None, "language": None, "segment": True}, assigns=["doc.spans"])
def make_component(nlp: Language, name: str, model: str | None, language: str | None, segment: bool) -> Component:
    from dialact import Tagger

    return Component(Tagger(model, language=language), segment)


def _lines(doc: Doc) -> Iterator[Span]:
    start = 0
    for stop in [*(token.i for token in doc if token.is_space and "\n" in token.text), len(doc)]:
        if doc[start:stop].text.strip():
            yield doc[start:stop]
        start = stop + 1


def _labelled(span: Span, utterance: Utterance) -> Span:
    labelled = Span(span.doc, span.start, span.end, utterance.act)
    for name in _ATTRIBUTES:
        labelled._.set(name, getattr(utterance, name))
    return labelled
