"""Runs a bundle under ONNX Runtime. Batch and live tagging share every step, so their results are equal."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Self

import numpy as np
import onnxruntime
from tokenizers import Tokenizer

from dialact.bundle.checks import mismatches
from dialact.bundle.context import Context
from dialact.bundle.manifest import CONTEXT, ENCODER, MANIFEST, TOKENIZER, Manifest, read_manifest, read_part
from dialact.bundle.named import find_model, name_of
from dialact.dialogue import UNKNOWN_SPEAKER, Floats, LabelSet, Prediction, Talk
from dialact.dialogue.layers import ACT, FINISHED, LINK
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import plain
from dialact.dialogue.turn_words import Span, TurnWords, read_turns
from dialact.dialogue.windows import conversation_spans
from dialact.errors import DialactError

# Small enough that a batch's states stay in the processor's cache.
PIECES_PER_BATCH = 512


class Bundle:
    def __init__(self, folder: Path) -> None:
        self.folder, self.manifest = folder, read_manifest(folder)
        self.labels = LabelSet(self.manifest.labels)
        self.name = name_of(folder) or self.manifest.name
        self.licence, self.dimension = self.manifest.licence, self.manifest.dimension
        tokenizer = Tokenizer.from_buffer(read_part(folder, self.manifest, TOKENIZER))
        self.pieces = Pieces(tokenizer, self.manifest.max_pieces)
        self._encoder = _session(folder, self.manifest, ENCODER)
        self._context = _session(folder, self.manifest, CONTEXT)
        if problems := list(mismatches(self.manifest, self._encoder, self._context)):
            raise DialactError(
                f"{folder / MANIFEST} does not describe this model ({'; '.join(problems)}). Undo the edit, or copy "
                "the whole bundle again. To change the acts, use `dialact train`."
            )

    @classmethod
    def open(cls, model: str | os.PathLike[str] | None = None) -> Self:
        """The bundle in a folder, one that comes with dialact, or the default."""
        return cls(find_model(model))

    def encode(self, texts: Sequence[str]) -> list[Floats | None]:
        """Each text's vector, or None where it has no words."""
        views = {text: plain(text) for text in dict.fromkeys(texts)}
        spoken = [view for view in dict.fromkeys(views.values()) if view]
        vectors = dict(zip(spoken, self._read(self.pieces.utterances(spoken), "vectors"), strict=True))
        return [vectors.get(views[text]) for text in texts]

    def context(self) -> Context:
        return Context(self.manifest, self._context)

    def predict(self, talk: Talk) -> Prediction:
        vectors = self.encode(talk.texts)
        speakers = [None if speaker == UNKNOWN_SPEAKER else speaker for speaker in talk.speakers.tolist()]
        sizes = {ACT: len(self.labels), **self.manifest.heads}
        layers = {name: np.zeros((len(talk), size), dtype=np.float32) for name, size in sizes.items()}
        for span in conversation_spans(talk.conversations):
            context = self.context()
            for row in span:
                for name, probabilities in context.step(vectors[row], speakers[row])._asdict().items():
                    if probabilities is not None:
                        layers[name][row] = probabilities
        return Prediction(layers[ACT], link=layers.get(LINK), finished=layers.get(FINISHED))

    def split(self, turns: Sequence[str]) -> list[list[Span]]:
        """The character spans of each turn's utterances. A cut may depend on later words of its turn."""
        read = read_turns(turns, self.pieces)
        room, stride = self.pieces.room, self.pieces.room // 2
        starts = [range(0, max(1, len(turn.ids) - room + stride), stride) if turn.spans[1:] else () for turn in read]
        windows = [
            self.pieces.wrap(turn.ids[start : start + room])
            for turn, its_starts in zip(read, starts, strict=True)
            for start in its_starts
        ]
        logits = iter(self._read(windows, "boundaries"))
        return [
            self._cut(turn, [next(logits) for _ in its_starts], stride)
            for turn, its_starts in zip(read, starts, strict=True)
        ]

    def _cut(self, turn: TurnWords, windows: list[Floats], stride: int) -> list[Span]:
        utterances, first = [], 0
        for word, piece in enumerate(turn.last_pieces.tolist()):
            # Windows overlap by half. Each piece is judged in the one whose middle it is nearest.
            window = min(max(0, (piece - stride // 2) // stride), len(windows) - 1)
            if word == len(turn.spans) - 1 or windows[window][len(self.pieces.opening) + piece - window * stride] > 0:
                utterances.append((turn.spans[first][0], turn.spans[word][1]))
                first = word + 1
        return utterances

    def _read(self, sequences: list[list[int]], output: str) -> list[Floats]:
        """Batches hold one length and so no padding: a result never depends on what shares its batch."""
        by_length: dict[int, list[int]] = {}
        for number, ids in enumerate(sequences):
            by_length.setdefault(len(ids), []).append(number)
        batches = [
            numbers[start : start + size]
            for length, numbers in by_length.items()
            for size in [max(1, PIECES_PER_BATCH // length)]
            for start in range(0, len(numbers), size)
        ]

        def run(batch: list[int]) -> Floats:
            return self._encoder.run([output], {"ids": np.array([sequences[i] for i in batch], dtype=np.int64)})[0]

        if len(batches) > 1:
            with ThreadPoolExecutor(usable_threads()) as pool:
                outputs = list(pool.map(run, batches))
        else:
            outputs = [run(batch) for batch in batches]
        found = {
            i: row for batch, rows in zip(batches, outputs, strict=True) for i, row in zip(batch, rows, strict=True)
        }
        return [found[number] for number in range(len(sequences))]


def _session(folder: Path, manifest: Manifest, name: str) -> onnxruntime.InferenceSession:
    graph: bytes | str = read_part(folder, manifest, name)
    # A session keeps any bytes that it is given for good. It takes no path that is not Unicode.
    if str(folder).isprintable():
        graph = str(folder / name)
    if os.environ.get("ORT_DISABLE_TELEMETRY") == "1":
        onnxruntime.disable_telemetry_events()  # Windows builds report by another way than the one this variable stops
    options = onnxruntime.SessionOptions()
    # Whole batches run side by side instead, which is faster and gives the same bits on any number of cores.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


def usable_threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    limit = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(cores, int(limit))) if limit.isdigit() else cores
