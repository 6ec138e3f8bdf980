"""Runs the commands of docs/tutorial.md, and reviews in the browser as its reader would.

The tutorial's pictures are the ones that this leaves in its temporary folder.
"""

import re
import runpy
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from python_calamine import CalamineWorkbook

PROJECT = Path(__file__).parents[2]
TUTORIAL = (PROJECT / "docs/tutorial.md").read_text(encoding="utf-8")
COMMANDS = [
    shlex.split(line) for block in re.findall(r"```sh\n(.*?)```", TUTORIAL, re.S) for line in block.splitlines()
]
# The key that opens each page's queue.
QUEUES = {"corrections.html": "l", "sample.html": "r"}


def review(page, name, right_acts):
    page.keyboard.press(QUEUES[name])
    if name == "corrections.html":
        page.screenshot(path="correcting.png")
    for _ in range(200):
        act = right_acts[page.inner_text("[aria-current] .text")]
        page.keyboard.press("c")
        page.keyboard.insert_text(act)
        page.keyboard.press("Enter")
    with page.expect_download() as download:
        page.keyboard.press("s")
    download.value.save_as(Path(name).with_suffix(".csv"))


def read_report(page):
    page.screenshot(path="report.png", clip={"x": 0, "y": 0, "width": 1000, "height": 600})
    page.select_option("[name=view]", label="customer")
    page.locator("#compare").screenshot(path="compare.png")
    # The chats were invented with Dagny as the least helpful.
    assert page.locator("#comparison .name").all_inner_texts()[:2] == ["All", "Dagny"]
    page.click("#open li button")
    page.locator("dialog").screenshot(path="conversation.png")


@pytest.mark.slow
def test_the_tutorial(run, visit, tmp_path):
    right_acts = runpy.run_path(str(PROJECT / "docs/tutorial/invent_chats.py"))["write_chats"](tmp_path / "copy")
    for program, *arguments in COMMANDS:
        if program == "python":
            subprocess.run([sys.executable, PROJECT / arguments[0], *arguments[1:]], check=True)
            continue
        result = run(*arguments)
        assert result.status == 0, result.err
        if (name := arguments[-1]).endswith(".html"):
            page = visit(name)
            page.set_viewport_size({"width": 1000, "height": 700})
            if name in QUEUES:
                review(page, name, right_acts)
            elif name == "report.html":
                read_report(page)
            else:
                page.locator("#shares").screenshot(path="corrected.png")

    texts = [
        line.split(",", 4)[4].strip('"')
        for chat in Path("chats").iterdir()
        for line in chat.read_text().splitlines()[1:]
    ]
    truth = Counter(right_acts[text] for text in texts)
    header, *rows = CalamineWorkbook.from_path("corrected.xlsx").get_sheet_by_name("corrected").to_python()
    shares = [dict(zip(header, row, strict=True)) for row in rows]
    assert {row["sampled"] for row in shares} == {200}
    assert sum(not row["low"] <= truth[row["act"]] / len(texts) <= row["high"] for row in shares) <= 1
    assert all(Path(picture).exists() for picture in re.findall(r"\(tutorial/(\w+\.png)\)", TUTORIAL))
