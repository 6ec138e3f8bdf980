"""From a recogniser's name to a folder in faster-whisper's format: downloaded once, and converted once."""

import hashlib
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import faster_whisper
import huggingface_hub.constants

from dialact.errors import DialactError

# The commits that have been run.
REVISIONS = {
    "openai/whisper-tiny": "169d4a4341b33bc18d8881c4b69c2e104e1cc0af",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
}
FORMATS = (
    "A recogniser is a Whisper model with config.json, tokenizer.json, and either Transformers' model.safetensors or "
    "faster-whisper's model.bin. ct2-transformers-converter makes that from other weights."
)

_READY, _TO_CONVERT, _TOKENIZER = "model.bin", "model.safetensors", "tokenizer.json"
_FILES = [_READY, _TO_CONVERT, _TOKENIZER, "config.json", "*_config.json", "vocabulary.*"]


def folder_of(name: str, on_note: Callable[[str], None]) -> Path:
    folder = Path(name) if Path(name).is_dir() else _downloaded(name, on_note)
    if (folder / _READY).is_file():
        if not (folder / _TOKENIZER).is_file():
            on_note(f"The recogniser {name} has no {_TOKENIZER}, so Whisper's is fetched. Add one to work offline.")
        return folder
    if not (folder / _TO_CONVERT).is_file():
        raise DialactError(f"The recogniser {name} has no weights that can be read. {FORMATS}")
    return _converted(folder, name, on_note)


def _downloaded(name: str, on_note: Callable[[str], None]) -> Path:
    """The network is not asked about a model that is already here."""
    if name not in (known := faster_whisper.available_models()) and not _is_hub_name(name):
        raise DialactError(
            f"There is no recogniser {name}. Give --recogniser a folder, a Hugging Face name, or one of: "
            f"{', '.join([*REVISIONS, *known])}."
        )

    def download(is_local: bool) -> Path:
        if name in known:
            return Path(faster_whisper.download_model(name, local_files_only=is_local))
        return Path(
            huggingface_hub.snapshot_download(
                name, revision=REVISIONS.get(name), allow_patterns=_FILES, local_files_only=is_local
            )
        )

    with suppress(OSError, ValueError):
        folder = download(is_local=True)
        files = {file.name for file in folder.iterdir()}
        if {"config.json", _TOKENIZER} <= files and {_READY, _TO_CONVERT} & files:
            return folder
    on_note(f"Downloading the recogniser {name} from Hugging Face. This happens once.")
    try:
        return download(is_local=False)
    except Exception as error:  # the hub's client has changed its kinds of error with its HTTP library
        raise DialactError(
            f"The recogniser {name} could not be downloaded ({type(error).__name__}). Check its name and your "
            "connection, or give --recogniser a folder that holds one."
        ) from error


def _is_hub_name(name: str) -> bool:
    owner, _, model = name.partition("/")
    return owner[:1].isalnum() and bool(model) and "/" not in model and not Path(owner).is_dir()


def _converted(source: Path, name: str, on_note: Callable[[str], None]) -> Path:
    """It is kept in Hugging Face's cache, and appears there only when it is whole."""
    stat = (weights := (source / _TO_CONVERT).resolve()).stat()
    key = hashlib.sha256(repr((weights, stat.st_size, int(stat.st_mtime))).encode()).hexdigest()[:16]
    folder = Path(huggingface_hub.constants.HF_ASSETS_CACHE, "dialact", "recognisers", key)
    if folder.is_dir():
        return folder
    on_note(f"Converting the recogniser {name}, into {folder}. This happens once.")
    try:
        from dialact.recordings.conversion import convert

        folder.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as temporary:
            (draft := Path(temporary, key)).mkdir()
            convert(source, draft)
            draft.rename(folder)
    except Exception as error:  # the readers of its files raise many kinds, `Exception` itself among them
        # Another process may have finished first.
        if not folder.is_dir():
            is_the_cache = isinstance(error, OSError) and not isinstance(error, FileNotFoundError)
            remedy = "Set HF_HOME to a folder that you can write to and that has room." if is_the_cache else FORMATS
            raise DialactError(f"The recogniser {name} cannot be converted ({error!r}). {remedy}") from error
    return folder
