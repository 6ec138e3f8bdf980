"""The attentive reader (Hermann et al., 2015): one look at the earlier words, with the whole utterance in mind."""

from torch import Tensor

from dialact.models.layers import AdditiveAttention, weighted_sum
from dialact.models.reading import Reader, Text


class AttentiveReader(Reader):
    def __init__(self, config: Reader.Config, features: int, classes: int) -> None:
        super().__init__(config, features, classes)
        self.attend = AdditiveAttention(config.document_units, self.words.size, config.attention_units)

    def read(self, text: Text) -> tuple[Tensor, Tensor]:
        weights = self.attend(self.attend.keys(text.document), text.whole_query, text.in_document)
        return weighted_sum(weights, text.document), weights
