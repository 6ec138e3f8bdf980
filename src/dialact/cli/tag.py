"""`dialact tag`."""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from dialact.cli import options
from dialact.cli.console import report_warning
from dialact.cli.exports import is_folder
from dialact.cli.inputs import STANDARD_STREAM, find_files, read_to_disk
from dialact.cli.outputs import check_output, chosen_format, is_printed
from dialact.cli.saved_tables import is_result
from dialact.cli.scheme import Scheme
from dialact.cli.stream import tag_stream
from dialact.cli.tagging_run import TaggingRun
from dialact.errors import DialactError
from dialact.outputs.project import Place
from dialact.outputs.writing import Format
from dialact.recordings.transcriber import DEFAULT_RECOGNISER
from dialact.schemes.codebook import read_codebook
from dialact.tagging.columns import ActColumns
from dialact.tagging.models import Models
from dialact.tagging.roles import about_strangers
from dialact.tagging.session import check_heads, check_top_k


def tag(
    paths: options.Paths = None,
    output: options.Output = None,
    format: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="By default, the suffix of -o tells; else table.")
    ] = None,
    model: options.Model = None,
    language: options.Language = None,
    retag: Annotated[bool, typer.Option("--retag", help="Tag a table afresh, even its reviewed rows.")] = False,
    labels: options.Labels = None,
    project: Annotated[
        str | None, typer.Option(metavar="NAME", help="The page's project. By default, it is that of the file.")
    ] = None,
    coder: Annotated[str | None, typer.Option(metavar="NAME", help="Who will correct the page.")] = None,
    top_k: Annotated[int, typer.Option(min=1, metavar="K", help="Give the K likeliest acts.")] = 1,
    links: Annotated[bool, typer.Option("--links", help="Add each utterance's index and what it responds to.")] = False,
    finished: Annotated[bool, typer.Option("--finished", help="Add how likely each is to be complete.")] = False,
    segment: options.Segment = None,
    stream: Annotated[bool, typer.Option("--stream", help="Answer each JSON line of standard input at once.")] = False,
    partials: Annotated[
        bool, typer.Option("--partials", help='With --stream, tag a line with "partial": true and then forget it.')
    ] = False,
    text_column: options.TextColumn = None,
    speaker_column: options.SpeakerColumn = None,
    conversation_column: options.ConversationColumn = None,
    start_column: options.StartColumn = None,
    end_column: options.EndColumn = None,
    tier: options.Tiers = None,
    layout: options.Layout = None,
    dates: options.DateOrder = None,
    merge: options.Merge = False,
    recordings: options.Recordings = False,
    recogniser: options.Recogniser = DEFAULT_RECOGNISER,
) -> None:
    """Give each utterance its dialogue act.

    Reads tables, plain text, Word documents, captions, recognisers' JSON, chat logs, ConvoKit, CHAT, ELAN and Praat.
    With the extra `audio`, it transcribes recordings too.
    """
    choices = options.choices(
        tier,
        layout,
        dates,
        merge,
        language,
        text=text_column,
        speaker=speaker_column,
        conversation=conversation_column,
        start=start_column,
        end=end_column,
    )
    if stream and (
        paths not in (None, [], [STANDARD_STREAM]) or not is_printed(output) or format not in (None, Format.JSONL)
    ):
        raise DialactError("--stream reads standard input and prints JSON lines. Leave out files, -o and --format.")
    if stream and labels:
        raise DialactError("--stream gives a model's acts. Leave out --labels, and give --model.")
    if partials and not stream:
        raise DialactError("--partials is for the lines of a stream. Add --stream.")
    files = [] if stream else _without_last_result(find_files(paths, recordings), paths or [], output)
    if not is_folder(output, format):
        check_output(output, [*files, *filter(None, [labels])])
    format = chosen_format(output, format)
    if (project or coder) and format is not Format.HTML:
        raise DialactError("--project and --coder are for the page in which acts are corrected. Add -o page.html.")
    codebook = read_codebook(labels, report_warning) if labels else {}
    models = options.open_models(model, choices)
    columns = ActColumns(top_k, links, finished)
    if stream:
        _check_model(models, columns, ())
        raise typer.Exit(1 if tag_stream(models, choices, columns, bool(segment), partials) else 0)

    place = Place.of(None if is_printed(output) else output, project, coder) if format is Format.HTML else None
    refusal = None
    with read_to_disk(files, choices, recogniser, models.identified) as inputs:
        if inputs.transcripts:
            scheme = Scheme.choose(inputs.transcripts, models, model is not None, codebook, retag, place, format)
            languages = {turn.language for its in inputs.transcripts for turn in its.turns}
            _check_model(scheme.models, columns, languages)
            if scheme.has_model and (warning := scheme.models.doubt(languages)):
                report_warning(warning)
            if scheme.has_model and (
                warning := about_strangers(scheme.bundle, (t for its in inputs.transcripts for t in its.turns))
            ):
                report_warning(warning)
            run = TaggingRun(inputs, scheme, columns, segment, place)
            run.write(format, output, files)
            refusal = None if all(map(scheme.models.covers, languages)) else run.refusal()
    if refusal:
        raise DialactError(refusal)
    if inputs.failures:
        raise typer.Exit(1)


def _check_model(models: Models, columns: ActColumns, languages: Iterable[str | None]) -> None:
    bundle = models.default
    check_top_k(bundle, columns.top_k)
    check_heads(bundle, report_warning, links=columns.links, finished=columns.finished)
    options.say_which_model(*models.used_for(languages))


def _without_last_result(files: list[Path], named: list[Path], output: Path | None) -> list[Path]:
    """A table that an earlier run wrote into the folder of its chats is no input to the run that replaces it."""
    if output is None or not output.is_file():
        return files
    others = [file for file in files if file in named or file.resolve() != output.resolve()]
    return others if 0 < len(others) < len(files) and is_result(output) else files
