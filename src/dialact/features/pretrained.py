"""Encoders from the Hugging Face hub or a folder. transformers is slow to import, so it waits until here."""

import json
from pathlib import Path
from typing import Any

import torch
from tokenizers import Tokenizer
from torch import Tensor

from dialact.errors import DialactError

# For sequences as short as utterances, plain attention trains twice as fast on a CPU as the fused kind.
ATTENTION = "eager"
# What a model raises when it is given inputs that its architecture does not take.
_MISFITS = (AttributeError, IndexError, RuntimeError, TypeError, ValueError)


def load_pretrained(name: str, **changes: Any) -> tuple[Any, Tokenizer]:
    """`name` is a folder, a name on the hub, or `name@revision`.

    The encoder's `config.hub_commit` is the commit that was loaded, or None for a folder.
    """
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        source, commit = _resolve(name)
        encoder = transformers.AutoModel.from_pretrained(
            source, revision=commit, attn_implementation=ATTENTION, dtype=torch.float32, **changes
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(source, revision=commit).backend_tokenizer
    except (OSError, ValueError, ImportError) as error:
        raise DialactError(
            f"The encoder '{name}' could not be loaded. Check its name and the network, or give a folder "
            f"that holds it.\n{error}"
        ) from None
    if encoder.config.is_encoder_decoder:
        raise _unsuitable(name, encoder, "which is an encoder and a decoder")
    encoder.config.hub_commit = commit
    return _without_pooler(encoder), tokenizer


def load_for_fine_tuning(name: str, max_pieces: int) -> tuple[Any, Tokenizer]:
    """Training packs several utterances into one row, so the encoder must read each as it would alone."""
    encoder, tokenizer = load_pretrained(name)
    try:
        suitable = _reads_packed_rows(encoder.eval(), max_pieces)
    except _MISFITS:
        suitable = False
    if not suitable:
        raise _unsuitable(name, encoder, f"and cannot read packed utterances of up to {max_pieces} word pieces")
    return encoder, tokenizer


def encoder_width(name: str) -> int:
    return load_pretrained(name)[0].config.hidden_size


def configuration_of(encoder: Any) -> dict[str, Any]:
    """What `blank_encoder` needs. The depth is `num_hidden_layers`, whatever the architecture calls it."""
    return json.loads(encoder.config.to_json_string()) | {"num_hidden_layers": encoder.config.num_hidden_layers}


def blank_encoder(configuration: dict[str, Any]) -> Any:
    """An encoder of a saved shape, for saved weights to fill. It runs no code from the configuration."""
    import transformers

    if kinds := configuration.get("layer_types"):
        # A student keeps only its teacher's first layers.
        configuration = configuration | {"layer_types": kinds[: configuration["num_hidden_layers"]]}
    config = transformers.AutoConfig.for_model(**configuration)
    return _without_pooler(
        transformers.AutoModel.from_config(config, attn_implementation=ATTENTION, trust_remote_code=False)
    )


def _resolve(name: str) -> tuple[str, str | None]:
    from transformers.utils.hub import cached_file

    if Path(name).is_dir():
        return name, None
    repository, _, revision = name.partition("@")
    # The hub's cache keeps a file in a folder that is named after its commit.
    return repository, Path(str(cached_file(repository, "config.json", revision=revision or None))).parent.name


@torch.no_grad()
def _reads_packed_rows(encoder: Any, max_pieces: int) -> bool:
    def states(**inputs: Tensor) -> Tensor:
        return encoder(**{name: tensor[None] for name, tensor in inputs.items()}).last_hidden_state[0]

    # Ids from the end of the vocabulary, since some encoders give the padding id no position.
    last = encoder.get_input_embeddings().num_embeddings - 1
    utterances = [last - torch.arange(length) % 5 for length in (3, max_pieces)]
    owners = torch.cat([torch.full_like(ids, number) for number, ids in enumerate(utterances)])
    first_position = getattr(encoder.embeddings, "padding_idx", -1) + 1
    packed = states(
        input_ids=torch.cat(utterances),
        position_ids=torch.cat([torch.arange(len(ids)) for ids in utterances]) + first_position,
        attention_mask=torch.where(owners[:, None] == owners, 0.0, -torch.inf)[None],
    )
    return torch.allclose(packed, torch.cat([states(input_ids=ids) for ids in utterances]), atol=1e-3)


def _unsuitable(name: str, encoder: Any, reason: str) -> DialactError:
    return DialactError(
        f"'{name}' is a {encoder.config.model_type} model, {reason}. "
        "Use a BERT, MiniLM, RoBERTa, DistilBERT or ModernBERT encoder."
    )


def _without_pooler(encoder: Any) -> Any:
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    return encoder
