import numpy as np

from dialact.corpora.mrda_pairs import AdjacencyPairs, distances
from dialact.dialogue import Talk
from dialact.evaluation.links import last_by_another_speaker, link_scores
from dialact.run import Run


def test_each_kind_of_mark_gives_its_distance():
    marks = ["9a", "9a+", "", "9b-1", "9b-2.10a", "9b-1+", "10b", "10_a", "@11a@", "10_b", "@11b@", "12b"]
    assert list(distances(marks)) == [0, 0, 0, 2, 3, 4, 2, 0, 0, 2, 2, 0]


def test_the_real_pairs_have_the_published_split_and_no_marks(mrda_archive, tmp_path, refusing_address):
    corpus = AdjacencyPairs(AdjacencyPairs.Config(url=refusing_address))
    corpus.fetch(tmp_path, Run(search=[mrda_archive.parent]))
    table = corpus.read(tmp_path)
    assert table.groupby("split")["conversation"].nunique().to_dict() == {"train": 51, "validation": 11, "test": 11}
    assert not table["text"].str.contains(r"==|\|").any()
    assert (table["distance"] <= table["index"]).all()
    (answer,) = table.query("conversation == 'Bed003' and text == \"i'd prefer not to .\"").itertuples()
    assert table["text"][answer.Index - answer.distance] == "do you want to try ?"


def test_the_rule_stays_within_a_conversation():
    talk = Talk(np.array([0, 0, 0, 0, 0, 1, 1, 1]), np.array([0, 0, 1, 1, 2, 0, 0, 1]), [""] * 8)
    assert last_by_another_speaker(talk).tolist() == [0, 0, 1, 2, 1, 0, 0, 1]


def test_a_link_is_right_only_with_the_right_target():
    scores = link_scores(np.array([0, 0, 1, 2, 3]), np.array([0, 1, 1, 1, 1]))
    assert scores == {"accuracy": 0.4, "precision": 1 / 4, "recall": 1 / 3, "f1": 2 / 7}
