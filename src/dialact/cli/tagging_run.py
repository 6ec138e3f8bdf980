"""`dialact tag`, from the transcripts that were read to the output."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dialact.cli.console import report_note, report_warning, with_progress
from dialact.cli.exports import Export
from dialact.cli.inputs import Inputs
from dialact.cli.outputs import write_rows
from dialact.cli.saved_tables import count_reviewed
from dialact.cli.scheme import Scheme
from dialact.outputs import page, workbook
from dialact.outputs.project import Place
from dialact.outputs.writing import TABLES, Format
from dialact.schemes.labelled import MODEL_LABELLED_BY
from dialact.tagging.columns import ActColumns, ResultTable, label_cells
from dialact.tagging.corrections import Corrections, Review, has_acts
from dialact.tagging.routing import Routing
from dialact.tagging.segmenting import cuts_sentences, segment
from dialact.tagging.session import is_segmented
from dialact.tagging.utterance import Utterance
from dialact.transcripts.transcript import Layout, Transcript


@dataclass(frozen=True)
class TaggingRun:
    inputs: Inputs
    scheme: Scheme
    columns: ActColumns
    segment: bool | None
    # Where the page goes, if the output is one.
    place: Place | None = None

    def write(self, format: Format, output: Path | None, files: Sequence[Path]) -> None:
        for transcript in self.inputs.transcripts:
            if self._keeps_acts_of(transcript):
                if self.segment:
                    report_warning(f"{transcript.name}: its rows stay whole, to keep their acts. --retag drops those.")
            elif self.segment is None and transcript.layout is Layout.ROWS and cuts_sentences(transcript.turns):
                report_warning(f"{transcript.name}: its rows break in the middle of sentences. --segment joins them.")
        if self.place:
            self._write_page(output, self.place)
        elif format not in TABLES:
            export = Export(format, output, self.inputs.transcripts, files)
            export.write(*self._corrected_table(self.columns.top_k)[:2])
        elif self.scheme.keeps_acts or self.scheme.codebook:
            write_rows(*self._corrected_table(self.columns.top_k)[:2], format, output)
        else:
            self._write_fresh_table(format, output)

    def refusal(self) -> str | None:
        """A row that keeps a table's act, or waits for a person's, has not been refused."""
        tagged = (
            turn
            for transcript in self.inputs.transcripts
            for keeps in [self._keeps_acts_of(transcript) and not self.scheme.retags(transcript)]
            for turn, (act,) in zip(transcript.turns, label_cells(transcript, "act"), strict=True)
            if turn.text and not (keeps and act)
        )
        return self.scheme.models.refusal(tagged) if self.scheme.has_model else None

    def _write_fresh_table(self, format: Format, output: Path | None) -> None:
        if format is Format.XLSX and sum(len(t.turns) for t in self.inputs.transcripts) > workbook.MOST_ROWS:
            workbook.check_rows(sum(map(self._fewest_rows, self.inputs.transcripts)))
        table = ResultTable(self.inputs.transcripts, self.columns)
        characters = sum(len(turn.text) for transcript in self.inputs.transcripts for turn in transcript.turns)
        tagged = Routing(self.scheme.models, self.columns.top_k).tag(self.inputs.transcripts, self.segment)

        def rows() -> Generator[dict[str, object], None, None]:
            for utterance in with_progress(tagged, "Tagging", characters, lambda utterance: len(utterance.text)):
                yield table.row(utterance)

        # Closing takes the progress bar down before any error is shown.
        with closing(rows()) as written:
            write_rows(table.columns, written, format, output)

    def _fewest_rows(self, transcript: Transcript) -> int:
        """Joining needs no model, and the model's splitting only adds rows."""
        if not is_segmented(transcript, self.segment):
            return len(transcript.turns)
        join = transcript.layout is not Layout.MESSAGES
        return sum(1 for _ in segment(transcript.turns, lambda texts: [[(0, len(t))] for t in texts], join=join))

    def _write_page(self, output: Path | None, place: Place) -> None:
        columns, rows, utterances = self._corrected_table(top_k=max(self.columns.top_k, page.SUGGESTIONS + 1))
        suggestions = [[code for code, _ in utterance.runners_up[: page.SUGGESTIONS]] for utterance in utterances]
        acts = self.scheme.labels.acts
        notes = {act.code: self.scheme.notes(act) for act in acts}
        write_rows(columns, rows, Format.HTML, output, acts=acts, suggestions=suggestions, place=place, notes=notes)

    def _corrected_table(self, top_k: int) -> tuple[list[str], list[dict[str, Any]], list[Utterance]]:
        """The columns, the rows and their utterances, each with its final act: a table's own where it has one."""
        table, results = self._corrected(top_k)
        rows: list[dict[str, Any]] = [table.row(utterance) | review._asdict() for utterance, review in results]
        if len(self.inputs.transcripts) > 1 and (beyond := page.beyond_common_sample(rows)):
            report_warning(
                f"the inputs were not sampled together, so {len(beyond):,} reviewed rows leave the random sample. "
                "They come up again in the page's queue. To keep a table's sample, give that table alone."
            )
            for position in beyond:
                rows[position]["queue"] = ""
        if self.scheme.may_have_learned_sample and any(row["queue"] == page.RANDOM for row in rows):
            report_warning(
                "this model is from a release that trained on the random sample, so corrected shares may seem surer "
                "than they are. Train it again."
            )
        is_by_hand = not (self.scheme.has_model or MODEL_LABELLED_BY in table.columns)
        if is_by_hand and (uncoded := sum(not row["act"] for row in rows if row["text"])):
            report_note(
                f"Rows with no act, since no model here knows these labels: {uncoded:,}. Code some in the page, "
                "`dialact train` on them, and give --model."
            )
        reviews = Review._fields if any(review.reviewed for _, review in results) else ()
        return [*table.columns, *reviews], rows, [utterance for utterance, _ in results]

    def _corrected(self, top_k: int) -> tuple[ResultTable, list[tuple[Utterance, Review]]]:
        transcripts: list[Transcript] = []
        sources: list[Iterator[tuple[Utterance, Review]]] = []
        for transcript in self.inputs.transcripts:
            if self._keeps_acts_of(transcript):
                retag = self.scheme.retags(transcript)
                corrections = Corrections(transcript, self.scheme.labels, self.columns, retag=retag)
                transcripts.append(corrections.transcript)
                sources.append(corrections.applied(map(self.scheme.within, self._tag(transcripts[-1], top_k, False))))
            else:
                transcripts.append(transcript)
                tagged = map(self.scheme.within, self._tag(transcript, top_k, self.segment))
                sources.append((utterance, Review(utterance.act)) for utterance in tagged)
        characters = sum(len(turn.text) for transcript in transcripts for turn in transcript.turns)
        results = (result for source in sources for result in source)
        table = ResultTable(transcripts, self.columns, reserved=Review._fields)
        return table, list(with_progress(results, "Tagging", characters, lambda result: len(result[0].text)))

    def _keeps_acts_of(self, transcript: Transcript) -> bool:
        if not (self.scheme.keeps_acts and has_acts(transcript)):
            return False
        return not self.segment or count_reviewed(transcript) > 0

    def _tag(self, transcript: Transcript, top_k: int, segmented: bool | None) -> Iterator[Utterance]:
        return Routing(self.scheme.models, top_k).tag([transcript], segmented)
