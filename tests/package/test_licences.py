"""NOTICE.md, the package's metadata and its models agree. tests/install.sh checks that a wheel carries the files."""

import re
import tomllib
from pathlib import Path

PROJECT = Path(__file__).parents[2]
MODELS, _, LICENCES = (PROJECT / "NOTICE.md").read_text().partition("## The licences")


def rows(markdown):
    cells = [[cell.strip() for cell in line.split("|")[1:-1]] for line in markdown.splitlines() if line.startswith("|")]
    return [row for row in cells if row[0] not in {"Source", "Identifier", "---"}]


def test_every_model_in_the_package_has_a_notice():
    folders = {path.parent.relative_to(PROJECT / "src").as_posix() for path in PROJECT.glob("src/**/bundle.json")}
    assert folders == set(re.findall(r"^## .*`(.+)`$", MODELS, re.MULTILINE))


def test_every_licence_is_declared_and_has_its_text_or_a_link():
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text())["project"]
    packaged = {path for pattern in project["license-files"] for path in PROJECT.glob(pattern)}
    texts = {identifier: text for identifier, _, text in rows(LICENCES)}
    assert set(project["license"].split(" AND ")) == set(texts) >= {source[2] for source in rows(MODELS)}
    for text in texts.values():
        files = {PROJECT / name for name in re.findall(r"`(.+?)`", text)}
        assert files <= packaged
        assert files or "<https://" in text
