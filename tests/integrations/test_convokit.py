import json
import subprocess
import sys

THREAD = [
    {"id": "q", "reply_to": None, "text": "Is it far?", "speaker": "Zoë", "meta": {"score": 3}},
    {"id": "r", "reply_to": "q", "text": "Yes. I think June is better anyway.", "speaker": "Ben", "meta": {"score": 1}},
    {"id": "s", "reply_to": "q", "text": "No.", "speaker": "Cy", "meta": {"score": 2}},
]
TIMED = b"""speaker,text,start,end
Ana,Is it far?,1,3
Ben,No.,2.5,4
Ana,"Say ""5 < 6"" & --> then\nstop.",2.8,3700.25
"""


def test_an_exported_corpus_opens_in_convokit(tmp_path, monkeypatch):
    # Importing it writes a configuration file there.
    monkeypatch.setenv("HOME", str(tmp_path))
    from convokit import Corpus

    (tmp_path / "thread.jsonl").write_text(
        "".join(json.dumps(record | {"conversation_id": "q"}) + "\n" for record in THREAD)
    )
    (tmp_path / "call.csv").write_bytes(TIMED)
    command = ["dialact", "tag", "thread.jsonl", "call.csv", "--format", "convokit", "-o", "corpus"]
    subprocess.run([sys.executable, "-m", *command], cwd=tmp_path, check=True)
    opened = Corpus(str(tmp_path / "corpus"))
    assert [talk.id for talk in opened.iter_conversations() if talk.check_integrity(verbose=False)] == ["q", "call"]
    assert (opened.get_utterance("q").speaker.id, opened.get_utterance("call-1").meta["act"]) == ("Zoë", "no_answer")
    groups = opened.get_utterances_dataframe()["meta.act_group"]
    assert groups.notna().sum() == 7
    assert groups["call-1"] == "answer"
    opened.dump("again", base_path=str(tmp_path))
