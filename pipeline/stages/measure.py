"""List the findings of the held-out talk, and save the bundle with their precision and recall."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialact.bundle import Bundle
from dialact.dialogue import Floats
from dialact.dialogue.language import ENGLISH, languages_of
from dialact.findings.judge import Judge
from dialact.findings.kinds import COMMITMENT
from dialact.tagging.session import Tagging
from dialact.training.judging.scores import LISTS, Pair, measured
from dialact.training.judging.stretches import Finding, Stretch, load_stretches, save_stretches
from dialact.transcripts.transcript import Layout, Transcript, Turn
from pipeline.job import Job

BUNDLE = "bundle"


def main(job: Job) -> None:
    parts, bundle = load_stretches(job.input("stretches", job.name)), Bundle(job.input("judge", job.name))
    found = {split: list(findings_of(bundle, parts[split])) for split in ("validation", "test")}
    save_stretches(found, job.folder)
    pairs = like_users_talk(list(zip(parts["test"], found["test"], strict=True)), bundle.manifest.languages)
    scores = {name: score for name, belongs in LISTS.items() if (score := measured(pairs, belongs))}
    shutil.copytree(bundle.folder, job.folder / BUNDLE, ignore=shutil.ignore_patterns(".*"))
    bundle.manifest.model_copy(update={"measured": scores}).write(job.folder / BUNDLE)
    job.run.notes["bytes"] = sum(path.stat().st_size for path in (job.folder / BUNDLE).iterdir())


def like_users_talk(pairs: list[Pair], languages: Sequence[str]) -> list[Pair]:
    """Model-written talk is easier than a user's, and so is English for a model that gets the other languages.

    Either counts only where there is nothing else.
    """
    real = [pair for pair in pairs if not pair[0].is_written] or pairs
    if len(languages) < 2:
        return real
    spoken = languages_of({str(number): true.texts for number, (true, _) in enumerate(real)}, languages)
    return [pair for number, pair in enumerate(real) if spoken[str(number)] != ENGLISH] or real


def findings_of(bundle: Bundle, stretches: Sequence[Stretch]) -> Iterator[Stretch]:
    """The model sees speakers and words alone, in the corpus's own utterances."""
    turns = [
        Turn(text, speaker=speaker, conversation=str(number))
        for number, stretch in enumerate(stretches)
        for speaker, text in zip(stretch.speakers, stretch.texts, strict=True)
    ]
    vectors: dict[str, Floats | None] = {}
    tagged = Tagging(bundle, vectors=vectors).tag(Transcript(turns, Layout.ROWS))
    talks = [[next(tagged) for _ in stretch.texts] for stretch in stretches]
    for stretch, (exchanges, commitments) in zip(stretches, Judge(bundle).findings(talks, vectors), strict=True):
        found = [Finding((e.opening,), e.kind, e.outcome, e.reply, confidence=e.confidence) for e in exchanges]
        for made in commitments:
            said = (row for row in (made.position, made.what) if row is not None and made.due)
            spans = (
                (row, at, at + len(made.due or ""))
                for row in said
                if (at := stretch.texts[row].find(made.due or "")) >= 0
            )
            found.append(Finding((made.position,), COMMITMENT, None, made.what, next(spans, None), made.confidence))
        yield replace(stretch, findings=found)
