from dialact.tagging import watch


def test_each_opening_turn_is_checked_and_no_check_grows_with_the_call(tagger, monkeypatch):
    checks = []
    monkeypatch.setattr(watch, "check_turns", lambda _, turns: checks.append([turn.text for turn in turns]))
    texts, call = [f"I have {number} of them." for number in range(80)], tagger.live()
    for text in texts:
        call.add(text, "Ana")
    assert checks[0] == texts[:3] and max(map(len, checks)) == 8
    assert {text for check in checks for text in check} == set(texts[:64])
