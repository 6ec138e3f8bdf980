"""A transformer reads each utterance alone; a one-way GRU reads their vectors and who spoke."""

from collections.abc import Mapping

import torch
from torch import Tensor, nn

from dialact.dialogue.layers import ACT, LINK
from dialact.models.link_pointer import LinkPointer
from dialact.models.packing import Packed

SPEAKER_RELATIONS = 3


class ContextLayer(nn.Module):
    """`sizes` has the number of values of each layer of annotation, and each gets a head."""

    def __init__(self, features: int, units: int, sizes: Mapping[str, int], dropout: float) -> None:
        super().__init__()
        self.sizes = dict(sizes)
        self.normalise = nn.LayerNorm(features)
        self.relation = nn.Embedding(SPEAKER_RELATIONS, features)
        self.gru = nn.GRU(features, units, batch_first=True)
        self.dropout = nn.Dropout(dropout)
        self.classify = _classifier(features + units, units, sizes[ACT])
        others = {name: size for name, size in sizes.items() if name not in (ACT, LINK)}
        self.heads = nn.ModuleDict({name: _classifier(features + units, units // 2, n) for name, n in others.items()})
        self.pointer = LinkPointer(features + units, sizes[LINK] - 1) if LINK in sizes else None
        nn.init.normal_(self.relation.weight, std=0.5)

    def over_runs(self, vectors: Tensor, relations: Tensor, earlier: Tensor | None) -> tuple[dict[str, Tensor], Tensor]:
        """[runs, utterances, ...] to each layer's logits, and the states. Padding goes at a run's end."""
        inputs = self.dropout(self.normalise(vectors)) + self.relation(relations)
        states, _ = self.gru(inputs)
        features = torch.cat([inputs, self.dropout(states)], dim=-1)
        logits = {ACT: self.classify(features), **{name: head(features) for name, head in self.heads.items()}}
        if self.pointer is not None and earlier is not None:
            logits[LINK] = self.pointer.over_runs(features, earlier)
        return logits, states

    def advance(self, state: Tensor, vector: Tensor, relation: Tensor) -> tuple[Tensor, Tensor]:
        """One utterance of each run: what the heads read, and the next state."""
        inputs, gru = self.normalise(vector) + self.relation(relation), self.gru
        given = nn.functional.linear(inputs, gru.get_parameter("weight_ih_l0"), gru.get_parameter("bias_ih_l0"))
        held = nn.functional.linear(state, gru.get_parameter("weight_hh_l0"), gru.get_parameter("bias_hh_l0"))
        gates = 2 * gru.hidden_size
        reset, keep = (given[:, :gates] + held[:, :gates]).sigmoid().chunk(2, dim=1)
        state = keep * state + (1 - keep) * (given[:, gates:] + reset * held[:, gates:]).tanh()
        return torch.cat([inputs, state], dim=1), state

    def step(
        self,
        state: Tensor,
        vector: Tensor,
        relation: Tensor,
        keys: Tensor | None = None,
        relations: Tensor | None = None,
    ) -> dict[str, Tensor]:
        """One utterance of `over_runs`, with the inputs and outputs of a bundle's context graph."""
        features, state = self.advance(state, vector, relation)
        outputs = {"logits": self.classify(features), "next_state": state}
        outputs |= {name: head(features) for name, head in self.heads.items()}
        if self.pointer is not None and keys is not None:
            outputs[LINK] = self.pointer(features, keys, relations)
            outputs["next_keys"] = torch.cat([self.pointer.key(features)[:, None], keys[:, :-1]], dim=1)
        return outputs


def _classifier(features: int, units: int, classes: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(features, units), nn.GELU(), nn.Linear(units, classes))


class Hierarchical(nn.Module):
    """`encoder` is a Hugging Face model with absolute positions, such as BERT, MiniLM or RoBERTa."""

    def __init__(self, encoder: nn.Module, features: int, units: int, sizes: Mapping[str, int], dropout: float) -> None:
        super().__init__()
        self.encoder = encoder
        self.context = ContextLayer(features, units, sizes, dropout)
        # Whether an utterance ends at a piece.
        self.boundary = nn.Linear(features, 1)
        # RoBERTa counts positions from just after its padding id.
        self.first_position = getattr(encoder.embeddings, "padding_idx", -1) + 1

    def read(self, packed: Packed) -> tuple[Tensor, Tensor]:
        """Each sequence's mean state [sequences, features], and the boundary logit of every flattened place."""
        together = packed.owners[:, None, :, None] == packed.owners[:, None, None, :]
        mask = torch.where(together, 0.0, -torch.inf)
        states = self.encoder(
            input_ids=packed.ids, position_ids=packed.positions + self.first_position, attention_mask=mask
        ).last_hidden_state.flatten(0, 1)
        sums = states.new_zeros(len(packed.lengths) + 1, states.shape[1]).index_add(0, packed.owners.flatten(), states)
        return sums[:-1] / packed.lengths[:, None], self.boundary(states)[:, 0]

    def read_unpadded(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """The same for [sequences, length] of one length, which needs no mask."""
        states = self.encoder(input_ids=ids).last_hidden_state
        # As a product, since ONNX Runtime orders the sum of a mean by the size of the batch.
        sums = (torch.ones_like(states[:, None, :, 0]) @ states)[:, 0]
        return sums / ids.shape[1], self.boundary(states).squeeze(-1)
