"""Text as word-piece ids, cut alike for training and for the tagger."""

from collections.abc import Sequence

from tokenizers import Tokenizer

from dialact.dialogue.text import spelt_out

# A long utterance keeps its end too, where a question mark or a breaking-off shows.
TAIL_SHARE = 0.25


class Pieces:
    def __init__(self, tokenizer: Tokenizer, limit: int) -> None:
        tokenizer.no_padding()
        tokenizer.no_truncation()
        # A speaker who says "[SEP]" has said a word.
        tokenizer.encode_special_tokens = True
        self.tokenizer, self.limit = tokenizer, limit
        marks = tokenizer.encode("").ids
        self.opening, self.closing = marks[:1], marks[1:]
        self.room = limit - len(marks)

    def bare(self, texts: Sequence[str]) -> list[list[int]]:
        spelt = [spelt_out(text) for text in texts]
        return [encoding.ids for encoding in self.tokenizer.encode_batch_fast(spelt, add_special_tokens=False)]

    def wrap(self, ids: list[int]) -> list[int]:
        """The encoder's input: at most `limit` pieces, with the opening and closing marks."""
        if len(ids) > self.room:
            tail = int(TAIL_SHARE * self.room)
            ids = ids[: self.room - tail] + ids[len(ids) - tail :]
        return self.opening + ids + self.closing

    def utterances(self, texts: Sequence[str]) -> list[list[int]]:
        return [self.wrap(ids) for ids in self.bare(texts)]
