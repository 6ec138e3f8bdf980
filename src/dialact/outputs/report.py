"""The report: one page that needs no network."""

from collections.abc import Mapping
from typing import Any, BinaryIO

from dialact.outputs import offline_page


def write(data: Mapping[str, Any], out: BinaryIO) -> None:
    """The template lays out the fixed figures. Its script draws what is under `browsed`."""
    offline_page.write("report", data, out)
