"""Which language each channel of a recording is transcribed in."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from dialact.dialogue import Floats
from dialact.dialogue.language import SHIPPED
from dialact.recordings.hearing import samples_of
from dialact.recordings.sound import RATE, Sound, Stretch
from dialact.recordings.speech import WINDOW
from dialact.transcripts.source import Origin

if TYPE_CHECKING:
    from dialact.recordings.whisper import Whisper

Windows = Sequence[Sequence[Stretch]]

# Whisper takes an accent for Welsh or Latin, so the languages that can be tagged count as so much likelier.
_ODDS = 10
_SURE = 0.8
# Less speech than this, such as a few short replies, does not show that a channel has a language of its own.
_ENOUGH = 8 * RATE
_WINDOWS_HEARD = 3


class _Guess(NamedTuple):
    language: str
    is_sure: bool


def languages_of(speech: Mapping[int, Windows], sound: Sound, whisper: Whisper, origin: Origin) -> dict[int, str]:
    stated, option = origin.choices.language, origin.choices.option("language", "CODE")
    if whisper.languages == ["en"]:
        _warn_of_english_only(origin)
        return dict.fromkeys(speech, "en")
    if stated not in (None, *whisper.languages):
        raise origin.error(f"the recogniser has no language {stated!r}. It has: {', '.join(sorted(whisper.languages))}")
    votes = {
        channel: [_votes(samples_of(window, sound, channel), whisper) for window in _spread(windows)]
        for channel, windows in speech.items()
        if sum(stretch.length for window in windows for stretch in window) >= _ENOUGH
    }
    whole = _guess([vote for its in votes.values() for vote in its] or [_votes(_together(speech, sound), whisper)])
    own = {channel: guess.language for channel, its in votes.items() if (guess := _guess(its)).is_sure}
    heard = {channel: own.get(channel, whole.language) for channel in speech}
    if stated:
        if others := {*own.values(), whole.language if whole.is_sure else stated} - {stated}:
            origin.warn(
                f"it has speech that sounds like {min(others)!r}, and not {stated!r} as stated. The recogniser may "
                "translate that, or make words up. State no language to have it detected"
            )
        return dict.fromkeys(speech, stated)
    if len(set(heard.values())) > 1:
        each = ", ".join(f"channel {channel + 1} in {language!r}" for channel, language in heard.items())
        origin.warn(f"its channels differ in language, and were transcribed so: {each}. For one, give {option}")
    elif not whole.is_sure:
        origin.warn(f"its language is in doubt, and was taken for {whole.language!r}. If that is wrong, give {option}")
    return heard


def _warn_of_english_only(origin: Origin) -> None:
    """Such a recogniser cannot tell what it hears: it writes English for anything."""
    if origin.choices.language is None:
        origin.warn(
            "the recogniser knows only English, and makes English words up for any other speech. If this is English, "
            f"give {origin.choices.option('language', 'en')}. If not, use the default recogniser"
        )
    elif origin.choices.language != "en":
        raise origin.error(
            f"the recogniser knows only English, so it cannot transcribe {origin.choices.language!r}. "
            "Use the default recogniser"
        )


def _spread(windows: Windows) -> Windows:
    """From all through the recording, since a greeting or an announcement may be in another language."""
    count = min(len(windows), _WINDOWS_HEARD)
    return [windows[(2 * part + 1) * len(windows) // (2 * count)] for part in range(count)]


def _together(speech: Mapping[int, Windows], sound: Sound) -> Floats:
    return np.concatenate([samples_of(windows[0], sound, channel) for channel, windows in speech.items()])[:WINDOW]


def _votes(samples: Floats, whisper: Whisper) -> dict[str, float]:
    """The window's length, shared among the languages by their chances."""
    odds = {code: chance * (_ODDS if code in SHIPPED else 1) for code, chance in whisper.chances(samples).items()}
    total = sum(odds.values())
    return {language: len(samples) * its / total for language, its in odds.items()}


def _guess(votes: Iterable[Mapping[str, float]]) -> _Guess:
    totals: dict[str, float] = defaultdict(float)
    for language, count in (each for its in votes for each in its.items()):
        totals[language] += count
    best = max(totals, key=totals.__getitem__)
    return _Guess(best, totals[best] > _SURE * sum(totals.values()))
