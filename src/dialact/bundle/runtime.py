"""Runs a bundle under ONNX Runtime. Batch and live tagging share every step, so their results are equal."""

import copy
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

import onnxruntime
from tokenizers import Tokenizer

from dialact.bundle.checks import mismatches
from dialact.bundle.context import Context
from dialact.bundle.encoding import Encoding
from dialact.bundle.manifest import CONTEXT, ENCODER, MANIFEST, TOKENIZER, Manifest, read_manifest, read_part
from dialact.bundle.named import find_model, name_of
from dialact.bundle.scan import over_utterances
from dialact.cores import usable_cores
from dialact.dialogue import UNKNOWN_SPEAKER, Floats, LabelSet, Prediction, Talk
from dialact.dialogue.layers import ACT, FINISHED, LINK
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.turn_words import Span
from dialact.dialogue.windows import conversation_spans
from dialact.errors import DialactError


class Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, read_manifest(folder)
        self.labels = LabelSet(self.manifest.labels)
        self.name = name_of(folder) or self.manifest.name
        self.licence, self.dimension = self.manifest.licence, self.manifest.dimension
        # The largest file is checked and loaded on another thread, which does not hold Python up.
        with ThreadPoolExecutor(1) as pool:
            encoder = pool.submit(_encoder_session, folder, self.manifest)
            tokenizer = Tokenizer.from_buffer(read_part(folder, self.manifest, TOKENIZER))
            context = open_session(over_utterances(read_part(folder, self.manifest, CONTEXT)))
        self.pieces = Pieces(tokenizer, self.manifest.max_pieces)
        self._encoder = encoder.result()
        if problems := list(mismatches(self.manifest, self._encoder, context)):
            raise DialactError(
                f"{folder / MANIFEST} does not describe this model ({'; '.join(problems)}). Undo the edit, or copy "
                "the whole bundle again. To change the acts, use `dialact train`."
            )
        self._beginning = Context(self.manifest, context)

    @classmethod
    def open(cls, model: str | os.PathLike[str] | None = None) -> Self:
        """The bundle in a folder, one that comes with dialact, or the default."""
        return cls(find_model(model))

    def encoding(self) -> Encoding:
        """For one job, as a context manager."""
        return Encoding(self._encoder, self.pieces, usable_threads())

    def encode(self, texts: Sequence[str]) -> list[Floats | None]:
        """Each text's vector, or None where it has no words."""
        with self.encoding() as encoding:
            return encoding.begin(texts)()

    def split(self, turns: Sequence[str]) -> list[list[Span]]:
        """The character spans of each turn's utterances."""
        with self.encoding() as encoding:
            return encoding.split(turns)

    def context(self) -> Context:
        return copy.copy(self._beginning)

    def layers(self, talk: Talk) -> dict[str, Floats]:
        """[utterances, values] probabilities under `act` and the name of each head."""
        vectors = self.encode(talk.texts)
        speakers = [None if speaker == UNKNOWN_SPEAKER else speaker for speaker in talk.speakers.tolist()]
        contexts = [its for span in conversation_spans(talk.conversations) for its in [self.context()] * len(span)]
        return self._beginning.read(vectors, speakers, contexts)

    def predict(self, talk: Talk) -> Prediction:
        layers = self.layers(talk)
        return Prediction(layers[ACT], link=layers.get(LINK), finished=layers.get(FINISHED))


def open_session(graph: bytes | str, without: Sequence[str] = ()) -> onnxruntime.InferenceSession:
    if os.environ.get("ORT_DISABLE_TELEMETRY") == "1":
        onnxruntime.disable_telemetry_events()  # Windows builds report by another way than the one this variable stops
    options = onnxruntime.SessionOptions()
    # Whole batches run side by side instead, which is faster and gives the same bits on any number of cores.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    # That fused kernel gives the same bits as its parts, more slowly.
    unfused = ["BiasGeluFusion", *without]
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"], disabled_optimizers=unfused)


def _encoder_session(folder: Path, manifest: Manifest) -> onnxruntime.InferenceSession:
    graph: bytes | str = read_part(folder, manifest, ENCODER)
    # A session keeps any bytes that it is given for good. It takes no path that is not Unicode.
    if str(folder).isprintable():
        graph = str(folder / ENCODER)
    # That fused kernel is slower than its parts. It also rounds otherwise, and older bundles must give the same acts.
    return open_session(graph, without=["SkipLayerNormFusion"] if manifest.format >= 3 else [])


def usable_threads() -> int:
    cores = usable_cores()
    limit = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(cores, int(limit))) if limit.isdigit() else cores
