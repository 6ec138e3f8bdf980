"""What the commands that read labels share."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from dialact.cli.console import report_note, report_warning
from dialact.cli.inputs import read_all
from dialact.dialogue.language import SHIPPED
from dialact.errors import DialactError
from dialact.schemes.labelled import Example, read_examples
from dialact.schemes.roles import Roles
from dialact.tagging.models import Models, identified
from dialact.transcripts.source import Choices
from dialact.transcripts.tables.headings import listed

_TRAINING_PACKAGES = ("torch", "pytorch_lightning", "transformers", "onnxscript", "pandas", "pooch", "scipy")


def read_labelled(
    files: Sequence[Path],
    choices: Choices,
    act_column: str | None,
    codes: Collection[str] = (),
    distils: bool = False,
    models: Models | None = None,
) -> list[Example]:
    """The random sample is put in the split `test`: a model that had learned it could not be measured by it."""
    covered = (models and models.languages) or SHIPPED
    inputs = read_all(files, choices, prepare=lambda read: identified(read, choices.language, covered))
    if inputs.failures:
        raise DialactError("Nothing was done, since the result would lack the files above. Correct or remove them.")
    examples = read_examples(inputs.transcripts, act_column, choices, report_warning, codes, needs_labels=not distils)
    labelled = sum(example.label is not None for example in examples)
    examples = [example.distilled() for example in examples] if distils else examples
    by_model = sum(example.is_model_labelled for example in examples)
    context = f"Rows that are only context: {len(examples) - labelled - by_model:,}."
    report_note(f"Labelled rows: {labelled:,}. {f'Model-labelled rows: {by_model:,}. ' * bool(by_model)}{context}")
    if sampled := sum(example.in_sample for example in examples):
        report_note(
            f"In the random sample: {sampled:,}. They measure a model, and are never trained on."
            + " For rows to train on, use the page's other views." * (distils and not by_model)
        )
    return [replace(example, split="test") if example.in_sample else example for example in examples]


def say_roles(roles: Roles | None) -> None:
    for role, codes in roles.codes.items() if roles else ():
        report_note(f"Rows of {role!r}, and of any in that role, get {listed(codes) if codes else 'no code'}.")


def require_training_extra() -> None:
    if missing := [package for package in _TRAINING_PACKAGES if find_spec(package) is None]:
        raise DialactError(f"This command needs {missing[0]}. Install dialact again with its extra: dialact[train].")
