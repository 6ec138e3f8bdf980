"""What each pretrained model owes to whom, from the graph of the stages that make it."""

import re
from pathlib import Path

import pytest

from dialact.corpora.mixture import Mixture
from pipeline.study.layout import Address
from pipeline.study.params import load_params
from pipeline.study.plan import plan

PROJECT = Path(__file__).parents[2]
PERMISSIVE_ENCODERS = {
    "sentence-transformers/all-MiniLM-L6-v2": "Apache-2.0",
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": "Apache-2.0",
    "FacebookAI/roberta-base": "MIT",
}


@pytest.fixture(scope="module")
def params():
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(PROJECT)
        yield load_params()


def ancestry(params, study, bundle):
    """The corpora and the settings of the systems that any stage before the bundle reads."""
    stages = {stage.address: stage for stage in plan(params, study)}
    waiting, seen = [Address(study, "judge" if params.studies[study].judges else "bundle", bundle)], set()
    while waiting:
        seen.add(address := waiting.pop())
        waiting += stages[address].needs
    keys = {key for address in seen for key in stages[address].keys}
    keys -= {f"corpora.{name}" for judging in params.studies[study].judges.values() for name in judging.talk.kept_out}
    corpora = [params.corpora[key.removeprefix("corpora.")] for key in keys if key.startswith("corpora.")]
    corpora = [
        block
        for each in corpora
        for block in ([source.corpus for source in each.config.sources.values()] if each.target is Mixture else [each])
    ]
    names = {address.name for address in seen if address.step == "train"}
    return corpora, [params.system_block(params.studies[study].systems[name]).config for name in names]


@pytest.mark.parametrize("name", ["general", "multilingual"])
def test_a_model_for_commercial_use_owes_nothing_to_switchboard(params, name):
    corpora, systems = ancestry(params, name, name)
    terms = {block.target.terms for block in corpora}
    assert all(each.commercial for each in terms)
    licence = params.studies[name].bundles[name].licence
    assert licence.startswith("CC BY-SA 4.0")
    for system in systems:
        encoder = system.encoder.partition("@")[0]
        assert system.start is None
        assert f"{encoder} ({PERMISSIVE_ENCODERS[encoder]})" in licence


@pytest.mark.parametrize(
    ("study", "bundle", "sources"),
    [("general", "general", 16), ("multilingual", "multilingual", 21), ("frontier", "switchboard", 1)],
)
def test_every_source_is_credited(params, study, bundle, sources):
    terms = {block.target.terms for block in ancestry(params, study, bundle)[0]}
    licence, notice = params.studies[study].bundles[bundle].licence, (PROJECT / "NOTICE.md").read_text()
    assert len(terms) == sources
    for credit in {each.credit for each in terms} - {"dialact"}:
        assert credit in licence
        assert re.sub(r", (\d{4})", r" (\1)", credit) in notice
