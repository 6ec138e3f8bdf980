"""The 4,096-unit mLSTM of Radford et al. (2017), which the paper uses."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

from dialact.downloads import fetch
from dialact.features.resources import CharacterModel
from dialact.run import Run

# Of 0.npy to 14.npy.
GIT_BLOB_HASHES = (
    "64046c2bfcc46b04001ecc72c523fa06ea49da26",
    "48a9ce0d01b7f8394345f3587559ce8ce7e47841",
    "9a78f2c8f5447d0eb2c93d6f8f2632483441a072",
    "8dc8daffdd0317fe2062ce7730608f2d1ace7737",
    "90ff06565ee66227c075ea724d010a0dd87b76d9",
    "181109eb9fbea7529d9ccbbade234365f40914ee",
    "875fadb36c969edabffd35df7702c80de2fb895e",
    "5f946abd4eb767a0c04941eb90f8bee718ccceef",
    "3fd585ae5e53cae155ea8b760950db24ab13424b",
    "45d5ce521c7b10f3e6ccc702f902846e3e1d4216",
    "068c953b192b871251d2b67f4c3c4cf76700dbf1",
    "4266d2a2ffde97cc74cb54707f5b6fc74b924cea",
    "6116d17dec7f722b55248e632c25be47cf13b6a4",
    "21a442e141da569d96d1739aa9fe3277544255ef",
    "0f452d14e0ac21f47c4c68de3b4427dee9b5ce6a",
)


class OpenAIMLSTM(CharacterModel):
    class Config(CharacterModel.Config):
        url: str = (
            "https://raw.githubusercontent.com/openai/generating-reviews-discovering-sentiment/"
            "0032e4b87903713ad4242599f5dda2eb7b8c40fd/model"
        )

    def make(self, folder: Path, training_texts: Sequence[str], run: Run) -> None:
        search = [place / "openai-mlstm" for place in run.search]
        for number, digest in enumerate(GIT_BLOB_HASHES):
            name = f"{number}.npy"
            fetch(folder / name, f"{self.config.url}/{name}", search, expected_hash=digest, hash_of=git_blob_hash)


def git_blob_hash(path: Path) -> str:
    content = path.read_bytes()
    return hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()
