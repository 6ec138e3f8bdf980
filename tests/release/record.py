"""Makes this folder's files. It runs at commit bd26333 only: see README.md."""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
SAMPLES = ["one-call/clean.csv", "one-call/zoom.vtt", "one-call/chat.json", "awkward/recogniser.txt"]
TURNS = [
    ("Ana", "Do you have a dog? I think the car is too old."),
    ("Ben", "No. Where is the school?"),
    ("Ana", "I went home."),
    ("Ben", "Uh-huh."),
    ("Ana", "<laughter>"),
    (None, "yeah do you have a car"),
]


def dialact(*arguments, cwd=None):
    command = [sys.executable, "-m", "dialact", *map(str, arguments)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, cwd=cwd).stdout


def make_bundle(scratch):
    import torch
    import transformers
    from dialact.text import plain

    from dialact.corpora.invented import Invented
    from dialact.run import Run

    corpus = Invented(Invented.Config(training_conversations=16, exchanges=20))
    corpus.fetch(scratch, Run())
    table = corpus.read(scratch).query("conversation <= 8")[["conversation", "speaker", "text", "act"]]
    table["text"] = table["text"].map(lambda text: plain(text) or "<laughter>")
    table.to_csv(HERE / "labelled.csv", index=False)

    words = sorted({word for text in table["text"] for word in re.findall(r"\w+|\S", text.lower())})
    vocabulary = {piece: i for i, piece in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(scratch / "tiny")
    torch.manual_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 64}
    config = transformers.BertConfig(vocab_size=len(vocabulary), initializer_range=0.12, **shape)
    transformers.BertModel(config).save_pretrained(scratch / "tiny")
    # The command has no option for a narrow context layer, or for the large steps that a random encoder needs.
    narrow = (
        "from dialact.training.student import Student; from dialact.cli import main;"
        "from dialact.training import adapted; adapted.ENCODER_RATE = 4e-3;"
        "Student.Config.model_fields['units'].default = 32; Student.Config.model_rebuild(force=True); main()"
    )
    arguments = ["train", HERE / "labelled.csv", "--encoder", "tiny", "-o", HERE / "bundle", "--replace"]
    subprocess.run([sys.executable, "-c", narrow, *arguments], check=True, cwd=scratch)


def predictions(model):
    from dialact import Tagger

    tagger = Tagger(model)
    samples = PROJECT / "tests/fixtures/transcripts"
    return {
        "sha256": json.loads((model / "bundle.json").read_text())["sha256"],
        "whole": [(each.text, each.act, each.confidence) for each in tagger.tag(TURNS)],
        "split": [(each.text, each.act, each.confidence) for each in tagger.tag(TURNS, segment=True)],
        "files": {
            name: dialact("tag", samples / name, "--model", model, "--format", "csv").splitlines() for name in SAMPLES
        },
    }


def workflow_names():
    from pipeline.study.params import load_params
    from pipeline.study.plan import plan

    params = load_params()
    rules = "".join(path.read_text() for path in sorted(PROJECT.glob("pipeline/rules/*.smk")))
    return {
        "rules": ["all", *params.studies, *re.findall(r"^rule (\w+):", rules, re.MULTILINE)],
        "stages": {study: " ".join(sorted(stage.name for stage in plan(params, study))) for study in params.studies},
        "targets": re.search(r"^\.PHONY: (.*)", (PROJECT / "Makefile").read_text(), re.MULTILINE)[1].split(),
    }


if __name__ == "__main__":
    shutil.copy(PROJECT / "params.yaml", HERE)
    with tempfile.TemporaryDirectory() as scratch:
        make_bundle(Path(scratch))
    models = {"tiny": predictions(HERE / "bundle"), "shipped": predictions(PROJECT / "src/dialact/shipped")}
    (HERE / "expected.json").write_text(json.dumps({"turns": TURNS, **models, **workflow_names()}, indent=1) + "\n")
