"""What the commands that read labels share."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from dialact.cli.console import report_note, report_warning
from dialact.cli.inputs import read_all
from dialact.dialogue import LabelSet
from dialact.errors import DialactError
from dialact.transcripts.labels import Example, classes_by_key, label_key, label_set, read_examples
from dialact.transcripts.source import Choices

if TYPE_CHECKING:
    from dialact.training.adapted import Start

_TRAINING_PACKAGES = ("torch", "pytorch_lightning", "transformers", "onnxscript", "pandas", "pooch", "scipy")


def read_labelled(files: Sequence[Path], choices: Choices, act_column: str | None) -> list[Example]:
    inputs = read_all(files, choices)
    if inputs.failures:
        raise DialactError("Nothing was done, since the result would lack the files above. Mend or remove them.")
    examples = read_examples(inputs.transcripts, act_column, choices, report_warning)
    labelled = sum(example.label is not None for example in examples)
    report_note(f"Labelled rows: {labelled:,}. Rows that are only context: {len(examples) - labelled:,}.")
    return examples


def require_training_extra() -> None:
    if missing := [package for package in _TRAINING_PACKAGES if find_spec(package) is None]:
        raise DialactError(f"This command needs {missing[0]}. Install dialact again with its extra: dialact[train].")


def choose_start(
    examples: Sequence[Example], model: Path | None, encoder: str | None, keep_acts: bool = False
) -> tuple[Start, LabelSet]:
    """A label is one of the model's acts if all are, or if `keep_acts` says so: other schemes reuse its codes."""
    from dialact.bundle.manifest import read_manifest
    from dialact.bundle.runtime import SHIPPED
    from dialact.training.adapted import Start

    own = label_set(examples)
    if encoder:
        if model or keep_acts:
            raise DialactError("--encoder starts from no model of acts. Leave out --model and --keep-acts.")
        return Start(encoder), own
    folder = model or SHIPPED
    known = LabelSet(read_manifest(folder).labels)
    if keep_acts:
        classes = classes_by_key(known)
        new = [act for act in own.acts if label_key(act.code) not in classes]
        return Start(folder, frozenset(known.codes)), LabelSet((*known.acts, *new))
    if set(own.codes) <= set(known.codes):
        return Start(folder, frozenset(own.codes)), LabelSet(tuple(known.acts[i] for i in known.encode(own.codes)))
    return Start(folder), own
