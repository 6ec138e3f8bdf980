"""The report: one page that needs no network."""

import base64
import hashlib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, BinaryIO


def write(data: Mapping[str, Any], out: BinaryIO) -> None:
    """The template lays out the fixed figures. Its script draws what is under `browsed`."""
    import jinja2

    template, style, script = (
        files("dialact.outputs").joinpath("templates", f"report.{suffix}").read_text(encoding="utf-8")
        for suffix in ("html", "css", "js")
    )
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = environment.from_string(template).render(data, style=style, script=script, script_hash=script_hash)
    out.write(page.encode(errors="replace"))
