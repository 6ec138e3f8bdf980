import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from dialact.dialogue.windows import (
    OTHER_SPEAKER,
    SAME_SPEAKER,
    SPEAKER_NOT_KNOWN,
    shuffled_runs,
    speaker_relations,
    window_rows,
)

CONVERSATIONS = st.lists(st.integers(1, 20), min_size=1, max_size=5).map(lambda n: np.repeat(range(len(n)), n))


def test_a_window_stops_at_its_conversations_start():
    rows = window_rows(np.array([7, 7, 7, 3, 3]), context=2)
    assert rows.tolist() == [[-1, -1, 0], [-1, 0, 1], [0, 1, 2], [-1, -1, 3], [-1, 3, 4]]


def test_a_speaker_is_compared_within_a_conversation_only():
    relations = speaker_relations(np.array([0, 0, 0, 1, 1, 1]), np.array([0, 0, 1, 1, -1, -1]))
    assert relations.tolist() == [OTHER_SPEAKER, SAME_SPEAKER, OTHER_SPEAKER, OTHER_SPEAKER, *[SPEAKER_NOT_KNOWN] * 2]


@given(CONVERSATIONS, st.integers(1, 8), st.integers(1, 4))
def test_every_epoch_has_each_row_once_in_as_many_batches(conversations, length, per_batch):
    epochs = [list(shuffled_runs(conversations, length, per_batch, np.random.default_rng(n))) for n in range(2)]
    assert len(epochs[0]) == len(epochs[1])
    runs = [run for batch in epochs[0] for run in batch]
    assert sorted(row for run in runs for row in run) == list(range(len(conversations)))
    assert all(len(set(conversations[run])) == 1 for run in runs)
