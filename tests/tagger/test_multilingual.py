"""The model `multilingual`: that it is the reported one, and that plain cases come out right with no option."""

from pathlib import Path

import pandas as pd
import pytest

from dialact import Tagger, summarise
from dialact.bundle import Bundle
from dialact.bundle.named import MODELS
from dialact.corpora.written import Written
from dialact.dialogue.language import SHIPPED
from dialact.dialogue.text import asr

PROJECT = Path(__file__).parents[2]
REPORT = PROJECT / "reports/multilingual"

pytestmark = pytest.mark.xdist_group("multilingual")

# Model-written. They check plain cases, and are no measure of accuracy.
ACTS = ["open_question", "statement", "request", "commitment", "thanks"]
TALK = {
    "de": "Wann öffnet das Aquarium?|Es öffnet um zehn Uhr.|Bitte schicken Sie mir den Lageplan.|"
    "Ich schicke Ihnen den Lageplan morgen.|Vielen Dank für Ihre Mühe damit.",
    "es": "¿A qué hora abre el acuario?|El acuario abre a las diez.|Mándeme el plano, por favor.|"
    "Le enviaré el plano mañana.|Muchas gracias por su paciencia conmigo.",
    "fr": "À quelle heure ouvre l'aquarium ?|Il ouvre à dix heures.|Envoyez-moi le plan, s'il vous plaît.|"
    "Je vous enverrai le plan demain.|Merci beaucoup pour tous vos efforts.",
    "it": "A che ora apre l'acquario?|L'acquario apre alle dieci.|Mi mandi la mappa, per favore.|"
    "Le manderò la mappa domani.|Grazie mille per tutta la pazienza.",
    "ja": "水族館は何時に開きますか。|水族館は十時に開きます。|案内図を送ってください。|"
    "明日案内図をお送りします。|いろいろと本当にありがとうございます。",
    "nl": "Hoe laat gaat het aquarium open?|Het gaat om tien uur open.|Stuur me alstublieft de plattegrond.|"
    "Ik stuur u morgen de plattegrond.|Hartelijk dank voor al uw moeite.",
    "pt": "A que horas abre o aquário?|O aquário abre às dez horas.|Mande-me o mapa, por favor.|"
    "Vou enviar o mapa amanhã.|Muito obrigada por toda a paciência.",
    "zh": "水族馆几点开门\uff1f|水族馆十点开门。|请把导览图发给我。|我明天把导览图发给您。|非常感谢您的耐心解答。",
}
TOMORROW = dict(zip(TALK, ["morgen", "mañana", "demain", "domani", "明日", "morgen", "amanhã", "明天"], strict=True))


def turns(language):
    return list(zip(["Ana", "Ben"] * 3, TALK[language].split("|"), strict=False))


def written(language):
    folder = PROJECT / "pipeline/data/languages" / language
    return Written(Written.Config(folder=folder)).read(folder)


@pytest.fixture(scope="module")
def tagger():
    return Tagger()


def test_it_is_small_and_covers_the_languages_that_are_sent_to_it():
    bundle = Bundle.open("multilingual")
    assert sum(path.stat().st_size for path in MODELS["multilingual"].folder.iterdir()) < 50e6
    assert bundle.manifest.languages == SHIPPED
    assert bundle.manifest.heads == Bundle.open("general").manifest.heads
    assert f"Trained at commit `{bundle.manifest.commit[:12]}`" in (REPORT / "README.md").read_text()


def test_it_gives_the_reported_predictions(tagger, most_changed):
    found = tagger.tag_frame(written("ja").query("split == 'test'")[["conversation", "index", "speaker", "text"]])
    found["conversation"] = "written_ja/" + found["conversation"]
    both = pd.read_csv(REPORT / "test_predictions.csv").merge(found, on=["conversation", "index"])
    assert len(both) > 300
    assert (both["act"] != both["multilingual_plain/1"]).mean() <= most_changed


@pytest.mark.parametrize("language", TALK)
def test_plain_acts_with_and_without_punctuation(tagger, language):
    assert {asr(text) for _, text in turns(language)}.isdisjoint(written(language)["text"].map(asr))
    assert [(row.language, row.act) for row in tagger.tag(turns(language))] == [(language, act) for act in ACTS]
    assert [row.act for row in tagger.tag([(who, asr(text)) for who, text in turns(language)])] == ACTS


@pytest.mark.parametrize("language", TALK)
def test_a_promise_is_listed_with_its_time_and_an_answered_question_is_not(tagger, language):
    summary = summarise(turns(language), model=tagger)
    (promise,) = summary.rows("commitments")
    assert (promise["speaker"], promise["due"]) == ("Ben", TOMORROW[language])
    assert not summary.rows("unanswered")


@pytest.mark.parametrize("language", ["de", "ja", "zh"])
def test_a_turn_is_split_into_its_sentences(tagger, language):
    said = TALK[language].split("|")[1::2]
    turn = (" " * (language == "de")).join(said)
    assert [row.text for row in tagger.tag([("Ben", turn)], segment=True)] == said
