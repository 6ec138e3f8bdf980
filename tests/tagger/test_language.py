"""Which language talk is taken to be in."""

import pytest

from dialact.bundle.manifest import read_manifest
from dialact.bundle.named import MODELS
from dialact.dialogue.language import SHIPPED, languages_of
from dialact.errors import DialactError
from dialact.tagging.language_names import language_code, language_name

ENGLISH = ["Where is my order? It was due on Monday.", "Let me look into that for you.", "Thanks, that would be great."]
GERMAN = ["Wo bleibt meine Bestellung? Sie sollte am Montag kommen.", "Ich schaue gleich für Sie nach.", "Vielen Dank."]
RUSSIAN = ["Где мой заказ? Он должен был прийти в понедельник.", "Сейчас проверю.", "Большое спасибо."]


def language_of(texts, *covered):
    return languages_of({None: texts}, *covered)[None]


@pytest.mark.parametrize(
    "code, texts",
    [
        ("de", ["Ist es teuer?", "Nein."]),
        ("de", ["WO IST MEIN PAKET", "KOMMT MORGEN"]),
        ("fr", ["C'est loin d'ici ?", "Non."]),
        ("es", ["oye y eso cuánto cuesta", "pues no sé"]),
        ("it", ["Quanto costa?", "Dieci euro."]),
        ("pt", ["Você pode me ajudar?", "Claro."]),
        ("nl", ["Is het ver?", "Nee.", "Kunnen we morgen de bus nemen?"]),
        ("ja", ["遠いですか。", "いいえ。"]),
        ("zh", ["抱歉拖到大家", "沒事啦"]),
        ("zh", ["我的iPhone坏了", "ok 我看看"]),
        ("ru", ["Это далеко?", "Нет."]),
        ("ko", ["여기서 멀어요?", "아니요."]),
        ("sv", ["Var är min beställning? Den skulle ha kommit i måndags.", "Jag ska genast kolla det åt dig."]),
        ("de", [line for pair in zip(ENGLISH, GERMAN, strict=True) for line in pair]),
        ("de", [*ENGLISH, *GERMAN]),
        ("de", [line for pair in zip(ENGLISH, GERMAN, strict=True) for line in pair][:4] * 20),
    ],
)
def test_another_language_is_noticed(code, texts):
    assert language_of(texts) == code


@pytest.mark.parametrize(
    "texts",
    [
        [],
        ["", "👍", "12345", "\x00\ud800"],
        ["Ja."],
        ["No.", "Ok.", "Hm.", "Nah.", "Mm.", "Ah.", "Ha ha.", "No no no.", "Yup.", "Aha.", "Oh.", "Wow."] * 20,
        ["Um so yeah.", "Um okay."],
        ["ok", "im there"],
        ["Zoë Müller", "Si.", "A latte.", "👍"],
        ["Is it far to San Sebastián?", "No.", "Can we get a tortilla española there?"],
        ["Order number?", "A-4411", "Delivery address?", "12 Harbour Street", "Refund requested."],
        ["xiaoyu: sudo dpkg -i ./libfoo_1.2.deb", "giuseppe, see /var/log/syslog or http://example.de/hilfe"],
        [*ENGLISH, "Her name is 田中, and she signed off with merci beaucoup."],
    ],
)
def test_short_replies_names_and_code_are_not_another_language(texts):
    assert language_of(texts) == language_of(texts, ["en"]) == "en"


def test_talk_that_is_too_short_to_tell_takes_its_files_language():
    found = languages_of({"a": GERMAN, "b": GERMAN[:2], "short": ["Ok.", "👍"], "other": ENGLISH})
    assert found == {"a": "de", "b": "de", "short": "de", "other": "en"}


def test_talk_is_not_refused_for_its_neighbours_sake():
    assert languages_of({"a": RUSSIAN, "short": ["Ok."]}) == {"a": "ru", "short": "en"}


def test_a_word_or_two_do_not_cost_english_talk_its_acts():
    talks = {
        "a": ENGLISH,
        "b": ENGLISH[:2],
        "c": ENGLISH[1:],
        "d": ["Exactly", "I agree tiox"],
        "e": ["Obrigado, Ana."],
    }
    assert set(languages_of(talks, ["en"]).values()) == {"en"}


def test_a_models_own_language_is_the_one_in_doubt():
    assert language_of(["Ok."], ["ru"]) == language_of(RUSSIAN, ["ru"]) == "ru"


def test_the_shipped_languages_are_the_multilingual_models():
    assert set(SHIPPED) == set(read_manifest(MODELS["multilingual"].folder).languages)


def test_a_language_is_stated_by_its_code_or_its_name():
    assert set(map(language_code, ["de", "DE", "de-DE", "de_AT", "deu", "German", " german", "Deutsch"])) == {"de"}
    assert list(map(language_code, ["zh-Hant", "Mandarin Chinese", "Greek", "ru"])) == ["zh", "zh", "el", "ru"]
    assert list(map(language_name, ["ru", "sw", "eml"])) == ["Russian", "Swahili", "'eml'"]
    for nonsense in ("Gremlin", "", "c", 7):
        with pytest.raises(DialactError, match="is not a language"):
            language_code(nonsense)


def test_a_name_does_not_cost_an_english_exchange_its_acts_among_english_ones():
    talks = dict.fromkeys("ab", ("Where did you leave the keys?", "They are on the kitchen table."))
    talks |= {"swayed": ("uma roll it back pls", "Wanda: rolling back now")}
    talks |= {
        "german": [
            f"Ich habe die {number} Schlüssel auf den Küchentisch gelegt, wie du wolltest."
            for number in ("zwei", "drei", "vier")
        ]
    }
    assert languages_of(talks, ["en"]) == {"a": "en", "b": "en", "swayed": "en", "german": "de"}
