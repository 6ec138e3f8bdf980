"""The bundle format: a manifest, a tokenizer and two ONNX graphs, none of which holds code."""

import hashlib
import json
from pathlib import Path
from typing import Any

from pydantic import Field, PositiveFloat

from dialact.dialogue import Act
from dialact.errors import DialactError
from dialact.settings import Settings, Size, parse

# Format 2 adds `heads`, and format 3 the judge, `measured` and `languages`.
FORMAT = 3
MANIFEST, TOKENIZER, ENCODER, CONTEXT = "bundle.json", "tokenizer.json", "encoder.onnx", "context.onnx"
FILES = (MANIFEST, TOKENIZER, ENCODER, CONTEXT)
JUDGE, JUDGE_ENCODER = "judge.onnx", "judge_encoder.onnx"
# The key under which the context graph records the labels' order.
CODES = "codes"


class Measured(Settings):
    """How far one list of findings can be trusted: shares from 0 to 1, with their 95% intervals."""

    precision: float
    recall: float
    precision_interval: tuple[float, float]
    recall_interval: tuple[float, float]
    cases: int  # the true ones in the test set


class Manifest(Settings):
    format: int = 1
    name: str
    licence: str
    commit: str
    labels: tuple[Act, ...]
    # As ISO 639-1 codes. With none, they were not recorded.
    languages: tuple[str, ...] = ()
    wordless_act: str | None
    temperature: PositiveFloat = 1
    # The number of values of each layer besides the act.
    heads: dict[str, Size] = Field(default={})
    max_pieces: Size
    dimension: Size
    units: Size
    # What torch needs to rebuild the encoder for further training.
    encoder_name: str
    encoder: dict[str, Any]
    sha256: dict[str, str]
    # Under `unanswered_two_parties`, `unanswered_more_parties` and `commitments`, on model-labelled test talk.
    measured: dict[str, Measured] = Field(default={})

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(self.model_dump_json(indent=1) + "\n", encoding="utf-8")


def read_manifest(folder: Path) -> Manifest:
    try:
        values = json.loads((folder / MANIFEST).read_bytes())
    except (OSError, ValueError) as error:
        raise DialactError(
            f"{folder} is not a model bundle: its {MANIFEST} cannot be read ({error}). Give the folder that holds it."
        ) from None
    if isinstance(values, dict) and values.get("format", 1) not in range(1, FORMAT + 1):
        raise DialactError(
            f"{folder} is a bundle of format {values['format']}, and this dialact reads up to format {FORMAT}. "
            "Upgrade dialact."
        )
    return parse(Manifest, values, f"{folder / MANIFEST}, or get an undamaged copy")


def read_part(folder: Path, manifest: Manifest, name: str) -> bytes:
    try:
        content = (folder / name).read_bytes()
    except OSError as error:
        raise DialactError(f"{folder / name} cannot be read ({error.strerror}). Copy the whole bundle again.") from None
    if hashlib.sha256(content).hexdigest() != manifest.sha256.get(name):
        raise DialactError(f"{folder / name} is damaged: its hash is not the manifest's. Copy the whole bundle again.")
    return content
