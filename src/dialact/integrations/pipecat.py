"""Turn-taking for Pipecat."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from dialact.integrations import needs

with needs("pipecat"):
    from pipecat.frames import frames
    from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
    from pipecat.turns.user_start import TranscriptionUserTurnStartStrategy
    from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
    from pipecat.turns.user_turn_strategies import UserTurnStrategies

from dialact.integrations.voice import BOT, CALLER, LIKELY, TURNS_OF_CONTEXT, TurnTaking
from dialact.tagging.tagger import Tagger
from dialact.transcripts.prose import letters

METADATA = "dialact"


class PipecatTurns(TurnTaking):
    """Put `caller` after the recogniser and `bot` after the output, and give `strategies()` to the user aggregator.

    A transcription goes on with a `Heard` as `metadata["dialact"]`. A backchannel over the bot becomes a
    `UserBackchannelFrame`, which neither stops the bot nor reaches the language model.
    """

    def __init__(self, tagger: Tagger | None = None) -> None:
        super().__init__(tagger)
        self.caller, self.bot = _Processor(self._from_caller), _Processor(self._from_bot)
        self._earlier: deque[tuple[str, str]] = deque(maxlen=TURNS_OF_CONTEXT)
        # The bot's latest reply, which is announced ahead of its sound, and the caller's words since.
        self._announced: list[str] = []
        self._spoken: list[str] = []
        self._answer = ""
        self._bot_has_floor = False

    def strategies(self, *, pause: float = 0.4, patience: float = 2.5) -> UserTurnStrategies:
        """A turn ends after `pause` seconds of silence, and `patience` more if the caller has not finished."""
        return UserTurnStrategies(
            start=[TranscriptionUserTurnStartStrategy()], stop=[_WaitsForTheRest(pause, patience)]
        )

    async def _from_caller(self, frame: frames.Frame) -> frames.Frame | None:
        if isinstance(frame, frames.BotStartedSpeakingFrame | frames.BotStoppedSpeakingFrame):
            self._bot_has_floor = isinstance(frame, frames.BotStartedSpeakingFrame)
        if not isinstance(frame, frames.TranscriptionFrame | frames.InterimTranscriptionFrame):
            return frame
        is_final, text = isinstance(frame, frames.TranscriptionFrame), f"{self._answer} {frame.text}".strip()
        heard = await asyncio.to_thread(self.hear, text, [*self._earlier, (BOT, self._said_aloud())])
        if self._bot_has_floor and not heard.interrupts:
            is_kept = is_final and frame.text.strip()
            return frames.UserBackchannelFrame(frame.text, frame.user_id, frame.timestamp) if is_kept else None
        self._bot_has_floor, frame.metadata[METADATA] = False, heard
        if is_final:
            self._answer = text
        return frame

    async def _from_bot(self, frame: frames.Frame) -> frames.Frame:
        is_spoken = isinstance(frame, frames.TTSTextFrame)
        if is_spoken or (isinstance(frame, frames.AggregatedTextFrame) and frame.will_be_spoken):
            if self._answer:
                self._earlier += [(BOT, self._said_aloud()), (CALLER, self._answer)]
                self._announced, self._spoken, self._answer = [], [], ""
            if is_spoken:
                self._spoken.append(frame.text.strip())
            else:
                self._announced.append(frame.text)
        return frame

    def _said_aloud(self) -> str:
        """To the end of the sentence that is playing. A "yeah" does not answer a question that is still to come."""
        said, spoken = "", " ".join(self._spoken)
        for sentence in self._announced:
            if len(letters(said)) <= len(letters(spoken)):
                said = f"{said} {sentence}"
        return " ".join((said if len(letters(said)) > len(letters(spoken)) else spoken).split())


class _Processor(FrameProcessor):
    def __init__(self, handle: Callable[[frames.Frame], Awaitable[frames.Frame | None]]) -> None:
        super().__init__(name=f"dialact{handle.__name__}")
        self._handle = handle

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if passed := await self._handle(frame):
            await self.push_frame(passed, direction)


class _WaitsForTheRest(SpeechTimeoutUserTurnStopStrategy):
    def __init__(self, pause: float, patience: float) -> None:
        super().__init__(user_speech_timeout=pause)
        self._patience, self._is_finished = patience, True
        self._waiting: asyncio.Task[None] | None = None

    @property
    def decision_scheduled(self) -> bool:
        return self._waiting is not None

    async def process_frame(self, frame: frames.Frame) -> None:
        if isinstance(frame, frames.TranscriptionFrame) and METADATA in frame.metadata:
            self._is_finished = frame.metadata[METADATA].finished >= LIKELY
        if isinstance(frame, frames.VADUserStartedSpeakingFrame) or METADATA in frame.metadata:
            await self._stop_waiting()
        await super().process_frame(frame)

    async def report_user_turn_stopped(self, **options: Any) -> None:
        report = super().report_user_turn_stopped

        async def later() -> None:
            await asyncio.sleep(self._patience)
            self._waiting = None
            await report(**options)

        if self._is_finished:
            await report(**options)
        elif self._waiting is None:
            self._waiting = self.create_task(later())

    async def handle_user_turn_stopped(self) -> None:
        await self._stop_waiting()
        await super().handle_user_turn_stopped()

    async def cleanup(self) -> None:
        await self._stop_waiting()
        await super().cleanup()

    async def _stop_waiting(self) -> None:
        waiting, self._waiting = self._waiting, None
        if waiting:
            await self.cancel_task(waiting)
