"""Which test talk gives the figures that a bundle's users are shown."""

import pytest

from dialact.training.judging.stretches import Stretch
from pipeline.stages.measure import like_users_talk

ENGLISH = ["Where is the parcel that I ordered last week?", "I will look into it and call you back this afternoon."]
GERMAN = ["Wo ist das Paket, das ich letzte Woche bestellt habe?", "Ich kümmere mich darum und rufe Sie heute zurück."]
TALK = {"english": ENGLISH, "german": GERMAN, "written": ENGLISH, "written_de": GERMAN}


@pytest.mark.parametrize(
    ("corpora", "languages", "counted"),
    [
        (["english", "written"], ["en"], ["english"]),
        (["english", "german", "written_de"], ["en", "de"], ["german"]),
        (["english", "written_de"], ["en", "de"], ["english"]),
        (["written"], ["en"], ["written"]),
    ],
)
def test_easier_talk_does_not_flatter_a_models_figures(corpora, languages, counted):
    stretches = [Stretch(name, "c", 0, ["A", "B"], TALK[name]) for name in corpora]
    assert [true.corpus for true, _ in like_users_talk([(each, each) for each in stretches], languages)] == counted
