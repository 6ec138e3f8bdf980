"""The impatient reader (Hermann et al., 2015): it rereads the earlier words at each word of the utterance."""

from collections.abc import Iterator

import torch
from torch import Tensor, nn

from dialact.models.layers import AdditiveAttention, weighted_sum
from dialact.models.reading import Reader, Text


class ImpatientReader(Reader):
    def __init__(self, config: Reader.Config, features: int, classes: int) -> None:
        super().__init__(config, features, classes)
        size = config.document_units
        self.attend = AdditiveAttention(size, size + self.words.size, config.attention_units)
        self.first_read = nn.Parameter(torch.zeros(size))
        self.carry = nn.Linear(size, size)

    def read(self, text: Text) -> tuple[Tensor, Tensor]:
        order = text.in_query.sum(dim=1).argsort(descending=True, stable=True)
        reads, weights, going_on = [], [], 0
        # From the last word back, each reading adds the queries that end with it.
        for read, weight in reversed(list(self.readings(Text(*(part.index_select(0, order) for part in text))))):
            reads.append(read[going_on:])
            weights.append(weight[going_on:])
            going_on = len(read)
        return torch.cat(reads)[order.argsort()], torch.cat(weights)[order.argsort()]

    def readings(self, text: Text) -> Iterator[tuple[Tensor, Tensor]]:
        """r(i) and s(i) at each word. The queries come longest first, and each drops out when it ends."""
        document, keys = text.document, self.attend.keys(text.document)
        read = self.first_read.expand(len(document), -1)
        for word, count in zip(text.query.unbind(dim=1), text.in_query.sum(dim=0).tolist(), strict=True):
            if not count:
                return
            document, keys, read = document[:count], keys[:count], read[:count]
            weights = self.attend(keys, torch.cat([read, word[:count]], dim=1), text.in_document[:count])
            read = weighted_sum(weights, document) + self.carry(read).tanh()
            yield read, weights
