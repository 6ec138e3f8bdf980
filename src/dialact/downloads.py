"""Getting a file from a local folder or, failing that, from its address."""

import logging
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path

import pooch
import requests
import tenacity

from dialact.errors import DialactError

log = logging.getLogger(__name__)

# Seconds to connect, and then to wait for each next part of the file.
TIMEOUTS = (10, 60)
ATTEMPTS, FIRST_PAUSE_SECONDS = 4, 0.5


def sha256(path: Path) -> str:
    return pooch.file_hash(str(path))


def fetch(
    destination: Path,
    url: str | None,
    search: Sequence[Path],
    *,
    expected_hash: str | None = None,
    hash_of: Callable[[Path], str] = sha256,
    check_content: Callable[[Path], None] | None = None,
) -> str:
    """Put the file named as `destination` there, and return where it came from.

    With `check_content`, a local copy may be repacked: only a download is checked against the hash.
    """
    destination.parent.mkdir(parents=True, exist_ok=True)
    partial = destination.with_name(destination.name + ".partial")
    local = next((path for folder in search if (path := folder / destination.name).is_file()), None)
    source = str(local or url)
    try:
        if local:
            log.info("Using the local copy %s", local)
            shutil.copyfile(local, partial)
        else:
            _download(url, partial, destination.name, search)
        if expected_hash and not (local and check_content) and (found := hash_of(partial)) != expected_hash:
            raise DialactError(
                f"{source} is damaged or is another version: its hash is {found}, not {expected_hash}. "
                f"Put an intact copy of {destination.name} in {_folders(search)}."
            )
        if check_content:
            try:
                check_content(partial)
            except DialactError as error:
                raise DialactError(f"{source} is damaged: {error} Replace it with an intact copy.") from None
        partial.replace(destination)
    finally:
        partial.unlink(missing_ok=True)
    return source


def _download(url: str | None, path: Path, name: str, search: Sequence[Path]) -> None:
    remedy = f"Put {name} in {_folders(search)}. `make demo` needs no download."
    if url is None:
        raise DialactError(f"There is no local copy of {name}, and no address to get it from. {remedy}")
    log.info("No local copy of %s; downloading %s", name, url)
    retrying = tenacity.Retrying(
        retry=tenacity.retry_if_exception(_is_transient),
        stop=tenacity.stop_after_attempt(ATTEMPTS),
        wait=tenacity.wait_exponential(FIRST_PAUSE_SECONDS),
        before_sleep=lambda _: log.warning("The download of %s failed; trying again", name),
        reraise=True,
    )
    try:
        retrying(pooch.HTTPDownloader(timeout=TIMEOUTS, chunk_size=1 << 20), url, str(path), None)
    except OSError as error:
        raise DialactError(
            f"There is no local copy of {name}, and {url} could not be downloaded ({error}).\n{remedy}"
        ) from None


def _is_transient(error: BaseException) -> bool:
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return error.response.status_code in {408, 429, 500, 502, 503, 504}
    return isinstance(error, requests.ConnectionError | requests.Timeout | requests.exceptions.ChunkedEncodingError)


def _folders(search: Sequence[Path]) -> str:
    listed = " or ".join(str(folder) for folder in search)
    return f"{listed} (`download.search`)" if listed else "a folder listed under `download.search`"
