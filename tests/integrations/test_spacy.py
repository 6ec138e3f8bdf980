import subprocess
import sys

import pytest
import spacy
from spacy.tokens import Doc, Span

CALL = [("Ana", "Is it expensive?"), ("Ben", "Yes. I think June is better anyway."), ("Ana", "Thanks.")]


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("dialact")
    return nlp


def with_turns(nlp):
    parts = [nlp.make_doc(text) for _, text in CALL]
    doc, start = Doc.from_docs(parts), 0
    doc.spans["turns"] = []
    for (speaker, _), part in zip(CALL, parts, strict=True):
        doc.spans["turns"].append(Span(doc, start, start + len(part), speaker))
        start += len(part)
    return doc


def seen(doc):
    return [(s._.speaker, s.text, s.label_, s._.confidence, s._.responds_to) for s in doc.spans["utterances"]]


def tagged(tagger, turns, segment=True):
    return [(u.speaker, u.text, u.act, u.confidence, u.responds_to) for u in tagger.tag(turns, segment=segment)]


def test_turns_with_speakers_get_the_taggers_acts(nlp, tagger):
    assert seen(nlp(with_turns(nlp))) == tagged(tagger, CALL) and len(tagged(tagger, CALL)) > len(CALL)


def test_each_doc_is_a_conversation_and_each_line_a_turn(nlp, tagger):
    texts = ["Is it far?\r\n\r\n  No.\n", "", " \n", "No."]
    expected = [tagged(tagger, ["Is it far?", "No."]), [], [], tagged(tagger, ["No."])]
    assert [seen(doc) for doc in nlp.pipe(texts, batch_size=3)] == expected
    assert [seen(doc) for doc in nlp.pipe(texts, batch_size=1, n_process=2)] == expected


def test_a_saved_pipeline_loads_by_the_entry_point_alone(tmp_path):
    nlp = spacy.blank("en")
    nlp.add_pipe("dialact", config={"model": "switchboard", "segment": False})
    nlp.to_disk(tmp_path)
    code = f"import spacy; doc = spacy.load({str(tmp_path)!r})('Hi. Is it far?')\n"
    code += "print(*[span.label_ for span in doc.spans['utterances']])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["qy"]


def test_each_doc_goes_to_the_model_for_its_language():
    nlp = spacy.blank("xx")
    nlp.add_pipe("dialact")
    texts = ["Wo bleibt meine Bestellung?\nSie kommt morgen.", "", "Ok.", "Где мой заказ? Он должен был прийти вчера."]
    with pytest.warns(UserWarning, match="Russian"):
        found = [{(span._.language, bool(span.label_)) for span in doc.spans["utterances"]} for doc in nlp.pipe(texts)]
    assert found == [{("de", True)}, set(), {("en", True)}, {("ru", False)}]
