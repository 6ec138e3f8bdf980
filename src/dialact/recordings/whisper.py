"""The speech recogniser: loading it, and hearing one window of sound."""

from collections.abc import Callable

import faster_whisper

from dialact.bundle.runtime import usable_threads
from dialact.dialogue import Floats
from dialact.errors import DialactError
from dialact.recordings.fetching import FORMATS, folder_of
from dialact.transcripts.prose import letters
from dialact.transcripts.timed_words import Word

# The marks that belong to the next word. faster-whisper's own list lacks some of French, German and Spanish.
_OPENING = "\"'“„«¿¡([{-"
# Whisper writes in the style of its prompt. With none it leaves these unpunctuated, and mixes Chinese's two scripts.
_PROMPTS = {
    "ja": "以下は、会話の記録です。聞こえますか？はい、聞こえます。",
    "zh": "以下是一段对话，有问有答。听清楚了吗？听清楚了。",
}
_ECHO = 7  # letters


class Whisper:
    def __init__(self, name: str, on_note: Callable[[str], None]) -> None:
        folder = folder_of(name, on_note)
        try:
            # A GPU would need CUDA libraries that the extra does not install.
            model = faster_whisper.WhisperModel(
                str(folder), device="cpu", compute_type="int8", cpu_threads=usable_threads()
            )
        except Exception as error:  # its parts raise many kinds, `Exception` itself among them
            raise DialactError(f"The recogniser {name} cannot be loaded ({error}). {FORMATS}") from error
        # This reads each window once, alone and without sampling, so a slip stays in its window and results repeat.
        self._pipeline = faster_whisper.BatchedInferencePipeline(model)
        # Distil-Whisper keeps the tokens of every language, but writes only English.
        self.languages: list[str] = ["en"] if name.startswith("distil-") else model.supported_languages

    def chances(self, samples: Floats) -> dict[str, float]:
        """The probability of each language."""
        return dict(self._pipeline.model.detect_language(samples)[2])

    def hear(self, samples: Floats, language: str) -> list[Word]:
        """The words in under 30 seconds of sound. Told the wrong language, Whisper translates or makes words up."""
        prompt = _PROMPTS.get(language)
        words = self._words(samples, language, prompt)
        # For noise, Whisper may give its prompt back.
        is_echo = prompt and letters(prompt)[:_ECHO] in letters("".join(word.text for word in words))
        return self._words(samples, language, None) if is_echo else words

    def _words(self, samples: Floats, language: str, prompt: str | None) -> list[Word]:
        options = {"vad_filter": False, "word_timestamps": True, "prepend_punctuations": _OPENING}
        segments, _ = self._pipeline.transcribe(samples, language, task="transcribe", initial_prompt=prompt, **options)
        return [Word(word.word, word.start, word.end) for segment in segments for word in segment.words]
