"""Encoders from the Hugging Face hub or a folder. transformers is slow to import, so it waits until here."""

from typing import Any

import torch
from tokenizers import Tokenizer

from dialact.errors import DialactError

# For sequences as short as utterances, plain attention trains twice as fast on a CPU as the fused kind.
ATTENTION = "eager"


def load_pretrained(name: str, **changes: Any) -> tuple[Any, Tokenizer]:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        encoder = transformers.AutoModel.from_pretrained(
            name, attn_implementation=ATTENTION, dtype=torch.float32, **changes
        )
        tokenizer = transformers.AutoTokenizer.from_pretrained(name).backend_tokenizer
    except (OSError, ValueError) as error:
        raise DialactError(
            f"The encoder '{name}' could not be loaded. Check its name and the network, or give a folder "
            f"that holds it.\n{error}"
        ) from None
    return _without_pooler(encoder), tokenizer


def blank_encoder(configuration: dict[str, Any]) -> Any:
    """An encoder of a saved shape, for saved weights to fill. It runs no code from the configuration."""
    import transformers

    config = transformers.AutoConfig.for_model(**configuration)
    return _without_pooler(
        transformers.AutoModel.from_config(config, attn_implementation=ATTENTION, trust_remote_code=False)
    )


def _without_pooler(encoder: Any) -> Any:
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    return encoder
