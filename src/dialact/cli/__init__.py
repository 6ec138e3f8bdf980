"""The `dialact` command."""

import atexit
import gc
import sys
from collections.abc import Iterable
from importlib import import_module
from typing import Annotated

import typer

from dialact.cli.console import report_error
from dialact.errors import DialactError

# Each is the function of that name in the module of that name.
COMMANDS = ("tag", "summary", "serve", "check", "labels", "models", "label", "train", "evaluate", "audit", "agreement")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"dialact {version('dialact')}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Tag the utterances of a transcript with dialogue acts: question, answer, backchannel and so on."""


def _app(commands: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        callback=_root,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in commands:
        app.command()(getattr(import_module(f"{__name__}.{name}"), name))
    return app


def main() -> None:
    # Modules and rows are many objects with few cycles. Searching them, above all at exit, is much of a short run.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        # A command does not wait for the others to load.
        _app([name for name in sys.argv[1:2] if name in COMMANDS] or COMMANDS)(prog_name="dialact")
    except (DialactError, OSError) as error:
        report_error(error)
        sys.exit(1)
