"""What workbooks and Word documents share: both are zip archives."""

import io
import zipfile

from dialact.transcripts.limits import MAX_UNPACKED_BYTES
from dialact.transcripts.source import Source


def is_archive(source: Source) -> bool:
    return source.data.startswith(b"PK\x03\x04")


def check_unpacked_size(source: Source) -> None:
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise source.error(f"it unpacks to over {MAX_UNPACKED_BYTES // 2**20:,} MiB. Divide it")
