"""Batching, threads and look-ahead change no bit of a result, and a bundle's heads come from its manifest."""

import csv
import threading
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pytest

from dialact import Tagger
from dialact.bundle import Bundle, encoding
from dialact.bundle.named import MODELS, find_model
from dialact.bundle.runtime import open_session
from dialact.bundle.scan import over_utterances
from dialact.tagging import session
from dialact.tagging.session import Tagging
from dialact.transcripts.transcript import Layout, Transcript, Turn
from tests.tagger.heads import with_more_heads

FIRST_FORMAT = Path(__file__).parents[1] / "release/bundle"


@pytest.fixture(scope="module")
def bundle():
    return Bundle.open()


@pytest.fixture(scope="module")
def call(samples):
    rows = list(csv.reader((samples / "one-call/clean.csv").read_text(encoding="utf-8").splitlines()))[1:]
    return [Turn(text, speaker) for speaker, text in [*rows, ("Cy", "[laughs]"), (None, ""), (None, "Why? Tell me.")]]


@pytest.fixture
def small_chunks_on_threads(monkeypatch):
    monkeypatch.setattr(session, "_TURNS_AT_ONCE", 20)
    monkeypatch.setattr(encoding, "_SEQUENCES_KEPT", 5)
    monkeypatch.setattr("dialact.bundle.runtime.usable_threads", lambda: 3)


@pytest.mark.parametrize("model", [*(name for name, its in MODELS.items() if its.folder.exists()), FIRST_FORMAT])
@pytest.mark.parametrize(("steps", "abreast"), [(37, 1), (1, 19), (5, 7)])
def test_many_steps_at_once_give_the_stored_graphs_bits(model, steps, abreast):
    stored, rng = (find_model(model) / "context.onnx").read_bytes(), np.random.default_rng(0)
    step, scan = map(open_session, (stored, over_utterances(stored)))
    names = [output.name for output in step.get_outputs()]
    memories, rows = {}, {}
    for part in step.get_inputs():
        into, count = (memories, abreast) if f"next_{part.name}" in names else (rows, steps * abreast)
        shape = (count, *part.shape[1:])
        into[part.name] = rng.integers(3, size=shape) if "int" in part.type else rng.standard_normal(shape, np.float32)

    together = dict(zip(names, scan.run(names, rows | memories), strict=True))
    for conversation in range(abreast):
        memory = {name: values[conversation, None] for name, values in memories.items()}
        for row in range(conversation, steps * abreast, abreast):
            alone = dict(zip(names, step.run(names, {n: a[row, None] for n, a in rows.items()} | memory), strict=True))
            memory = {name: alone.pop(f"next_{name}") for name in memory}
            for name, values in alone.items():
                np.testing.assert_array_equal(together[name][row, None], values)
        for name, values in memory.items():
            np.testing.assert_array_equal(together[f"next_{name}"][conversation, None], values)


def test_conversations_of_any_lengths_get_side_by_side_what_each_gets_alone(bundle, monkeypatch):
    monkeypatch.setattr("dialact.bundle.context._ROWS_AT_ONCE", 8)
    rng = np.random.default_rng(0)
    owners = rng.geometric(0.15, 120).tolist()
    vectors = [None if rng.random() < 0.1 else rng.standard_normal(bundle.dimension, np.float32) for _ in owners]
    speakers = rng.choice(["A", "B", None], len(owners)).tolist()
    abreast, apart = ({owner: bundle.context() for owner in owners} for _ in range(2))
    # The second reading goes on from what the first has left.
    for _ in range(2):
        together = bundle.context().read(vectors, speakers, [abreast[owner] for owner in owners])
        for row, owner in enumerate(owners):
            alone = apart[owner].read([vectors[row]], [speakers[row]])
            np.testing.assert_equal({name: values[row, None] for name, values in together.items()}, alone)


@pytest.mark.usefixtures("small_chunks_on_threads")
def test_interleaved_conversations_get_what_each_gets_live(bundle, call):
    turns = [
        replace(turn, conversation=name)
        for a, b in zip(call, call[::-1], strict=True)
        for name, turn in [("a", a), ("b", b)]
    ]
    live = Tagging(bundle, top_k=3)
    expected = [asdict(u) for turn in turns * 2 for u in live.tag(Transcript([turn], Layout.ROWS))]
    assert list(map(asdict, Tagging(bundle, top_k=3).tag(Transcript(turns * 2, Layout.ROWS)))) == expected


@pytest.mark.usefixtures("small_chunks_on_threads")
def test_transcripts_tagged_together_get_what_each_gets_alone(bundle, call):
    kinds = [("a", Layout.ROWS), ("a", Layout.ROWS), ("b", Layout.ROWS), ("c", Layout.MESSAGES), ("d", Layout.MESSAGES)]
    transcripts = [
        Transcript([replace(turn, conversation=name) for turn in call[start::2]], layout)
        for start, (name, layout) in enumerate([*kinds, ("e", Layout.FRAGMENTS), ("f", Layout.FRAGMENTS)])
    ]
    expected = [asdict(utterance) for transcript in transcripts for utterance in Tagging(bundle).tag(transcript)]
    assert list(map(asdict, Tagging(bundle).tag_all(transcripts))) == expected


@pytest.mark.usefixtures("small_chunks_on_threads")
def test_a_job_that_is_dropped_leaves_no_thread(bundle, call):
    before = threading.active_count()
    utterances = Tagging(bundle).tag(Transcript(call * 5, Layout.ROWS))
    next(utterances)
    assert threading.active_count() > before
    utterances.close()
    assert threading.active_count() == before


@pytest.mark.usefixtures("small_chunks_on_threads")
def test_rows_listed_newest_first_keep_their_places_and_get_the_context_of_their_times(bundle, call):
    turns = [replace(turn, start=float(second)) for second, turn in enumerate(call * 3)]
    forwards, backwards = (Transcript(listed, Layout.ROWS) for listed in (turns, turns[::-1]))
    rows, parts = (list(map(asdict, Tagging(bundle).tag(forwards, segmented))) for segmented in (False, True))
    assert list(map(asdict, Tagging(bundle).tag_all([forwards, backwards, forwards]))) == rows + rows[::-1] + rows
    assert list(map(asdict, Tagging(bundle).tag(backwards, True))) == parts


def test_the_vectors_can_be_kept(bundle, call):
    vectors = {}
    texts = [utterance.text for utterance in Tagging(bundle, vectors=vectors).tag(Transcript(call, Layout.MESSAGES))]
    np.testing.assert_equal(vectors, dict(zip(texts, bundle.encode(texts), strict=True)))


def test_a_new_head_reaches_the_utterance_by_its_name(tmp_path):
    tagger = Tagger(with_more_heads(tmp_path))
    question, laugh = tagger.tag(["Is it far?", "[laughs]"])
    assert question.heads["polite"] == question.finished
    assert tagger.acts[np.argmax(question.heads["topic"])].code == question.act
    assert (laugh.heads, tagger.live().add("Is it far?").heads) == ({}, question.heads)
