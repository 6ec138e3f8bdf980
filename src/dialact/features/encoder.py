"""Features from any frozen Hugging Face encoder: the mean of one layer's states."""

from collections.abc import Iterator, Sequence

import torch

from dialact import hardware
from dialact.dialogue import Floats, Integers
from dialact.dialogue.pieces import Pieces
from dialact.features.base import Features, positions_by_text, spread
from dialact.features.pretrained import load_pretrained
from dialact.progress import Progress
from dialact.run import Run
from dialact.settings import Size

PIECES_PER_BATCH = 1024


class EncoderFeatures(Features):
    class Config(Features.Config):
        encoder: str
        # How many layers to run. None runs all.
        layers: Size | None = None
        max_pieces: Size = 64

    def encode(self, texts: Sequence[str], run: Run) -> Iterator[tuple[Integers, Floats]]:
        changes = {"num_hidden_layers": self.config.layers} if self.config.layers else {}
        encoder, tokenizer = load_pretrained(self.config.encoder, **changes)
        if encoder.config.hub_commit:
            run.notes["encoder_commit"] = encoder.config.hub_commit
        encoder.to(hardware.device()).eval()
        positions = positions_by_text(texts)
        sequences = Pieces(tokenizer, self.config.max_pieces).utterances(list(positions))
        # Batches of one length need no padding and no mask, whatever the architecture.
        by_length: dict[int, list[tuple[list[int], list[int]]]] = {}
        for ids, rows in zip(sequences, positions.values(), strict=True):
            by_length.setdefault(len(ids), []).append((ids, rows))

        progress = Progress("Encoder features", sum(map(len, sequences)))
        for length, group in by_length.items():
            size = max(1, PIECES_PER_BATCH // length)
            for start in range(0, len(group), size):
                batch, places = zip(*group[start : start + size], strict=True)
                with torch.no_grad(), hardware.fast_precision():
                    states = encoder(input_ids=torch.tensor(batch, device=hardware.device())).last_hidden_state
                yield spread(places, states.float().mean(dim=1).cpu().numpy())
                progress.advance(length * len(batch))
