"""A pointer network (Vinyals et al., 2015) over the latest utterances: which of them does this one respond to?

An utterance leaves one key behind, so a turn costs the same however long the conversation is.
"""

import torch
from torch import Tensor, nn

from dialact.dialogue.windows import ABSENT

KEY_SIZE = 128


class LinkPointer(nn.Module):
    def __init__(self, features: int, reach: int) -> None:
        super().__init__()
        self.reach = reach
        self.key = nn.Linear(features, KEY_SIZE)
        self.query = nn.Linear(features, 2 * KEY_SIZE)
        self.distance = nn.Parameter(0.3 * torch.randn(reach, KEY_SIZE))
        self.relation = nn.Embedding(ABSENT + 1, KEY_SIZE)
        self.score = nn.Linear(KEY_SIZE, 1, bias=False)
        self.none = nn.Linear(features, 1)
        nn.init.normal_(self.relation.weight, std=0.3)

    def forward(self, features: Tensor, keys: Tensor, relations: Tensor) -> Tensor:
        """Logit k points k utterances back, and logit 0 at none.

        `features` is [..., features]. `keys` [..., reach, size] and `relations` [..., reach] have the latest first.
        """
        query, topic = self.query(features).unsqueeze(-2).chunk(2, dim=-1)
        # The sum finds the right kind of utterance, and the product one about the same thing.
        scores = self.score((keys + query + self.distance + self.relation(relations)).tanh()).squeeze(-1)
        scores = scores + (keys * topic).sum(dim=-1) / KEY_SIZE**0.5
        return torch.cat([self.none(features), scores.masked_fill(relations == ABSENT, -1e4)], dim=-1)

    def over_runs(self, features: Tensor, relations: Tensor) -> Tensor:
        """`forward` for every utterance of [runs, utterances, features]."""
        places = torch.arange(features.shape[1], device=features.device)
        earlier = (places[:, None] - 1 - torch.arange(self.reach, device=features.device)).clamp(min=0)
        return self(features, self.key(features)[:, earlier], relations)
