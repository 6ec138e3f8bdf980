"""A voice agent's two decisions, for any framework: is this an interruption, and has the caller finished?"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from dialact.dialogue.language import ENGLISH
from dialact.dialogue.layers import FINISHED
from dialact.dialogue.text import length_in_words, plain, words
from dialact.errors import DialactError
from dialact.integrations import needs
from dialact.tagging.live import LiveConversation
from dialact.tagging.tagger import Tagger
from dialact.tagging.utterance import Utterance

with needs("voice"):
    from text_to_num import alpha2digit

BOT, CALLER = "bot", "caller"
LIKELY = 0.5
TURNS_OF_CONTEXT = 4

# What stands for one more digit when a number is read out: "four oh seven", "double two".
_DIGIT = r"\d|\boh\b|\bdouble\b"
_DIGITS = re.compile(rf"(?:(?:{_DIGIT})[\s,.()/、\uff0c-]*)+", re.IGNORECASE)
# The languages whose numbers text2num reads. Japanese writes its digits as Chinese does.
_SPELT_OUT = ("de", "en", "es", "fr", "it", "nl", "pt")
_CHINESE_DIGITS = str.maketrans("〇零幺一二三四五六七八九", "001123456789")


@dataclass(frozen=True)
class Heard:
    utterance: Utterance
    # Whether a bot that is speaking should stop for it.
    interrupts: bool
    # The probability that the caller has said all of it.
    finished: float


class TurnTaking:
    """For one call. Set `digits` while the bot waits for a number of a known length, and to None afterwards."""

    def __init__(self, tagger: Tagger | None = None) -> None:
        self._tagger = tagger or _default_tagger()
        if FINISHED not in self._tagger.bundle.manifest.heads:
            raise DialactError(f"The model {self._tagger.bundle.name} cannot tell who has finished. Use `general`.")
        stated = self._tagger.models.choices.language
        self.languages = (stated,) if stated else self._tagger.bundle.manifest.languages or (ENGLISH,)
        self.digits: int | None = None
        # A recogniser revises its words many times after the same past.
        self._after = lru_cache(maxsize=2)(self._conversation)

    def hear(self, text: str, earlier: Sequence[tuple[str, str]] = ()) -> Heard:
        """The caller's words so far, after (speaker, text) turns that end with what the bot has said aloud."""
        past = tuple((speaker, said) for speaker, said in earlier if said.strip())[-TURNS_OF_CONTEXT:]
        utterance = self._after(past).peek(text, CALLER)
        is_backchannel = utterance.act_group == "backchannel" and (utterance.confidence or 0) >= LIKELY
        # A cough, an "um", or the first word of a partial result.
        says_nothing = utterance.confidence is None or (utterance.act_group == "other" and length_in_words(text) < 2)
        return Heard(utterance, not (is_backchannel or says_nothing), self._finished(utterance))

    def _conversation(self, turns: tuple[tuple[str, str], ...]) -> LiveConversation:
        call = self._tagger.live()
        for speaker, text in turns:
            call.add_turn(text, speaker)
        return call

    def _finished(self, utterance: Utterance) -> float:
        """Words cannot tell "four one seven" from the start of a longer number. Only the length that is wanted can."""
        count = max(_final_digits(utterance.text, language) for language in self.languages)
        # A lone "one" is more often a pronoun, and so may any lone number of other languages be: "un", "sei", "neuf".
        is_number = _final_digits(utterance.text, ENGLISH) and words(utterance.text.lower())[-1] != "one"
        if count > 1 or (count and (self.digits or is_number)):
            return float(self.digits is not None and count >= self.digits)
        return utterance.finished or 0.0


def _final_digits(text: str, language: str) -> int:
    """The length of the number that the text ends in, or 0."""
    written = plain(text).translate(_CHINESE_DIGITS).rstrip("。")
    written = alpha2digit(written, language, threshold=0) if language in _SPELT_OUT else written
    last = next((run[0] for run in _DIGITS.finditer(written) if run.end() == len(written)), "")
    return len(re.findall(_DIGIT, last, re.IGNORECASE)) if any(map(str.isdigit, last)) else 0


@lru_cache(maxsize=1)
def _default_tagger() -> Tagger:
    return Tagger()
