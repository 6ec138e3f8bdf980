"""The routes. Tagging runs on threads, so that the server goes on answering meanwhile."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from typing import Any, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, FastAPI, Request, Response, WebSocket, WebSocketDisconnect, status
from fastapi.security import HTTPBearer
from fastapi_offline import FastAPIOffline
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from dialact.errors import DialactError
from dialact.outputs import json_lines
from dialact.serving import answers, shapes
from dialact.serving.gate import Gate, as_json
from dialact.serving.limits import MIB, Limits
from dialact.tagging.models import Models

Sent = TypeVar("Sent", bound=shapes.Turns)

_DESCRIPTION = """Gives each utterance its dialogue act, and turns talk into findings.

For a live conversation, open a WebSocket at `/live` and send one turn a message, with `"partial": true` for a
recogniser's partial result. Each gets the answer that `/tag` gives. Its options go in the query."""


def create_app(models: Models, limits: Limits, token: str | None) -> FastAPI:
    # FastAPI's own page fetches its scripts from another site, and its telemetry would record exceptions' messages.
    app = FastAPIOffline(
        title="dialact",
        version=version("dialact"),
        description=_DESCRIPTION,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.add_middleware(Gate, token=token)
    requests, calls = _Requests(models, limits), _Calls(models, limits)

    def documented(sent: type[shapes.Turns], answer: type) -> dict[str, Any]:
        body = {"required": True, "content": {"application/json": {"schema": sent.model_json_schema()}}}
        return {
            "openapi_extra": {"requestBody": body},
            "responses": {200: {"model": answer}, "4XX": {"model": shapes.Refusal}, 503: {"model": shapes.Refusal}},
            # The gate checks the token. This gives the page a place to type it.
            "dependencies": [Depends(HTTPBearer(auto_error=False))] if token else [],
        }

    @app.post("/tag", **documented(shapes.TagRequest, shapes.Tagged))
    async def tag(request: Request) -> Response:
        """Give each turn its act, its link and every other head of the model."""
        return await requests.answer(request, shapes.TagRequest, answers.tag)

    @app.post("/summary", **documented(shapes.SummaryRequest, shapes.Findings))
    async def summary(request: Request) -> Response:
        """Find the unanswered questions, the commitments and the shares of acts."""
        return await requests.answer(request, shapes.SummaryRequest, answers.summary)

    @app.get("/health")
    async def health() -> shapes.Health:
        heads = list(models.default.manifest.heads)
        return shapes.Health(
            status="ok", version=app.version, model=models.default.name, heads=heads, conversations=calls.open
        )

    @app.exception_handler(HTTPException)
    async def refuse(_: Request, error: HTTPException) -> Response:
        hint = ". See /docs for what this server answers." * (error.status_code in (404, 405))
        return as_json({"error": error.detail + hint}, error.status_code, error.headers)

    app.add_api_websocket_route("/live", calls.serve)
    return app


class _Requests:
    def __init__(self, models: Models, limits: Limits) -> None:
        self._models, self._limits, self._open = models, limits, 0
        # Each uses every core. There are a few, so that a short request need not wait for a long one.
        self._threads = CapacityLimiter(4)

    async def answer(
        self, request: Request, shape: type[Sent], work: Callable[[Models, Sent], answers.Answer]
    ) -> Response:
        if self._open >= self._limits.requests:
            raise HTTPException(503, f"{self._open} requests are in hand, the limit. Try again.", {"Retry-After": "1"})
        self._open += 1
        try:
            return await to_thread.run_sync(self._work, await self._body(request), shape, work, limiter=self._threads)
        finally:
            self._open -= 1

    async def _body(self, request: Request) -> bytes:
        most, body = self._limits.body_bytes, bytearray()
        too_large = HTTPException(413, f"The body is over {most / MIB:g} MiB. Send fewer conversations at a time.")
        if int(request.headers.get("content-length", 0)) > most:
            raise too_large
        try:
            async with asyncio.timeout(self._limits.body_seconds):
                async for part in request.stream():
                    body += part
                    if len(body) > most:
                        raise too_large
        except (TimeoutError, ClientDisconnect):
            late = f"The body did not arrive within {self._limits.body_seconds:g} s. Send it again."
            raise HTTPException(408, late, {"Connection": "close"}) from None
        return bytes(body)

    def _work(self, body: bytes, shape: type[Sent], work: Callable[[Models, Sent], answers.Answer]) -> Response:
        fault = 400
        try:
            value, fault = answers.parse("body", body), 422
            sent = shapes.checked(shape, value)
            if len(sent.turns) > self._limits.turns:
                raise HTTPException(413, f"There are over {self._limits.turns:,} turns. Send fewer at a time.")
            return as_json(work(self._models, sent))
        except DialactError as error:
            raise HTTPException(fault, str(error)) from None


class _Calls:
    def __init__(self, models: Models, limits: Limits) -> None:
        self._models, self._limits, self.open = models, limits, 0

    async def serve(self, socket: WebSocket) -> None:
        self.open += 1
        try:
            has_room = self.open <= self._limits.conversations
            # Accepted even to be refused, since many clients hide the body of a failed handshake.
            await socket.accept()
            with suppress(WebSocketDisconnect):
                if has_room:
                    await self._converse(socket)
                else:
                    full = f"{self._limits.conversations} conversations are live, the limit. Try again later."
                    await _close(socket, status.WS_1013_TRY_AGAIN_LATER, full)
        finally:
            self.open -= 1

    async def _converse(self, socket: WebSocket) -> None:
        try:
            call = answers.Call(self._models, shapes.checked(shapes.TagOptions, dict(socket.query_params)))
        except DialactError as error:
            return await _close(socket, status.WS_1008_POLICY_VIOLATION, str(error))
        while True:
            try:
                async with asyncio.timeout(self._limits.idle_seconds):
                    message = await socket.receive()
            except TimeoutError:
                idle = f"Nothing came for {self._limits.idle_seconds:g} s, so the conversation has ended. Open another."
                return await _close(socket, status.WS_1001_GOING_AWAY, idle)
            if message["type"] == "websocket.disconnect":
                return
            data = message.get("bytes") or (message.get("text") or "").encode()
            try:
                # The loop's own threads, so that a live turn never queues behind a request.
                answer = await asyncio.to_thread(call.answer, data)
            except DialactError as error:
                answer = {"error": str(error)}
            await _send(socket, answer)


async def _send(socket: WebSocket, answer: answers.Answer) -> None:
    await socket.send_text(json_lines.dumps(answer).decode().rstrip())


async def _close(socket: WebSocket, code: int, reason: str) -> None:
    await _send(socket, {"error": reason})
    await socket.close(code)
