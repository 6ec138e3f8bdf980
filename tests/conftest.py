import functools
import http.server
import os
import re
import socket
import threading
from pathlib import Path

import pytest
from hypothesis import settings

# Tests run side by side, one to a core.
os.environ["OMP_NUM_THREADS"] = "1"
os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"
os.environ.pop("MLFLOW_TRACKING_URI", None)

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

PROJECT = Path(__file__).parent.parent


def local_copy(name):
    path = PROJECT / "../shared/corpora" / name
    if not path.exists():
        pytest.skip(f"needs a copy of {name} in ../shared/corpora")
    return path


@pytest.fixture(scope="session")
def corpus_archive():
    """Finds a corpus's archive by its name, or skips the test."""
    return local_copy


@pytest.fixture(scope="session")
def swda_archive():
    return local_copy("swda.zip")


@pytest.fixture(scope="session")
def mrda_archive():
    return local_copy("mrda.zip")


@pytest.fixture(scope="session")
def invented(tmp_path_factory):
    """The invented corpus as a table, with a validation split."""
    from dialact.corpora.base import hold_out
    from dialact.corpora.invented import Invented
    from dialact.run import Run

    folder = tmp_path_factory.mktemp("invented")
    corpus = Invented(Invented.Config(training_conversations=16, exchanges=20))
    corpus.fetch(folder, Run())
    return hold_out(corpus.read(folder), {"validation": 0.2}, seed=0)


@pytest.fixture
def file_server(tmp_path):
    """A folder, and the loopback address that serves it."""
    folder = tmp_path / "served"
    folder.mkdir()
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=folder)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}, daemon=True).start()
        yield folder, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def refusing_address():
    """A loopback port that this test holds and does not listen on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory, invented):
    """The folder of a random three-layer BERT that knows the invented corpus's words."""
    import torch
    import transformers

    words = sorted({word for text in invented["text"] for word in re.findall(r"\w+|\S", text.lower())})
    vocabulary = {piece: i for i, piece in enumerate(["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words])}
    folder = tmp_path_factory.mktemp("encoder")
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    torch.manual_seed(0)
    shape = {"hidden_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2, "intermediate_size": 64}
    # With the usual small weights, so narrow a model attends to everything alike and is slow to learn word order.
    config = transformers.BertConfig(vocab_size=len(vocabulary), initializer_range=0.12, **shape)
    transformers.BertModel(config).save_pretrained(folder)
    return str(folder)
