"""Words, cuts and word pieces where a script has no spaces."""

from itertools import pairwise

import numpy as np
import pytest
import transformers
from hypothesis import given
from hypothesis import strategies as st
from tokenizers import Tokenizer, models, normalizers, pre_tokenizers, processors

from dialact.dialogue.conditions import cut_off
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import asr, length_in_words, typed
from dialact.dialogue.turn_words import read_turns
from dialact.errors import DialactError
from dialact.training.vocabulary import with_fewer_pieces

SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"]
FOREIGN = ["▁спасибо", "▁kiitos", "▁ขอบคุณ"]
KEPT = ["▁", "▁danke", "▁Danke", "はい", "明日", "送ります", "。", "、", "「", "」", *"danke"]


def whole_vocabulary():
    tokenizer = Tokenizer(models.Unigram([(piece, -3.0) for piece in SPECIAL + FOREIGN + KEPT], unk_id=3))
    tokenizer.normalizer, tokenizer.pre_tokenizer = normalizers.NFKC(), pre_tokenizers.Metaspace()
    tokenizer.post_processor = processors.TemplateProcessing("<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
    tokenizer.add_special_tokens(SPECIAL)
    shape = {"hidden_size": 4, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 4}
    return transformers.BertModel(transformers.BertConfig(vocab_size=tokenizer.get_vocab_size(), **shape)), tokenizer


@pytest.fixture(scope="module")
def pruned():
    encoder, tokenizer = whole_vocabulary()
    before = encoder.get_input_embeddings().weight.detach().clone()
    smaller = with_fewer_pieces(encoder, tokenizer, len(SPECIAL + KEPT), ["ja"], ["Danke, danke"])
    return smaller, encoder.get_input_embeddings().weight, tokenizer, before


def test_the_pieces_of_other_languages_go_and_the_rest_keep_their_vectors(pruned):
    smaller, after, whole, before = pruned
    assert set(smaller.get_vocab()) == {*SPECIAL, *KEPT}
    assert [smaller.id_to_token(number) for number in range(4)] == SPECIAL
    assert all(after[number].equal(before[whole.token_to_id(piece)]) for piece, number in smaller.get_vocab().items())


def test_a_language_s_common_words_are_kept_though_the_talk_lacks_them():
    smaller = with_fewer_pieces(*whole_vocabulary(), len(SPECIAL) + 7, ["fi"], ["x"])
    assert set(smaller.get_vocab()) & set(FOREIGN) == {"▁kiitos"}


def test_fewer_pieces_need_languages():
    with pytest.raises(DialactError, match="needs `languages`"):
        with_fewer_pieces(*whole_vocabulary(), 9, [], ["x"])


def test_a_recogniser_s_spaces_between_words_change_nothing(pruned):
    assert pruned[0].encode("はい 明日 送ります").ids == pruned[0].encode("はい明日送ります").ids


def test_a_turn_may_be_cut_between_pieces_and_keeps_its_marks(pruned):
    text = "はい、「明日」送ります。danke"
    (turn,) = read_turns([text], Pieces(pruned[0], 64))
    assert [text[start:stop] for start, stop in turn.spans] == ["はい、", "「明日」", "送ります。", "danke"]
    assert [pruned[0].id_to_token(turn.ids[piece]) for piece in turn.last_pieces] == ["、", "」", "。", "e"]


@given(st.text(st.sampled_from("はい明日送。、「」 \n\u3000da?👍\u0301・"), max_size=20))
def test_the_words_of_any_turn_hold_all_of_its_text(pruned, text):
    (turn,) = read_turns([text], Pieces(pruned[0], 64))
    assert "".join("".join(text[start:stop].split()) for start, stop in turn.spans) == "".join(text.split())
    assert len(turn.spans) == len(turn.last_pieces)
    assert all(one < next_one for one, next_one in pairwise([-1, *turn.last_pieces, len(turn.ids)]))


def test_views_leave_no_trace_of_the_marks():
    assert asr("はい、そうです。OK です") == "はいそうです ok です"
    assert (typed("¿Cuándo llega?"), typed("明天送到吗\uff1f")) == ("Cuándo llega", "明天送到吗")


def test_an_unspaced_sentence_has_a_length_and_a_beginning():
    assert [length_in_words(text) for text in ("好", "我明天给你回电话", "call me 明天")] == [1, 4, 3]
    assert {cut_off("明天见。", np.random.default_rng(seed)) for seed in range(9)} == {"明", "明天"}
