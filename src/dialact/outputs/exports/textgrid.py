"""Praat's TextGrid: for each speaker, a tier of utterances and one of acts under it."""

import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import BinaryIO

from dialact.outputs.exports.timeline import Row, numbered, spans, speaker_lanes


def write(columns: Sequence[str], rows: Iterable[Row], out: BinaryIO) -> None:
    from praatio.textgrid import IntervalTier, Textgrid

    placed = spans(rows)
    length = max((span.end for span in placed), default=1) / 1000
    grid = Textgrid(0, length)
    taken: set[str] = set()
    for lane in speaker_lanes(placed) or [[]]:
        name = numbered((lane and lane[0].speaker) or "speech", taken)
        speech = [(span.start / 1000, span.end / 1000, span.text) for span in lane]
        acts = [(span.start / 1000, span.end / 1000, span.act) for span in lane]
        grid.addTier(IntervalTier(name, speech, 0, length))
        grid.addTier(IntervalTier(numbered(f"{name} - act", taken), acts, 0, length))
    if placed and placed[0].language:
        grid.addTier(IntervalTier(numbered("language", taken), [(0, length, placed[0].language)], 0, length))
    # The library writes only to paths.
    with tempfile.TemporaryDirectory() as folder:
        grid.save(str(path := Path(folder, "acts.TextGrid")), "long_textgrid", includeBlankSpaces=True)
        out.write(path.read_bytes())
