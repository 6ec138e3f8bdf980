"""The app under uvicorn."""

import socket

import uvicorn

from dialact.dialogue.language import ENGLISH, languages_of
from dialact.errors import DialactError
from dialact.serving.app import create_app
from dialact.serving.gate import TOKEN, is_loopback
from dialact.serving.limits import Limits
from dialact.tagging.language_names import language_name
from dialact.tagging.models import Models

_SHORTEST_TOKEN = 16


def check_token(host: str, token: str | None) -> None:
    make = 'python -c "import secrets; print(secrets.token_urlsafe())"'
    if token is None and not is_loopback(host):
        raise DialactError(
            f"Other computers could reach {host!r}, so it needs a token. Set {TOKEN} to one from: {make}"
        )
    if token is not None and not (len(token) >= _SHORTEST_TOKEN and token.isascii() and token.isprintable()):
        raise DialactError(f"{TOKEN} must have {_SHORTEST_TOKEN} or more ASCII characters. Make one with: {make}")


def listen(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise DialactError(
            f"Port {port} of {host} cannot be used: {error.strerror}. Choose another --port or --host."
        ) from None
    # Otherwise a short answer waits 40 ms for the acknowledgement of its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def warm_up(models: Models) -> None:
    """Loads the check of language and every model now. Left for later, that would hold up the live calls."""
    languages_of({None: ["Where is the station?"]})
    language_name(ENGLISH)
    models.used_for(models.languages)


def create_server(models: Models, limits: Limits, token: str | None) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(models, limits, token),
        ws="websockets-sansio",
        ws_max_size=limits.message_bytes,
        # Compression keeps buffers for each socket, and a turn is too short to gain.
        ws_per_message_deflate=False,
        limit_concurrency=limits.connections,
        timeout_graceful_shutdown=10,
        # Its own lines quote the address that was asked for.
        access_log=False,
        log_level="warning",
        server_header=False,
    )
    return uvicorn.Server(config)
