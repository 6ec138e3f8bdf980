"""Turn-taking for LiveKit Agents."""

import asyncio
from collections.abc import AsyncIterable, AsyncIterator

from dialact.integrations import needs

with needs("livekit"):
    from livekit.agents import Agent, TurnHandlingOptions, llm, stt
    from livekit.agents.voice.io import TextOutput

from dialact.integrations.voice import BOT, CALLER, LIKELY, TurnTaking
from dialact.tagging.tagger import Tagger

_SPEAKERS = {"assistant": BOT, "user": CALLER}


class LiveKitTurns(TurnTaking):
    """A session's turn detector, and a filter for its agents' `stt_node`.

    Give `turn_handling` to the session, and `spoken` to the room as the next text output in the chain.
    """

    provider = "dialact"

    def __init__(self, tagger: Tagger | None = None) -> None:
        super().__init__(tagger)
        self.model = self._tagger.bundle.name
        self.spoken = _Spoken()

    @property
    def turn_handling(self) -> TurnHandlingOptions:
        # With a word needed, sound alone interrupts nothing, and the filter decides which words arrive.
        return {"turn_detection": self, "interruption": {"mode": "vad", "min_words": 1}}

    async def without_backchannels(
        self, agent: Agent, events: AsyncIterable[stt.SpeechEvent]
    ) -> AsyncIterator[stt.SpeechEvent]:
        """The recogniser's events, less the words that should not stop the agent while it speaks."""
        async for event in events:
            if event.alternatives and event.alternatives[0].text and agent.session.agent_state == "speaking":
                earlier = [*_turns(agent.chat_ctx), (BOT, self.spoken.text)]
                if not (await asyncio.to_thread(self.hear, event.alternatives[0].text, earlier)).interrupts:
                    continue
            yield event

    async def predict_end_of_turn(self, chat_ctx: llm.ChatContext, *, timeout: float | None = None) -> float:
        turns = _turns(chat_ctx)
        if not turns or turns[-1][0] != CALLER:
            return 1.0
        return (await asyncio.to_thread(self.hear, turns[-1][1], turns[:-1])).finished

    async def unlikely_threshold(self, language: str | None) -> float:
        return LIKELY

    async def supports_language(self, language: str | None) -> bool:
        code = (language or "multi").lower().replace("_", "-").partition("-")[0]
        return code.startswith("multi") or code in self.languages


class _Spoken(TextOutput):
    """The agent's reply, as far as it has been played. A "yeah" does not answer a question that is still to come."""

    def __init__(self) -> None:
        super().__init__(label="dialact", next_in_chain=None)
        self.text, self._is_whole = "", False

    async def capture_text(self, text: str) -> None:
        self.text, self._is_whole = ("" if self._is_whole else self.text) + text, False

    def flush(self) -> None:
        self._is_whole = True


def _turns(chat: llm.ChatContext) -> list[tuple[str, str]]:
    messages = (item for item in chat.items if item.type == "message" and item.role in _SPEAKERS)
    return [(_SPEAKERS[message.role], message.text_content or "") for message in messages]
