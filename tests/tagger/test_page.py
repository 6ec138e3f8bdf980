"""The page, in a real browser."""

import shutil

import pytest
from playwright.sync_api import sync_playwright

from dialact.outputs import page as page_format

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
OFFLINE = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
MARKUP = '"></script><img src=x onerror="document.title=1"><b>{{ 7 * 7 }}</b>'
COLUMNS = ["conversation", "speaker", "text", "act", "act_name", "act_group", "confidence", "note"]
ROWS = [
    ("c1", "Ana", "Is it far?", "qy", "Yes-no question", "question", 0.9, ""),
    ("c1", "Ben", "No.", "nn", "No answer", "answer", 0.49, "check"),
    ("c1", "Ana", "It rains.", "sd", "Statement", "statement", 0.5, ""),
    ("c2", "Ana", "Why?", "qw", "Wh-question", "question", 0.8, ""),
    (MARKUP, MARKUP, MARKUP, MARKUP, MARKUP, MARKUP, 0.8, MARKUP),
]

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="there is no Chromium on PATH")


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def visit(browser):
    """Opens a file, and checks afterwards that it asked for nothing else and raised no error."""
    page, requests, errors = browser.new_page(offline=True), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))

    def visit(path):
        page.goto(path.as_uri())
        return page

    yield visit
    page.close()
    assert len(requests) == 1 and errors == []


@pytest.fixture
def page(visit, tmp_path):
    with (path := tmp_path / "page.html").open("wb") as out:
        page_format.write(COLUMNS, [dict(zip(COLUMNS, row, strict=True)) for row in ROWS], out)
    return visit(path)


def shown(page):
    return page.locator(".row:not([hidden]) .text").all_text_contents()


def test_the_command_writes_a_working_page(run, visit, samples, tmp_path):
    run("tag", samples / "awkward/cells.csv", "-o", "cells.html")
    page = visit(tmp_path / "cells.html")
    assert {"=1+1", "<b>Really?</b>"} < set(shown(page))
    assert page.inner_text("#count") == "9 of 9 utterances"


def test_markup_stays_text_and_groups_have_their_own_colours(page):
    assert shown(page)[-1] == MARKUP and page.locator("img, b").count() == 0
    colours = page.eval_on_selector_all(".row", "rows => rows.map(row => getComputedStyle(row).borderLeftColor)")
    assert colours[0] == colours[3] and len(set(colours)) == 4


def test_filters_combine(page):
    page.get_by_label("Uncertain only").check()
    assert shown(page) == ["No."] and page.locator("mark:visible").count() == 1
    assert not page.get_by_text("Is it far?").is_visible()
    page.get_by_label("Uncertain only").uncheck()
    page.select_option("[name=speaker]", "Ana")
    page.get_by_label("statement").uncheck()
    assert shown(page) == ["Is it far?", "Why?"]
    page.get_by_label("Search").fill("WHY")
    assert shown(page) == ["Why?"] and page.inner_text("#count") == "1 of 5 utterances"


def test_shares_follow_the_conversation(page):
    assert page.locator(".figures").first.inner_text() == "statement 33% · question 67%"
    page.select_option("[name=conversation]", "c1")
    assert page.locator(".figures").all_inner_texts() == ["statement 50% · question 50%", "answer 100%"]
