"""Reads a recording as a transcript."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dialact.errors import DialactError
from dialact.transcripts.faults import check_turns
from dialact.transcripts.source import Origin
from dialact.transcripts.transcript import Layout, Transcript, Turn

if TYPE_CHECKING:
    from dialact.recordings.sound import Sound, Stretch
    from dialact.recordings.whisper import Whisper

RECORDING_SUFFIXES = {".wav", ".mp3", ".m4a", ".flac", ".ogg", ".mp4", ".opus", ".aac", ".webm", ".mov", ".mkv"}
DEFAULT_RECOGNISER = "openai/whisper-small"

# Passes items on, given the task's name and how many there are.
Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]


def is_recording(path: Path) -> bool:
    return path.suffix.lower() in RECORDING_SUFFIXES


class Transcriber:
    """It loads the recogniser once, and only when there is speech for it."""

    def __init__(
        self, recogniser: str, on_note: Callable[[str], None], progress: Progress = lambda items, *_: items
    ) -> None:
        self._recogniser, self._on_note, self._progress = recogniser, on_note, progress

    def read(self, path: Path, origin: Origin) -> Transcript:
        try:
            import faster_whisper  # noqa: F401

            from dialact.recordings.sound import decoded
            from dialact.recordings.speech import has_speech
        except ImportError as error:
            raise origin.error(
                f'a recording needs the extra `audio` ({error}). In dialact\'s folder, run: pip install ".[audio]"'
            ) from error
        with decoded(path, origin) as sound:
            channels = sound.distinct_channels(has_speech)
            heard, languages = self._heard(sound.without_leaks(channels), channels, origin)
        voices = {channel: turns for channel, turns in heard.items() if turns}
        if not voices:
            raise origin.error("no speech was heard in it. Check that it plays, and that it is the right recording")
        if len(voices) == 1:
            origin.warn(
                "its speech is all on one channel, so speakers are not known. To get them, record each person on a "
                "channel of their own, or tag the output of a recogniser that labels speakers, such as WhisperX"
            )
        turns = [
            replace(turn, speaker=f"channel {channel + 1}" if len(voices) > 1 else None)
            for channel, its_turns in voices.items()
            for turn in its_turns
        ]
        turns.sort(key=lambda turn: turn.start or 0)
        check_turns(origin, turns, is_laid_out=True)
        spoken = {languages[channel] for channel in voices}
        language = spoken.pop() if len(spoken) == 1 else None
        return Transcript(turns, Layout.FRAGMENTS, name=origin.name, format="a recording", language=language)

    def _heard(self, sound: Sound, channels: list[int], origin: Origin) -> tuple[dict[int, list[Turn]], dict[int, str]]:
        """The turns and the language of each channel that has speech."""
        from dialact.recordings.hearing import turns_in
        from dialact.recordings.languages import languages_of

        names = {channel: origin.name + f", channel {channel + 1}" * (sound.channels > 1) for channel in channels}
        speech = {channel: its for channel in channels if (its := self._windows(sound, channel, names[channel]))}
        if not speech:
            return {}, {}
        if isinstance(whisper := self._whisper, DialactError):
            raise DialactError(f"{origin.name}: {whisper}")
        languages = languages_of(speech, sound, whisper, origin)
        heard = {
            channel: [
                turn
                for window in self._progress(windows, f"Transcribing {names[channel]}", len(windows))
                for turn in turns_in(window, sound, channel, partial(whisper.hear, language=languages[channel]))
            ]
            for channel, windows in speech.items()
        }
        return heard, languages

    def _windows(self, sound: Sound, channel: int, name: str) -> list[list[Stretch]]:
        from dialact.recordings import speech

        blocks = speech.stretches_by_block(sound, channel)
        found = self._progress(blocks, f"Finding the speech in {name}", speech.count_blocks(sound))
        return speech.windows(stretch for block in found for stretch in block)

    @cached_property
    def _whisper(self) -> Whisper | DialactError:
        """A failure is kept too, so that a folder of recordings waits for a download to fail only once."""
        from dialact.recordings.whisper import Whisper

        try:
            return Whisper(self._recogniser, self._on_note)
        except DialactError as error:
            return error
