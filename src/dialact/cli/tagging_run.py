"""`dialact tag`, from the transcripts that were read to the output."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dialact.cli.console import report_warning, with_progress
from dialact.cli.exports import Export
from dialact.cli.inputs import Inputs
from dialact.cli.outputs import write_rows
from dialact.outputs import page, workbook
from dialact.outputs.writing import TABLES, Format
from dialact.tagging.columns import ActColumns, ResultTable
from dialact.tagging.corrections import Corrections, Review, has_acts
from dialact.tagging.segmenting import cuts_sentences, segment
from dialact.tagging.session import Tagging
from dialact.tagging.utterance import Utterance
from dialact.transcripts.transcript import Layout, Transcript

if TYPE_CHECKING:
    from dialact.bundle import Bundle


@dataclass(frozen=True)
class TaggingRun:
    inputs: Inputs
    bundle: Bundle
    columns: ActColumns
    segment: bool | None
    # Whether the rows of a corrected table that nobody has reviewed get this model's acts.
    retag: bool

    def write(self, format: Format, output: Path | None, files: Sequence[Path]) -> None:
        for transcript in self.inputs.transcripts:
            if self.segment is None and transcript.layout is Layout.ROWS and cuts_sentences(transcript.turns):
                report_warning(f"{transcript.name}: its rows break in the middle of sentences. --segment joins them.")
        if format in TABLES:
            self._write_table(format, output)
        elif format is Format.HTML:
            self._write_page(output)
        else:
            self._export(Export(format, output, self.inputs.transcripts, files))

    def _write_table(self, format: Format, output: Path | None) -> None:
        if format is Format.XLSX and sum(len(t.turns) for t in self.inputs.transcripts) > workbook.MOST_ROWS:
            workbook.check_rows(sum(map(self._fewest_rows, self.inputs.transcripts)))
        table = ResultTable(self.inputs.transcripts, self.columns)
        with closing(self.inputs.tagged(lambda transcript: self._tag(transcript, self.columns.top_k))) as utterances:
            write_rows(table.columns, map(table.row, utterances), format, output)

    def _fewest_rows(self, transcript: Transcript) -> int:
        """Joining needs no model, and the model's splitting only adds rows."""
        if self.segment is False or (self.segment is None and transcript.layout is Layout.ROWS):
            return len(transcript.turns)
        join = transcript.layout is not Layout.MESSAGES
        return sum(1 for _ in segment(transcript.turns, lambda texts: [[(0, len(t))] for t in texts], join=join))

    def _export(self, export: Export) -> None:
        table, results = self._corrected(self.columns.top_k)
        reviews = Review._fields if any(review.reviewed for _, review in results) else ()
        rows = [table.row(utterance) | review._asdict() for utterance, review in results]
        export.write([*table.columns, *reviews], rows)

    def _write_page(self, output: Path | None) -> None:
        table, results = self._corrected(top_k=max(self.columns.top_k, page.SUGGESTIONS + 1))
        rows: list[dict[str, Any]] = [table.row(utterance) | review._asdict() for utterance, review in results]
        if len(self.inputs.transcripts) > 1 and (beyond := page.beyond_common_sample(rows)):
            report_warning(
                f"the inputs were not sampled together, so {len(beyond):,} reviewed rows leave the random sample. "
                "They come up again in its queue. To keep a table's sample, make its page alone."
            )
            for position in beyond:
                rows[position]["queue"] = ""
        if {review.model_act for _, review in results} - {"", *self.bundle.labels.codes}:
            report_warning(
                f"the table was not tagged by {self.bundle.name}, whose acts the page offers beside the table's. "
                "To offer its own model's, give --model."
            )
        suggestions = [[code for code, _ in utterance.runners_up[: page.SUGGESTIONS]] for utterance, _ in results]
        write_rows(table.columns, rows, Format.HTML, output, acts=self.bundle.labels.acts, suggestions=suggestions)

    def _corrected(self, top_k: int) -> tuple[ResultTable, list[tuple[Utterance, Review]]]:
        """Every utterance with its final act, which is a table's own where it has one."""
        transcripts: list[Transcript] = []
        sources: list[Iterator[tuple[Utterance, Review]]] = []
        for transcript in self.inputs.transcripts:
            if has_acts(transcript) and not self.segment:
                corrections = Corrections(transcript, self.bundle.labels, self.columns, retag=self.retag)
                transcripts.append(corrections.transcript)
                sources.append(corrections.applied(self._tag(corrections.transcript, top_k), report_warning))
            else:
                transcripts.append(transcript)
                sources.append((utterance, Review(utterance.act)) for utterance in self._tag(transcript, top_k))
        characters = sum(len(turn.text) for transcript in transcripts for turn in transcript.turns)
        results = (result for source in sources for result in source)
        table = ResultTable(transcripts, self.columns, reserved=Review._fields)
        return table, list(with_progress(results, "Tagging", characters, lambda result: len(result[0].text)))

    def _tag(self, transcript: Transcript, top_k: int) -> Iterator[Utterance]:
        # No conversation spans two transcripts, so each one's context can go when it ends.
        return Tagging(self.bundle, top_k).tag(transcript, self.segment)
