"""One conversation, tagged as it happens."""

from __future__ import annotations

import copy
from dataclasses import replace

from dialact.errors import DialactError
from dialact.tagging.models import Models
from dialact.tagging.session import Tagging
from dialact.tagging.utterance import Utterance
from dialact.tagging.watch import Watch
from dialact.transcripts.source import Origin
from dialact.transcripts.tables.cells import Row
from dialact.transcripts.tables.rows import read_rows
from dialact.transcripts.transcript import Transcript

# Its turns name no conversation.
_ONLY = [None]


class LiveConversation:
    """One conversation, fed as it happens, at a cost that does not grow. `Tagger.live` makes one."""

    def __init__(self, tagging: Tagging, origin: Origin, models: Models) -> None:
        self._tagging: Tagging | None = tagging
        self._origin, self._models = origin, models
        self._watch = Watch(origin, models)

    def add(self, text: str, speaker: object = None) -> Utterance:
        """Tag the next utterance."""
        [utterance] = self._add(text, speaker, segment=False)
        return utterance

    def add_turn(self, text: str, speaker: object = None) -> list[Utterance]:
        """Split the next turn into utterances, and tag each."""
        return self._add(text, speaker, segment=True)

    def peek(self, text: str, speaker: object = None) -> Utterance:
        """What `add` would return, leaving the conversation as it is: for a recogniser's partial results."""
        # A partial result is often empty, which is no cause for a warning.
        quiet = replace(self._origin, on_warning=lambda _: None)
        [utterance] = self._ongoing().fork(_ONLY).tag(_read(quiet, text, speaker), False)
        return utterance

    def copy(self) -> LiveConversation:
        """A conversation with the same past, which goes its own way. The two share the model."""
        other = LiveConversation(self._ongoing().fork(_ONLY), self._origin, self._models)
        other._watch = copy.copy(self._watch)
        return other

    def end(self) -> None:
        """Free the conversation's memory. Nothing can be added afterwards."""
        self._tagging, self._watch = None, Watch(self._origin, self._models)

    def __copy__(self) -> LiveConversation:
        return self.copy()

    def __deepcopy__(self, memo: object) -> LiveConversation:
        return self.copy()

    def _add(self, text: str, speaker: object, segment: bool) -> list[Utterance]:
        tagging, transcript = self._ongoing(), _read(self._origin, text, speaker)
        self._watch.see(transcript.turns)
        return list(tagging.tag(transcript, segment))

    def _ongoing(self) -> Tagging:
        if self._tagging is None:
            raise DialactError("This conversation has ended. Start another with Tagger.live().")
        return self._tagging


def _read(origin: Origin, text: str, speaker: object) -> Transcript:
    transcript = read_rows(origin, ["speaker", "text"], [Row("", [speaker, text])], {"speaker": 0, "text": 1})
    transcript.turns[0].language = origin.choices.language
    return transcript
