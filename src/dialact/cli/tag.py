"""`dialact tag`."""

from typing import Annotated

import typer

from dialact.cli import options
from dialact.cli.console import report_warning
from dialact.cli.exports import is_folder
from dialact.cli.inputs import STANDARD_STREAM, find_files, read_to_disk
from dialact.cli.outputs import check_output, chosen_format, is_printed
from dialact.cli.stream import tag_stream
from dialact.cli.tagging_run import TaggingRun
from dialact.errors import DialactError
from dialact.outputs.writing import Format
from dialact.recordings.transcriber import DEFAULT_RECOGNISER
from dialact.tagging.columns import ActColumns
from dialact.tagging.session import check_heads, check_top_k


def tag(
    paths: options.Paths = None,
    output: options.Output = None,
    format: Annotated[
        Format | None, typer.Option(case_sensitive=False, help="By default, the suffix of -o tells; else table.")
    ] = None,
    model: options.Model = None,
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
    if partials and not stream:
        raise DialactError("--partials is for the lines of a stream. Add --stream.")
    files = [] if stream else find_files(paths, recordings)
    if not is_folder(output, format):
        check_output(output, files)
    format = chosen_format(output, format)
    bundle = options.open_model(model)
    check_top_k(bundle, top_k)
    check_heads(bundle, report_warning, links=links, finished=finished)
    options.say_which_model(bundle)
    columns = ActColumns(top_k, links, finished)
    if stream:
        raise typer.Exit(1 if tag_stream(bundle, choices, columns, bool(segment), partials) else 0)

    with read_to_disk(files, choices, recogniser) as inputs:
        if inputs.transcripts:
            TaggingRun(inputs, bundle, columns, segment, retag=model is not None).write(format, output, files)
    if inputs.failures:
        raise typer.Exit(1)
