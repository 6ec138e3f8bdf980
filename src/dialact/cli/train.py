"""`dialact train`."""

import logging
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from dialact.cli import options
from dialact.cli.console import report_note, report_warning
from dialact.cli.inputs import find_files
from dialact.cli.labelled import read_labelled, require_training_extra, say_roles
from dialact.cli.outputs import opened
from dialact.cli.scheme import model_for
from dialact.cli.scores import write_class_scores, write_overall_scores
from dialact.dialogue.language import ENGLISH
from dialact.errors import DialactError
from dialact.schemes.codebook import described, read_codebook
from dialact.schemes.roles import ROLES
from dialact.tagging.roles import roles_of

if TYPE_CHECKING:
    from dialact.labelling.train import Outcome


def train(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="DIR", help="The folder of the new model.")],
    paths: options.Paths = None,
    model: options.StartingModel = None,
    encoder: options.Encoder = None,
    language: options.Language = None,
    keep_acts: Annotated[bool, typer.Option("--keep-acts", help="Keep the starting model's acts too.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Replace a model that is in that folder.")] = False,
    labels_file: options.Labels = None,
    method: Annotated[
        Literal["auto", "head", "fine-tune"],
        typer.Option(help="A light head trains in seconds. By default, cross-validation chooses."),
    ] = "auto",
    seed: options.Seed = 0,
    act_column: options.ActColumn = None,
    text_column: options.TextColumn = None,
    speaker_column: options.SpeakerColumn = None,
    conversation_column: options.ConversationColumn = None,
) -> None:
    """Train a model on your own labels, your codebook or both, for `dialact tag --model`."""
    require_training_extra()
    files = find_files(paths)
    _check_folder(output, replace)
    choices = options.choices(
        None, language=language, text=text_column, speaker=speaker_column, conversation=conversation_column
    )
    codebook = read_codebook(labels_file, report_warning) if labels_file else {}
    examples = read_labelled(files, choices, act_column, codebook.keys(), distils=True)

    from dialact.bundle import Bundle
    from dialact.bundle.named import name_of
    from dialact.labelling.casting import find_roles
    from dialact.labelling.start import choose_start

    if keep_acts and not (model or encoder):
        # Corrections of one model's output keep that model's acts, and not the default's beside them.
        labelled = Counter(example.label for example in examples if example.label)
        default = options.open_model(None)
        model = found.folder if (found := model_for(labelled, default)) and found is not default else None
    start, labels = choose_start(examples, model, encoder, keep_acts, codebook, choices.language, report_warning)
    if isinstance(start.source, Path) and set(start.languages) - {ENGLISH}:
        report_note(f"Starting from the model {name_of(start.source) or start.source}.")
    labels = described(labels, {key: code.act for key, code in codebook.items()})
    if start.shared_acts and not keep_acts:
        report_note(f"The new model will give these {len(labels)} acts alone. --keep-acts keeps the old one's too.")

    # Corrections are made where the model is wrong, so a speaker who has none still needs acts.
    given = [None if keep_acts else example.label for example in examples]
    roles = find_roles([example.turn for example in examples], given, labels.codes, codebook, report_warning)
    if roles is None and start.shared_acts:
        roles = roles_of(Bundle.open(start.source))
    say_roles(roles)

    from dialact.labelling.train import Training

    training = Training(examples, labels, start, codebook, roles, seed, report_note, report_warning)
    with _whole_folder(output.resolve()) as draft, _training_log():
        outcome = training.run(method, draft, output.resolve().name)
    _print_outcome(outcome, output)
    kind = "fine-tuned model" if outcome.is_fine_tuned else "light head"
    report_note(f"Saved a {kind}. Use it with: dialact tag --model {output} FILE")


def _print_outcome(outcome: "Outcome", output: Path) -> None:
    trained = f"Trained on {outcome.trained_on:,} rows" if outcome.trained_on else "Trained on the codebook"
    with opened(None) as out:
        for number, scores in enumerate(outcome.scores):
            rows = f"{scores.of['model'].utterances:,} {'model-labelled ' * scores.are_on_model_labels}"
            how = f"by cross-validation on {rows}" if scores.kind == "cross-validation" else f"on {rows}{scores.kind} "
            out.write(
                f"{trained}, scored {how}rows\n\n".encode() if number == 0 else f"\nScored {how}rows\n\n".encode()
            )
            write_overall_scores(scores.of, out)
            if number == 0:
                out.write(b"\n")
                write_class_scores(scores.of["model"], out)
        if all(scores.are_on_model_labels for scores in outcome.scores):
            lead = "\nThat is agreement with a large model." if outcome.scores else f"{trained}."
            out.write(
                f"{lead} This model is unmeasured: nobody has checked how often it is right. To measure it:\n"
                f"  1. dialact tag FILE --model {output} -o check.html\n"
                "  2. Open that page, review 100 rows of its random sample, and save.\n"
                f"  3. dialact evaluate check-corrected.csv --model {output}\n".encode()
            )


def _check_folder(folder: Path, replace: bool) -> None:
    from dialact.bundle.manifest import FILES, MANIFEST

    if folder.exists() and not folder.is_dir():
        raise DialactError(f"{folder} is a file, and a model is a folder. Give -o another name.")
    held = {path.name for path in folder.glob("*")}
    if held - {*FILES, ROLES, ".DS_Store"} or folder.resolve() == Path.cwd():
        raise DialactError(f"{folder} is in use for other files. Give -o a new folder, such as {folder / 'model'}.")
    if MANIFEST in held and not replace:
        raise DialactError(f"{folder} already holds a model. Give -o a new folder, or add --replace.")


@contextmanager
def _whole_folder(folder: Path) -> Iterator[Path]:
    """A draft that takes the folder's place only if the block ends without an exception."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".dialact-", dir=folder.parent) as scratch:
        yield Path(scratch, "new")
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        Path(scratch, "new").rename(folder)


@contextmanager
def _training_log() -> Iterator[None]:
    logger, handler = logging.getLogger("dialact"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    try:
        yield
    finally:
        logger.removeHandler(handler)
