"""`dialact serve`."""

import logging
import os
from importlib.util import find_spec
from typing import Annotated

import typer

from dialact.cli import options
from dialact.cli.console import report_note
from dialact.errors import DialactError
from dialact.serving.limits import MIB, Limits

_EXTRA = ("fastapi", "fastapi_offline", "uvicorn", "websockets")


def serve(
    model: options.Model = None,
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Any but loopback needs a token in DIALACT_TOKEN.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, metavar="N", help="With 0, any that is free.")] = 8000,
    max_body: Annotated[int, typer.Option(min=1, metavar="MIB", help="The largest request.")] = Limits.body_bytes
    // MIB,
    max_conversations: Annotated[
        int, typer.Option(min=1, metavar="N", help="The most that are live at once.")
    ] = Limits.conversations,
    idle_timeout: Annotated[
        float, typer.Option(min=0.1, metavar="SECONDS", help="End a live conversation after this silence.")
    ] = Limits.idle_seconds,
) -> None:
    """Serve acts and findings over HTTP, and live talk over a WebSocket. It needs the extra `serve`."""
    if missing := [name for name in _EXTRA if find_spec(name) is None]:
        raise DialactError(f"This command needs {missing[0]}. Install dialact again with its extra: dialact[serve].")
    from dialact.serving import gate, server

    token = os.environ.get(gate.TOKEN, "").strip() or None
    server.check_token(host, token)
    models = options.open_models(model, options.choices(None))
    limits = Limits(body_bytes=max_body * MIB, conversations=max_conversations, idle_seconds=idle_timeout)
    running = server.create_server(models, limits, token)
    logging.basicConfig(format="%(asctime)s %(message)s")
    gate.log.setLevel(logging.INFO)
    with server.listen(host, port) as listener:
        server.warm_up(models)
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        names = " and ".join(bundle.name for bundle in models.used_for(models.languages))
        report_note(f"Serving {names} at {address}, with its manual at /docs. Ctrl-C stops it.")
        running.run([listener])
