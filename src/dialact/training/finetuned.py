"""An encoder fine-tuned under a context layer that reads the whole past."""

import json
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor

from dialact import hardware
from dialact.bundle import Bundle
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
from dialact.training.advice import Advice, advised
from dialact.training.fit import fit
from dialact.training.layer_learning import LayerLearning
from dialact.training.recipe import Recipe
from dialact.training.samples import in_mix
from dialact.training.starting import Starting, first_layers, freeze, network, network_of, with_new_acts
from dialact.training.system import System
from dialact.training.vocabulary import with_fewer_pieces

WEIGHTS, TOKENIZER, ENCODER, HEADS = "weights.safetensors", "tokenizer.json", "encoder.json", "heads.json"
UTTERANCES_PER_BLOCK = 128


class FineTuned(System):
    class Config(System.Config, Starting, Recipe, Advice):
        # The class of an utterance that a view leaves empty. It is no one's context.
        wordless_act: str | None = None

    reads = "tokens"
    module: Hierarchical
    pieces: Pieces

    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run, teacher: "FineTuned | None" = None) -> None:
        """It starts from the bundle `start`, or else from a teacher of its own kind, or else from the bare encoder."""
        torch.manual_seed(run.seed)
        config, heads, original = self.config, self._head_sizes(train), None
        sizes = {ACT: len(self.labels), **heads}
        drawn = in_mix(train, config)
        if config.start:
            bundle = Bundle.open(config.start)
            original, tokenizer = network_of(bundle, config.dropout), bundle.pieces.tokenizer
            heads = bundle.manifest.heads | heads if config.keep_heads else heads
            module = with_new_acts(bundle, original, config, self.labels, train, heads)
        elif teacher and (teacher.config.encoder, teacher.config.units) == (config.encoder, config.units):
            module, tokenizer = first_layers(teacher.module, config, sizes), teacher.pieces.tokenizer
        else:
            encoder, tokenizer = load_for_fine_tuning(config.encoder, config.max_pieces)
            if config.vocabulary:
                tokenizer = with_fewer_pieces(encoder, tokenizer, config.vocabulary, config.languages, drawn.talk.texts)
            module = first_layers(network(encoder, config.units, sizes, config.dropout), config, sizes)
        self.adopt(module, tokenizer)
        run.notes["parameters"] = sum(weight.numel() for weight in module.parameters())
        ask = partial(teacher.predict, exact=False) if teacher else None
        self.learn(advised(drawn, validation, self.labels, config, ask), validation, run, original)

    def learn(
        self, train: LabelledTalk, validation: LabelledTalk, run: Run, original: Hierarchical | None = None
    ) -> None:
        """Train the weights as they stand, such as those of a restored bundle."""
        freeze(self.module.encoder, self.config.frozen_layers)
        predict = partial(self.predict, exact=False)
        task = LayerLearning(self.module, self.pieces, self.config, train, validation, predict, original)
        fit(task, self.config.schedule, run)

    def _head_sizes(self, train: LabelledTalk) -> dict[str, int]:
        if missing := [name for name in self.config.heads if name not in train.others]:
            raise DialactError(f"`heads` names '{missing[0]}', and the corpus has no such layer: {[*train.others]}.")
        fixed = {LINK: self.config.reach + 1, FINISHED: 2}
        return {name: fixed.get(name) or count_values(train.others[name]) for name in self.config.heads}

    def adopt(self, module: Hierarchical, tokenizer: Tokenizer) -> None:
        self.module, self.pieces = module.to(hardware.device()).eval(), Pieces(tokenizer, self.config.max_pieces)

    @property
    def heads(self) -> dict[str, int]:
        return {name: size for name, size in self.module.context.sizes.items() if name != ACT}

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
        sizes = {ACT: len(self.labels), **json.loads((folder / HEADS).read_text())}
        module = network(encoder, self.config.units, sizes, self.config.dropout)
        module.load_state_dict(load_file(folder / WEIGHTS))
        self.adopt(module, Tokenizer.from_file(str(folder / TOKENIZER)))
