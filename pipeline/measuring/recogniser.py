"""What a real recogniser's errors cost: held-out utterances are synthesised, transcribed and tagged."""

from __future__ import annotations

import hashlib
import json
import logging
import tempfile
from bisect import bisect
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import numpy as np
import pandas as pd

from dialact.corpora.model_labels import parse_acts
from dialact.dialogue.text import asr, has_words, plain
from dialact.evaluation.folds import units
from dialact.settings import Size
from dialact.transcripts.source import Choices, Origin
from pipeline.measuring.base import Measurement, table
from pipeline.study.layout import WORK

if TYPE_CHECKING:
    from dialact import Tagger
    from dialact.recordings.transcriber import Transcriber

log = logging.getLogger(__name__)

_PER_CONVERSATION = 100
_PER_RECORDING = 100
_PAUSE = 0.6
_RESAMPLED_UNITS, _RESAMPLES = 30, 2000
_CORPORA = {
    "swda": "SwDA's test split, without its markup, against its coders' labels",
    "written": "the model-written test conversations, against their model-labelled acts",
}


class RecogniserErrors(Measurement):
    """It needs the extra `dev`, for the voices."""

    class Config(Measurement.Config):
        corpus: Literal["swda", "written"]
        # A Whisper model on Hugging Face.
        recogniser: str = "openai/whisper-tiny"
        utterances: Size = 1000

    def measure(self) -> None:
        from dialact import Tagger

        config = self.config
        rows = held_out(self.rows().query("split == 'test'"), config.utterances)
        rows["allowed"] = rows["act"].map(parse_acts if config.corpus == "written" else lambda act: (act,))
        rows["heard"] = transcribed(rows, config.recogniser, WORK / "recogniser")
        self.write_page(page(Tagger(config.model), config.model.name, config.corpus, config.recogniser, rows))


def held_out(rows: pd.DataFrame, count: int) -> pd.DataFrame:
    """The openings of test conversations drawn at random, without the utterances that have no words to speak."""
    rows = rows.assign(text=rows["text"].map(plain))
    talks = [talk.head(_PER_CONVERSATION) for _, talk in rows[rows["text"].map(has_words)].groupby("conversation")]
    rows = pd.concat([talks[i] for i in np.random.default_rng(0).permutation(len(talks))], ignore_index=True)
    channel = rows.groupby("conversation")["speaker"].transform(lambda speakers: pd.factorize(speakers)[0] % 2)
    return rows.assign(channel=channel).head(count)


def transcribed(rows: pd.DataFrame, recogniser: str, cache: Path) -> list[str]:
    """What is heard of each row. A recording's result is kept under the hash of what was said in it."""
    from dialact.recordings.transcriber import Transcriber

    cache.mkdir(parents=True, exist_ok=True)
    transcriber, heard = None, []
    for first in range(0, len(rows), _PER_RECORDING):
        part = rows[first : first + _PER_RECORDING]
        lines = list(zip(part["channel"].tolist(), part["text"], strict=True))
        kept = cache / f"{hashlib.sha256(json.dumps([recogniser, lines]).encode()).hexdigest()[:16]}.json"
        if not kept.exists():
            log.info("Synthesising and transcribing from utterance %d of %d", first, len(rows))
            transcriber = transcriber or Transcriber(recogniser, log.info)
            kept.write_text(json.dumps(_heard(lines, transcriber), indent=0))
        heard += json.loads(kept.read_text())
    return heard


def _heard(lines: list[tuple[int, str]], transcriber: Transcriber) -> list[str]:
    """Each word goes to the line during which it was said."""
    from pipeline.measuring.synthetic_speech import record

    with tempfile.TemporaryDirectory() as folder:
        spans = record(lines, sound := Path(folder, "talk.wav"), _PAUSE)
        turns = transcriber.read(sound, Origin("talk.wav", Choices(language="en"), log.info)).turns
    borders = [(end + start) / 2 for (_, end), (start, _) in pairwise(spans)]
    texts = [""] * len(lines)
    for turn in turns:
        for word, after in zip(turn.words, [*(word.first for word in turn.words[1:]), None], strict=True):
            texts[bisect(borders, word.end or 0)] += turn.text[word.first : after] + " " * (after is None)
    return [text.strip() for text in texts]


def is_right(tagger: Tagger, rows: pd.DataFrame, column: str) -> pd.Series:
    """An utterance of which nothing was heard is wrong, and is no context for the next."""
    spoken = rows[rows[column] != ""]
    acts = tagger.tag_frame(spoken[["conversation", "speaker"]].assign(text=spoken[column]))["act"].reindex(rows.index)
    return pd.Series([act in allowed for act, allowed in zip(acts, rows["allowed"], strict=True)])


def page(tagger: Tagger, model: str, corpus: str, recogniser: str, rows: pd.DataFrame) -> str:
    import jiwer

    errors = 100 * jiwer.wer(rows["text"].map(asr).tolist(), rows["heard"].map(asr).tolist())
    before, after = (100 * is_right(tagger, rows, column) for column in ("text", "heard"))
    by_unit = (before - after).groupby(units(pd.factorize(rows["conversation"])[0], _RESAMPLED_UNITS))
    sums, sizes = by_unit.sum().to_numpy(), by_unit.size().to_numpy()
    drawn = np.random.default_rng(0).integers(len(sums), size=(_RESAMPLES, len(sums)))
    low, high = np.percentile(sums[drawn].sum(axis=1) / sizes[drawn].sum(axis=1), [2.5, 97.5])
    loss = before.mean() - after.mean()
    figures = [
        ["Utterances", f"{len(rows):,}"],
        ["Of which nothing was heard", f"{(rows['heard'] == '').sum():,}"],
        ["Word error rate, %", f"{errors:.1f}"],
        ["Accuracy on the true words, %", f"{before.mean():.1f}"],
        ["Accuracy on the recogniser's words, %", f"{after.mean():.1f}"],
        ["Points lost, with a 95% interval", f"{loss:.1f} ({low:.1f} to {high:.1f})"],
        ["Points lost for each ten of word error rate", f"{10 * loss / errors:.1f}" if errors else "–"],
    ]
    return f"""## What recogniser errors cost `{model}`

{table(["Measure", "Value"], figures)}

The utterances come from {_CORPORA[corpus]}. **The voices were synthetic**: two of Piper's, one on each channel, with no noise or overlap. Real calls have more errors, and people's intonation helps a recogniser to punctuate.

`{recogniser}` transcribed them by the path that `dialact tag` takes. The true speakers and utterance boundaries were kept, so the loss comes from words and punctuation alone. An utterance of which nothing was heard counts as wrong. Word errors ignore case and punctuation, and include dropped fillers and numbers written as digits. The interval resamples conversations, or stretches of them where they are few.
"""
