"""WebVTT: a cue for each utterance, with its speaker as the voice and its act in view."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import BinaryIO

from dialact.outputs.exports.timeline import Row, spans


def write(columns: Sequence[str], rows: Iterable[Row], out: BinaryIO) -> None:
    out.write(b"WEBVTT\n")
    for number, span in enumerate(spans(rows), start=1):
        speaker, text, code, name = (
            escape(part, quote=False) for part in (span.speaker, span.text, span.act, span.act_name)
        )
        text = f"<lang {span.language}>{text}</lang>" if span.language else text
        voice = f"<v {speaker}>" if speaker else ""
        act = f"<c.act>[{name}]</c> " if name else ""
        identifier = f"{number} {code}".rstrip()
        out.write(f"\n{identifier}\n{_clock(span.start)} --> {_clock(span.end)}\n{voice}{act}{text}\n".encode())


def _clock(milliseconds: int) -> str:
    minutes, rest = divmod(milliseconds, 60_000)
    return f"{minutes // 60:02}:{minutes % 60:02}:{rest / 1000:06.3f}"
