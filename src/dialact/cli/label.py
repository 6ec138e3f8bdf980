"""`dialact label`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dialact.cli import options
from dialact.cli.console import report_note, report_warning, with_progress
from dialact.cli.inputs import find_files, read_all
from dialact.cli.labelled import say_roles
from dialact.cli.outputs import check_output, chosen_format, is_printed, write_rows
from dialact.cli.saved_tables import knows
from dialact.dialogue import Act, LabelSet
from dialact.errors import DialactError
from dialact.outputs.writing import TABLES, Format
from dialact.schemes.codebook import Code, codebook_labels, label_key, read_codebook
from dialact.schemes.labelled import MODEL_LABELLED_BY
from dialact.tagging.columns import ActColumns, ResultTable
from dialact.tagging.corrections import Corrections, Review, has_acts, is_from_page, scheme_labels
from dialact.tagging.models import identified
from dialact.tagging.routing import Routing
from dialact.tagging.utterance import Utterance, with_act
from dialact.transcripts.transcript import Turn

if TYPE_CHECKING:
    from dialact.labelling.asking import Question, Record
    from dialact.labelling.server import Server

# So many rows with one code say more about the model than about the talk.
ENOUGH_TO_VARY = 8


def label(
    labels_file: Annotated[Path, typer.Option("--labels", metavar="FILE", help="The codebook.")],
    endpoint: Annotated[
        str, typer.Option(metavar="URL", help="An OpenAI-compatible server, such as http://localhost:8080/v1.")
    ],
    llm: Annotated[str, typer.Option(metavar="NAME", help="The server's name for the large model.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The table to write.")],
    paths: options.Paths = None,
    parallel: Annotated[int, typer.Option(min=1, max=64, metavar="N", help="How many rows to ask about at once.")] = 4,
    language: options.Language = None,
    segment: options.Segment = None,
    text_column: options.TextColumn = None,
    speaker_column: options.SpeakerColumn = None,
    conversation_column: options.ConversationColumn = None,
) -> None:
    """Have a large model code each row by your codebook.

    The talk is sent to --endpoint, and nowhere else. The key, if it needs one, is read from DIALACT_API_KEY.
    """
    from dialact.labelling.asking import Record
    from dialact.labelling.server import Server

    server = Server(endpoint, llm, parallel, report_note)
    files = find_files(paths)
    check_output(output, [*files, labels_file])
    if is_printed(output) or (format := chosen_format(output, None)) not in TABLES or format is Format.TABLE:
        raise DialactError("The labels go in a table. End -o in .csv, .jsonl, .xlsx or .parquet.")
    codebook = read_codebook(labels_file, report_warning)
    labels = codebook_labels(codebook)
    choices = options.choices(
        None, language=language, text=text_column, speaker=speaker_column, conversation=conversation_column
    )
    # A model only splits the turns, so any language will do.
    models = options.open_models(None, replace(choices, language=None))
    if (inputs := read_all(files, choices, prepare=lambda read: identified(read, choices.language))).failures:
        raise DialactError("Nothing was sent, since the result would lack the files above. Correct or remove them.")

    # A person's codes stand. Acts of another scheme become `act_input`, like any column whose name is taken.
    corrections = [
        Corrections(table, labels, ActColumns(), retag=True)
        if has_acts(table) and (is_from_page(table) or not (used := scheme_labels(table)) or knows(labels, used))
        else None
        for table in inputs.transcripts
    ]
    transcripts = [kept.transcript if kept else t for t, kept in zip(inputs.transcripts, corrections, strict=True)]
    parts = [
        list(Routing(models).tag([t], False if kept else segment))
        for t, kept in zip(transcripts, corrections, strict=True)
    ]
    utterances = [utterance for part in parts for utterance in part]
    record = Record(output.with_name(f".{output.name}.answers"))
    questions = _questions(utterances, labels, codebook)
    codes = iter(_codes(questions, len(utterances), server, record, parallel))

    acts = {act.code: act for act in labels.acts}
    table = ResultTable(transcripts, ActColumns(), reserved=[*Review._fields, MODEL_LABELLED_BY])
    rows = []
    for part, kept in zip(parts, corrections, strict=True):
        given = [with_act(_turn(utterance), acts.get(next(codes), Act("", ""))) for utterance in part]
        reviewed = kept.applied(given) if kept else ((utterance, Review(utterance.act)) for utterance in given)
        for (utterance, review), its in zip(reviewed, given, strict=True):
            rows.append(table.row(utterance) | review._asdict() | {MODEL_LABELLED_BY: llm if its.act else ""})
    write_rows([*table.columns, *Review._fields, MODEL_LABELLED_BY], rows, format, output)

    count = sum(bool(row[MODEL_LABELLED_BY]) for row in rows)
    if missing := len(questions) - count:
        report_warning(f"rows to which {llm} gave none of the codes: {missing:,}. Run this again to ask about those.")
    if len(its_codes := {row["model_act"] for row in rows if row[MODEL_LABELLED_BY]}) == 1 and count >= ENOUGH_TO_VARY:
        report_warning(f"{llm} gave every row the code {its_codes.pop()!r}. It may be too small for this codebook.")
    report_note(f"Model-labelled rows: {count:,}. They are unchecked. Review a random sample of them in:")
    report_note(f"  dialact tag {output} --labels {labels_file} -o check.html")


def _turn(utterance: Utterance) -> Turn:
    parts = ("speaker", "start", "end", "conversation", "extra", "language")
    return replace(Turn(utterance.text), **{part: getattr(utterance, part) for part in parts})


def _questions(utterances: Sequence[Utterance], labels: LabelSet, codebook: Mapping[str, Code]) -> dict[int, Question]:
    """By row, for those that have text and whose speaker may be given a code."""
    from dialact.labelling.asking import LINES_BEFORE, Question
    from dialact.labelling.casting import find_roles

    talks = defaultdict(list)
    for row in sorted(range(len(utterances)), key=lambda row: utterances[row].index or 0):
        if utterances[row].text:
            talks[utterances[row].conversation].append((row, _turn(utterances[row])))
    turns = [turn for talk in talks.values() for _, turn in talk]
    roles = find_roles(turns, [None] * len(turns), labels.codes, codebook, report_warning)
    say_roles(roles)
    questions = {}
    for talk in talks.values():
        for place, (row, turn) in enumerate(talk):
            codes = roles.codes.get(roles.role_of(turn) or "", labels.codes) if roles else labels.codes
            if codes:
                lines = [turn for _, turn in talk[max(0, place - LINES_BEFORE) : place + 1]]
                questions[row] = Question(lines, [codebook[label_key(code)] for code in codes])
    return questions


def _codes(questions: Mapping[int, Question], rows: int, server: Server, record: Record, parallel: int) -> list[str]:
    from dialact.labelling.asking import ask_all

    digests = {row: question.digest(server.llm) for row, question in questions.items()}
    new = {digest: questions[row] for row, digest in digests.items() if digest not in record.codes}
    if done := sum(digest in record.codes for digest in digests.values()):
        report_note(f"Rows that an earlier run labelled: {done:,}.")
    report_note(f"Rows to send to {server.url}: {len(questions) - done:,}.")
    try:
        with closing(ask_all(new, server, record, parallel)) as answers:
            for _ in with_progress(answers, "Labelling", len(new), lambda _: 1):
                pass
    except (DialactError, KeyboardInterrupt):
        if done := sum(digest in record.codes for digest in digests.values()):
            report_note(f"Kept the labels of {done:,} of {len(questions):,} rows. The same command goes on from there.")
        raise
    return [record.codes.get(digests.get(row, ""), "") for row in range(rows)]
