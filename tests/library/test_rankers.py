from collections import Counter

import numpy as np
import pytest

from dialact.dialogue import Act, LabelledTalk, LabelSet, Talk
from dialact.errors import DialactError
from dialact.run import Run
from dialact.settings import parse
from dialact.training.ranker import Ranker

LABELS = LabelSet((Act("a", "a"), Act("b", "b")))
BOW, LSI, SSI = ({"class": f"dialact.models.{name}"} for name in ("bow:BagOfWords", "lsi:LSI", "ssi:SSI"))


def talk(texts):
    return Talk(np.zeros(len(texts), dtype=np.int64), np.zeros(len(texts), dtype=np.int64), texts)


def fitted(similarity, texts, acts, **settings):
    ranker = Ranker(Ranker.Config(similarity=similarity, **{"context": 0} | settings), LABELS)
    data = LabelledTalk(talk(texts), np.array(acts))
    ranker.fit(data, data, Run())
    return ranker


def test_bow_equals_a_direct_computation():
    texts = ["red red fox", "a Red hen", "blue hen", "a blue blue fox", "fox fox fox a"]
    acts, queries = [0, 0, 1, 1, 1], ["red fox", "blue hen hen a", "a"]

    def cosine(first, second):
        first, second = (Counter(text.lower().split()) for text in (first, second))
        return sum(first[word] * second[word] for word in first) / np.prod(
            [np.linalg.norm(list(counts.values())) for counts in (first, second)]
        )

    found = fitted(BOW, texts, acts, neighbours=3).predict(talk(queries)).probabilities
    for query, probabilities in zip(queries, found, strict=True):
        nearest = np.argsort([-cosine(query, text) for text in texts])[:3]
        votes = np.bincount(np.array(acts)[nearest], minlength=2) + np.bincount(acts) / len(acts)
        np.testing.assert_allclose(probabilities, votes / 4, atol=1e-4)


def test_the_context_decides_between_equal_utterances():
    texts, acts = ["is it", "yeah", "it rained", "yeah"] * 3, [0, 0, 1, 1] * 3
    found = fitted(BOW, texts, acts, neighbours=1, context=1).predict(talk(texts[:4])).probabilities
    assert found.argmax(axis=1).tolist() == acts[:4]


def test_lsi_links_synonyms_that_share_no_word():
    # Only one side's utterances hold "car", and the others there are about an "automobile".
    texts = ["car engine wheel", "automobile engine wheel", "automobile", "automobile", *["rain cloud", "cloud"] * 3]
    acts = [1, 0, 0, 0, *[1] * 6]

    def act(similarity):
        return fitted(similarity, texts, acts, neighbours=3).predict(talk(["car"])).probabilities.argmax()

    assert (act(BOW), act(LSI | {"dimension": 2})) == (1, 0)
    assert act(LSI | {"dimension": 2, "alpha": 1000}) == 1


@pytest.mark.parametrize(("variant", "rate"), [("low_rank", 0.02), ("symmetric", 0.02), ("diagonal", 0.2)])
def test_ssi_ranks_better_than_bow_after_training(variant, rate):
    rng = np.random.default_rng(0)
    # The topic has most of the words, and one word tells the act.
    acts = rng.integers(2, size=400).tolist()
    texts = [" ".join([["so", "why"][act], *[f"topic{word}" for word in rng.integers(15, size=30)]]) for act in acts]

    def accuracy(similarity, **settings):
        ranker = fitted(similarity, texts[:200], acts[:200], neighbours=3, **settings)
        return np.mean(ranker.predict(talk(texts[200:])).probabilities.argmax(axis=1) == acts[200:])

    schedule = {"epochs": 15, "learning_rate": rate}
    trained = accuracy(SSI | {"variant": variant}, batch_size=50, schedule=schedule)
    assert accuracy(BOW) < 0.8 < 0.9 < trained


@pytest.mark.parametrize(
    "settings", [{"similarity": SSI}, {"similarity": BOW, "schedule": {"epochs": 1, "learning_rate": 1}}]
)
def test_only_a_trained_similarity_takes_a_schedule(settings):
    with pytest.raises(DialactError, match="`schedule` if it is trained"):
        parse(Ranker.Config, settings, "the block")
