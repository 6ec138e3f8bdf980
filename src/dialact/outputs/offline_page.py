"""One HTML file from a template, its style and its script. Nothing else may run or load in it."""

import base64
import hashlib
from collections.abc import Mapping
from importlib.resources import files
from typing import Any, BinaryIO


def write(name: str, values: Mapping[str, Any], out: BinaryIO) -> None:
    import jinja2

    template, style, script = (
        files("dialact.outputs").joinpath("templates", f"{name}.{suffix}").read_text(encoding="utf-8")
        for suffix in ("html", "css", "js")
    )
    environment = jinja2.Environment(autoescape=True, trim_blocks=True, undefined=jinja2.StrictUndefined)
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    script_hash = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    page = environment.from_string(template).render(values, style=style, script=script, script_hash=script_hash)
    out.write(page.encode(errors="replace"))
