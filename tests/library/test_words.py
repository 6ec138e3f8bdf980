import gzip

import numpy as np
import pytest

from dialact.errors import DialactError
from dialact.features.learned_words import LearnedWordVectors
from dialact.features.word2vec import read_vectors
from dialact.features.words import WordFeatures, tokenize
from dialact.run import Run

NUMBERBATCH = "5 2\n/c/en/yes 1 0\n/c/en/uh_huh 0 1\n/c/en/#### 4 4\n/c/en/7 2 2\n/c/fr/oui 9 9\n"


def encode(folder, texts):
    run = Run()
    ((_, vectors),) = WordFeatures(WordFeatures.Config(), folder).encode(texts, run)
    return vectors, run.notes["out_of_vocabulary"]


def test_markup_and_punctuation_are_tokens():
    expected = ["{F", "Uh", ",", "}", "I", "don't", "<laughter>", "uh-huh", "-/"]
    assert tokenize("{F Uh, } I don't <laughter> uh-huh - /") == expected


def test_numberbatchs_spellings_are_found_and_the_rest_is_counted(tmp_path):
    (tmp_path / "numberbatch.txt.gz").write_bytes(gzip.compress(NUMBERBATCH.encode()))
    vectors, missed = encode(tmp_path, ["Yes, uh-huh. /", "1984 7", "oui", ""])
    np.testing.assert_allclose(vectors, [[0.5, 0.5], [3, 3], [0, 0], [0, 0]])
    assert missed == 1 / 5


@pytest.mark.parametrize(
    "content",
    ["2 2\nyes 1 0\nno 0 1", "\ufeff2 2\r\nyes 1 0 \r\n\r\nno 0 1 \r\n", "\n2\t2\nyes\t1.0\t0e0\nno  0  1\n\n"],
)
def test_files_as_tools_write_them_read_alike(tmp_path, content):
    (tmp_path / "v.txt").write_bytes(content.encode())
    vectors = read_vectors(tmp_path / "v.txt", {"yes", "no"})
    assert {term: vector.tolist() for term, vector in vectors.items()} == {"yes": [1, 0], "no": [0, 1]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"yes 1 0\n", "first line must give"),
        (b"", "first line must give"),
        (b"2 2\nyes 1 0\n", "1 terms where its first line says 2"),
        (b"1 2\nyes 1\n", "line 2 has 1 numbers"),
        (b"1 2\nyes 1 nan\n", "line 2 has a number that is not finite"),
        (b"1 2\nyes 1,5 2\n", "1,5"),
        (b"1 2\nyes \x80\xff\n", "UTF-8"),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "v.txt").write_bytes(content)
    with pytest.raises(DialactError, match=cause):
        read_vectors(tmp_path / "v.txt", {"yes"})


def test_learned_vectors_bring_words_of_one_kind_together(tmp_path, invented):
    LearnedWordVectors(LearnedWordVectors.Config(dimension=16)).make(tmp_path, invented["text"].tolist(), Run())
    (garden, car, noisy), missed = encode(tmp_path, ["garden", "car", "noisy"])
    assert garden @ car > 0.8 > garden @ noisy
    assert missed == 0


def test_too_many_dimensions_for_the_corpus_names_the_remedy(tmp_path):
    with pytest.raises(DialactError, match="Lower `dimension`"):
        LearnedWordVectors(LearnedWordVectors.Config()).make(tmp_path, ["a b", "a b"], Run())
