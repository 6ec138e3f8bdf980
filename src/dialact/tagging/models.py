"""Which model each conversation goes to."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from dialact.dialogue.language import ENGLISH, SHIPPED, languages_of
from dialact.errors import DialactError
from dialact.tagging.columns import LANGUAGE, written_languages
from dialact.tagging.language_names import language_name, language_names
from dialact.tagging.utterance import Utterance
from dialact.transcripts.source import Choices
from dialact.transcripts.tables.headings import listed
from dialact.transcripts.transcript import Transcript, Turn

if TYPE_CHECKING:
    from dialact.bundle import Bundle

AnyModel = str | os.PathLike[str] | None


@cache
def multilingual() -> Bundle:
    """Loaded when talk first needs it."""
    from dialact.bundle import Bundle
    from dialact.bundle.named import MODELS, MULTILINGUAL

    return Bundle(MODELS[MULTILINGUAL].folder)


@dataclass(frozen=True)
class Models:
    """`default` tags everything, unless it `routes`: then talk that is not English goes to `multilingual`."""

    default: Bundle
    routes: bool = False
    # It has the language that the user stated, and spells options for messages.
    choices: Choices = Choices()  # noqa: RUF009

    @classmethod
    def open(cls, model: AnyModel, choices: Choices, opener: Callable[..., Bundle]) -> Models:
        from dialact.bundle.named import VARIABLE

        if model is not None or os.environ.get(VARIABLE) or choices.language == ENGLISH:
            return cls(opener(model), False, choices)
        if choices.language is None:
            return cls(opener(None), True, choices)
        if choices.language not in SHIPPED:
            name = language_name(choices.language)
            raise DialactError(f"No model here covers {name}. {_to_try(choices, 'multilingual', choices.language)}")
        return cls(multilingual(), False, choices)

    @property
    def languages(self) -> Sequence[str]:
        """None are listed for a model that did not record them."""
        return SHIPPED if self.routes else self.default.manifest.languages

    def covers(self, language: str | None) -> bool:
        return not self.languages or language in (None, self.choices.language, *self.languages)

    def for_language(self, language: str | None) -> Bundle:
        """For one that is not covered, it is the model that splits its turns."""
        return multilingual() if self.routes and language != ENGLISH and language in SHIPPED else self.default

    def used_for(self, languages: Iterable[str | None]) -> list[Bundle]:
        used = set(map(self.for_language, filter(self.covers, languages))) or {self.default}
        return sorted(used, key=lambda bundle: bundle is not self.default)

    def with_default(self, bundle: Bundle) -> Models:
        """For a model that the talk's labels chose, and not the user."""
        is_general = bundle.name == "general" and not self.choices.language
        return self if bundle is self.default else Models(bundle, is_general, self.choices)

    def identified(self, transcript: Transcript) -> Transcript:
        return identified(transcript, self.choices.language, self.languages or SHIPPED)

    def refusal(self, rows: Iterable[Turn | Utterance]) -> str | None:
        """What to tell the user of the conversations that get no acts."""
        refused = {row.conversation: row.language for row in rows if row.language and not self.covers(row.language)}
        if not refused:
            return None
        codes, names = list(dict.fromkeys(refused.values())), list(filter(None, refused))
        which = f"The talk{f' of {listed(names, 3)}' * bool(names)} is"
        lacks = "no model here covers" if self.routes else f"the model {self.default.name} does not cover"
        better = " Name no model, and the one for its language is chosen." * set(codes).issubset(SHIPPED)
        anyway = _to_try(self.choices, "multilingual" if self.routes else None, codes[0])
        return f"{which} in {language_names(codes)}, which {lacks}, so no acts were given there.{better} {anyway}"

    def doubt(self, languages: Iterable[str | None]) -> str | None:
        """A warning of talk that is tagged by a model which may not know its language."""
        known = self.languages or [ENGLISH]
        if not (others := sorted({code for code in languages if code and code not in known and self.covers(code)})):
            return None
        names = language_names(others)
        if self.languages:
            return f"the model {self.default.name} does not cover {names}, so its acts cannot be trusted."
        return (
            f"the model {self.default.name} does not record its languages, so it may not know {names}. "
            "One from `dialact train` now does."
        )

    def check(self, turns: Sequence[Turn], on_warning: Callable[[str], None]) -> None:
        """For a caller that has no exit status: a refusal is raised, unless that would lose other talk's acts."""
        languages, refusal = {turn.language for turn in turns}, self.refusal(turns)
        if refusal and not any(map(self.covers, languages)):
            raise DialactError(refusal)
        for message in filter(None, [refusal, self.doubt(languages)]):
            on_warning(message)

    def live_doubt(self, texts: Sequence[str]) -> str | None:
        """Live talk keeps the model that it began with."""
        known = self.default.manifest.languages
        language = self.choices.language or languages_of({None: texts}, known or [ENGLISH])[None]
        if language in known or self.choices.language or not known:
            return self.doubt([language])
        remedy = f" For live talk, give {self.choices.option('model', 'multilingual')}." * (language in SHIPPED)
        return (
            f"this is {language_name(language)}, which the model {self.default.name} does not cover, so the acts "
            f"cannot be trusted.{remedy}"
        )


def identified(transcript: Transcript, stated: str | None = None, covered: Sequence[str] = SHIPPED) -> Transcript:
    """A copy whose turns have their conversation's language: as stated, as heard, as written before, or as it looks."""
    known, columns = written_languages(transcript), transcript.extra_columns
    turns = transcript.turns
    if known:
        columns = [column for column in columns if column != LANGUAGE]
        turns = [
            replace(turn, extra={name: its for name, its in turn.extra.items() if name != LANGUAGE}) for turn in turns
        ]
    if given := stated or transcript.language:
        known = {turn.conversation: given for turn in turns}
    talks = defaultdict(list)
    for turn in turns:
        if turn.conversation not in known:
            talks[turn.conversation].append(turn.text)
    known |= languages_of(talks, covered)
    turns = [replace(turn, language=known[turn.conversation]) for turn in turns]
    return replace(transcript, turns=turns, extra_columns=columns)


def _to_try(choices: Choices, model: str | None, language: str) -> str:
    options = [choices.option("model", model)] if model else []
    return f"To try anyway, give {' and '.join([*options, choices.option('language', language)])}."
