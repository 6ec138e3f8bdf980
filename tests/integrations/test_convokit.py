import subprocess
import sys

CALL = "Zoë: Is it expensive?\nBen: No.\nZoë: Thank you.\n"


def test_an_exported_corpus_opens_in_convokit(tmp_path, monkeypatch):
    # Importing it writes a configuration file there.
    monkeypatch.setenv("HOME", str(tmp_path))
    from convokit import Corpus

    (tmp_path / "call.txt").write_text(CALL, encoding="utf-8")
    command = [sys.executable, "-m", "dialact", "tag", "call.txt", "--format", "convokit", "-o", "corpus"]
    subprocess.run(command, cwd=tmp_path, check=True)
    opened = Corpus(str(tmp_path / "corpus"))
    assert [talk.id for talk in opened.iter_conversations() if talk.check_integrity(verbose=False)] == ["call"]
    assert (opened.get_utterance("call").speaker.id, opened.get_utterance("call-1").meta["act"]) == ("Zoë", "no_answer")
    assert opened.get_utterances_dataframe()["meta.act_group"].tolist() == ["question", "answer", "social"]
    opened.dump("again", base_path=str(tmp_path))
