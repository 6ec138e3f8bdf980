"""A recording's channels, decoded once into a temporary file so that memory does not grow with its length."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, NamedTuple

import av
import numpy as np

from dialact.dialogue import Floats
from dialact.transcripts.source import Origin

if TYPE_CHECKING:
    from av.container import InputContainer

RATE = 16_000  # samples a second, as Whisper takes them

# FFmpeg also reads playlists, which would have it open other files and addresses.
_CONTAINERS = "wav,w64,mp3,mov,flac,ogg,matroska,aac"
_STEP = RATE // 20  # loudness is measured over this many samples
_SAMPLE_BYTES = 2
_HEADER_SLACK = 1024  # writers differ on what the size in a header counts
# Measured as the correlation of two channels' loudness. Two people who take turns are at or below 0.
_SAME_SOUND = 0.8
_ECHO_LOUDNESS = 0.5
_ECHO_MARGIN = RATE // 4


class Stretch(NamedTuple):
    """A part of a recording, in samples."""

    start: int
    stop: int

    @property
    def length(self) -> int:
        return self.stop - self.start


@dataclass(frozen=True)
class Sound:
    _samples: IO[bytes]
    _loudness: Floats  # (steps, channels)
    length: int

    @property
    def channels(self) -> int:
        return int(self._loudness.shape[1])

    def read(self, channel: int, stretch: Stretch) -> Floats:
        self._samples.seek(stretch.start * self.channels * _SAMPLE_BYTES)
        data = self._samples.read(stretch.length * self.channels * _SAMPLE_BYTES)
        return np.frombuffer(data, np.int16)[channel :: self.channels].astype(np.float32) / np.float32(2**15)

    def distinct_channels(self) -> list[int]:
        """Those that are not silent. Of several with the same sound, as in a video's stereo, only the loudest."""
        kept: list[int] = []
        for channel in np.argsort(-self._loudness.sum(axis=0), kind="stable").tolist():
            own = self._loudness[:, channel]
            if own.any() and not any(_rise_and_fall_together(own, self._loudness[:, other]) for other in kept):
                kept.append(channel)
        return sorted(kept)

    def is_echo(self, channel: int, stretch: Stretch) -> bool:
        """Whether the channel here only picks up, faintly, what is said on another."""
        steps = self._loudness[max(stretch.start - _ECHO_MARGIN, 0) // _STEP : (stretch.stop + _ECHO_MARGIN) // _STEP]
        own = steps[:, channel]
        return any(
            own.sum() < _ECHO_LOUDNESS * other.sum() and _rise_and_fall_together(own, other) for other in steps.T
        )


@contextmanager
def decoded(path: Path, origin: Origin) -> Iterator[Sound]:
    with tempfile.TemporaryFile() as samples:
        loudness, length = [], 0
        for block in _blocks(path, origin):
            try:
                samples.write(block.tobytes())
            except OSError as error:
                raise origin.error(
                    f"its sound cannot be held in {tempfile.gettempdir()}: {error.strerror}. "
                    "Set TMPDIR to a folder with more room"
                ) from error
            length += len(block)
            steps = np.pad(block, ((0, -len(block) % _STEP), (0, 0))).reshape(-1, _STEP, block.shape[1])
            loudness.append(steps.std(axis=1, dtype=np.float32))
        if not length:
            raise origin.error("it holds no sound that can be decoded. Export the recording again")
        yield Sound(samples, np.concatenate(loudness), length)


def _blocks(path: Path, origin: Origin) -> Iterator[np.typing.NDArray[np.int16]]:
    """A second at a time, as (samples, channels)."""
    try:
        with (
            path.open("rb") as file,
            av.open(file, "r", options={"format_whitelist": _CONTAINERS}, metadata_errors="ignore") as container,
        ):
            if not container.streams.audio:
                raise origin.error("it has no sound track. Export it again with its audio")
            if len(container.streams.audio) > 1:
                origin.warn("only the first of its sound tracks is read. Export each other one as a file of its own")
            if _promised_bytes(path) > path.stat().st_size + _HEADER_SLACK:
                origin.warn("it is shorter than its header says. Check that the file is complete")
            resampler = av.AudioResampler("s16", rate=RATE, frame_size=RATE)
            for frame in _frames(container, origin):
                for block in resampler.resample(frame):
                    yield np.asarray(block.to_ndarray(), np.int16).reshape(block.samples, -1)
    except (av.FFmpegError, ValueError) as error:
        raise origin.error("it is damaged, or is not a recording. Check that it plays, and export it again") from error
    except OSError as error:
        raise origin.error(f"{error.strerror}. Check the path and its permissions") from error


def _promised_bytes(path: Path) -> int:
    """FFmpeg does not tell when a WAV file is cut short. One written to a pipe promises 2 GiB or more, as a guess."""
    with path.open("rb") as file:
        kind, size = file.read(4), int.from_bytes(file.read(4), "little")
    return size if kind == b"RIFF" and size < 2**31 - 2**16 else 0


def _frames(container: InputContainer, origin: Origin) -> Iterator[av.AudioFrame | None]:
    """All that can be decoded, and then None, which empties the resampler."""
    stream = container.streams.audio[0]
    seconds, damaged_at = 0.0, None
    for packet in container.demux(stream):
        try:
            frames = packet.decode()
        except av.FFmpegError:
            frames, damaged_at = [], seconds if damaged_at is None else damaged_at
        for frame in frames:
            seconds += frame.samples / frame.sample_rate
            yield frame
    stated = float((stream.duration or 0) * (stream.time_base or 0))
    if seconds and damaged_at is not None:
        origin.warn(
            f"it is damaged at {damaged_at:.1f} s. What cannot be decoded is skipped, so later times may be early"
        )
    elif seconds and stated > seconds + 1:
        origin.warn(f"its sound stops at {seconds:.1f} s of {stated:.1f} s. Check that the file is complete")
    yield None


def _rise_and_fall_together(one: Floats, other: Floats) -> bool:
    return bool(one.std() and other.std() and np.corrcoef(one, other)[0, 1] > _SAME_SOUND)
