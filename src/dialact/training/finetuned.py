"""An encoder fine-tuned under a context layer that reads the whole past."""

import json
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import torch
from pydantic import Field
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor

from dialact import hardware
from dialact.dialogue import LabelledTalk, Prediction, Talk
from dialact.dialogue.layers import ACT, FINISHED, LINK, count_values
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.talk import spoken_rows
from dialact.dialogue.windows import conversation_spans, speaker_relations, window_relations
from dialact.errors import DialactError
from dialact.features.pretrained import blank_encoder, configuration_of, load_for_fine_tuning
from dialact.models.hierarchical import Hierarchical
from dialact.models.packing import Packed, pack
from dialact.progress import Progress
from dialact.run import Run
from dialact.settings import Share, Size
from dialact.training.fit import fit
from dialact.training.layer_learning import LayerLearning
from dialact.training.recipe import Recipe
from dialact.training.system import System

WEIGHTS, TOKENIZER, ENCODER, HEADS = "weights.safetensors", "tokenizer.json", "encoder.json", "heads.json"
UTTERANCES_PER_BLOCK = 128


class FineTuned(System):
    class Config(System.Config, Recipe):
        encoder: str
        max_pieces: Annotated[Size, Field(ge=8)] = 64
        units: Size = 256
        dropout: Share = 0.1
        # For the layer `link`: how many utterances back a response may point.
        reach: Size = 16
        # The class of an utterance that a view leaves empty. It is no one's context.
        wordless_act: str | None = None

    reads = "tokens"

    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None:
        torch.manual_seed(run.seed)
        self.begin(train)
        run.notes["parameters"] = sum(weight.numel() for weight in self.module.parameters())
        self.learn(train, validation, run)

    def begin(self, train: LabelledTalk) -> None:
        """Make `module` and `pieces`, with the weights that training starts from."""
        self.assemble(*load_for_fine_tuning(self.config.encoder, self.config.max_pieces), self.head_sizes(train))

    def learn(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None:
        """Train the weights as they stand, such as those of a restored bundle."""
        train, predict = self.prepared(train, validation), partial(self.predict, exact=False)
        task = LayerLearning(self.module, self.pieces, self.config, train, validation, predict, self.augment)
        fit(task, self.config.schedule, run)

    def prepared(self, train: LabelledTalk, validation: LabelledTalk) -> LabelledTalk:
        return train

    def augment(self, run: LabelledTalk, rng: np.random.Generator) -> LabelledTalk:
        return run

    def head_sizes(self, train: LabelledTalk) -> dict[str, int]:
        if missing := [name for name in self.config.heads if name not in train.others]:
            raise DialactError(f"`heads` names '{missing[0]}', and the corpus has no such layer: {[*train.others]}.")
        fixed = {LINK: self.config.reach + 1, FINISHED: 2}
        return {name: fixed.get(name) or count_values(train.others[name]) for name in self.config.heads}

    def assemble(self, encoder: Any, tokenizer: Tokenizer, heads: Mapping[str, int]) -> None:
        config = self.config
        # Dropout in the encoder is slow on a CPU. Frozen word embeddings keep unseen words comparable to seen ones.
        for part in encoder.modules():
            if isinstance(part, torch.nn.Dropout):
                part.p = 0
        encoder.get_input_embeddings().requires_grad_(False)
        self.pieces, self.heads = Pieces(tokenizer, config.max_pieces), dict(heads)
        sizes = {ACT: len(self.labels), **heads}
        self.module = Hierarchical(encoder, encoder.config.hidden_size, config.units, sizes, config.dropout)

    def predict(self, talk: Talk, *, exact: bool = True) -> Prediction:
        """`exact` is float32, in which a result does not depend on what shares its batch."""
        context, device = self.module.context, hardware.device()
        layers = {name: np.zeros((len(talk), size), dtype=np.float32) for name, size in context.sizes.items()}
        if self.config.wordless_act:
            layers[ACT][:, self.labels.encode([self.config.wordless_act])] = 1
        if len(spoken := spoken_rows(talk.texts)):
            talk = talk.take(spoken)
            relations = torch.from_numpy(speaker_relations(talk.conversations, talk.speakers)).to(device)
            earlier = torch.from_numpy(window_relations(talk, context.sizes.get(LINK, 2) - 1)).to(device)
            with torch.no_grad():
                vectors = self._vectors(talk.texts, exact)
                for span in conversation_spans(talk.conversations):
                    rows = slice(span.start, span.stop)
                    logits, _ = context.over_runs(vectors[None, rows], relations[None, rows], earlier[None, rows])
                    for name, layer in layers.items():
                        layer[spoken[rows]] = logits[name][0].softmax(dim=1).cpu().numpy()
        return Prediction(layers[ACT], link=layers.get(LINK), finished=layers.get(FINISHED))

    def _vectors(self, texts: Sequence[str], exact: bool) -> Tensor:
        distinct = {text: number for number, text in enumerate(sorted(dict.fromkeys(texts), key=len))}
        sequences, blocks = self.pieces.utterances(list(distinct)), []
        progress = Progress("Encoding", len(sequences))
        for start in range(0, len(sequences), UTTERANCES_PER_BLOCK):
            packed = pack(sequences[start : start + UTTERANCES_PER_BLOCK])
            with torch.no_grad() if exact else hardware.fast_precision():
                blocks.append(self.module.read(Packed(*(part.to(hardware.device()) for part in packed)))[0].float())
            progress.advance(len(packed.lengths))
        return torch.cat(blocks)[[distinct[text] for text in texts]]

    def encoder_configuration(self) -> dict[str, Any]:
        return configuration_of(self.module.encoder)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        save_file({name: weight.cpu() for name, weight in self.module.state_dict().items()}, folder / WEIGHTS)
        self.pieces.tokenizer.save(str(folder / TOKENIZER), pretty=False)
        (folder / ENCODER).write_text(json.dumps(self.encoder_configuration(), indent=1))
        (folder / HEADS).write_text(json.dumps(self.heads))

    def load(self, folder: Path) -> None:
        encoder = blank_encoder(json.loads((folder / ENCODER).read_text()))
        self.assemble(encoder, Tokenizer.from_file(str(folder / TOKENIZER)), json.loads((folder / HEADS).read_text()))
        self.module.load_state_dict(load_file(folder / WEIGHTS))
        self.module.to(hardware.device()).eval()
