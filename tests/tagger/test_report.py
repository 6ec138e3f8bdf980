"""The report page, in a real browser."""

import csv
import time

import pytest

MARKUP = '"></script><img src=x onerror="document.title=1"><b>{{ 7 * 7 }}</b>'
COLUMNS = ["conversation", "date", "agent", "speaker", "text", "act"]


def chat(number, agent, is_answered):
    lines = [
        ("customer", f"Where is parcel {number}?", "open_question"),
        ("agent", "In Leeds.", "statement") if is_answered else ("agent", "No idea.", "unsure"),
        ("customer", "Please send another.", "request"),
        ("agent", f"I'll post number {number}.", "commitment"),
    ]
    return [(f"c{number}", f"2026-03-{1 + number % 10:02}", agent, *line) for line in lines]


CHATS = [row for n in range(40) for row in chat(n, "Bo" if n % 2 else "Al", is_answered=n % 2 == 0 or n > 20)]


@pytest.fixture
def report(run, visit, tmp_path):
    def report(rows, *arguments):
        with (tmp_path / "talk.csv").open("w", newline="") as file:
            csv.writer(file).writerows([COLUMNS, *rows])
        assert run("summary", "talk.csv", "-o", "report.html", *arguments).status == 0
        return visit(tmp_path / "report.html")

    return report


def compared(page):
    return [" ".join(text.split()[:5]) for text in page.locator("#comparison .line:not(.axis)").all_inner_texts()]


def test_the_figures_follow_the_choices(report):
    page = report(CHATS, "--by", "agent")
    assert page.locator(".figure").all_inner_texts() == ["25.0%", "0.0%", "40"]
    assert compared(page) == ["All 25.0% 10 of 40", "Bo 50.0% 10 of 20", "Al 0.0% 0 of 20"]
    assert page.locator("#trend circle").count() == 10
    page.select_option("[name=measure]", label="Share of directive")
    page.select_option("[name=view]", label="customer")
    assert compared(page)[0] == "All 50.0% 40 of 80"
    page.select_option("[name=view]", label="Every speaker")
    page.select_option("[name=by]", label="speaker")
    assert compared(page)[1:] == ["customer 50.0% 40 of 80", "agent 0.0% 0 of 80"]


def test_an_item_opens_in_its_conversation_from_the_keyboard(report):
    page = report(CHATS)
    page.focus("#open [name=search]")
    page.keyboard.type("PARCEL 13")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.inner_text("#talk-name") == "c13 · Bo · 2026-03-04" and page.locator("#talk li").count() == 4
    assert [page.inner_text(f".{row} .text") for row in ("chosen", "related")] == ["Where is parcel 13?", "No idea."]
    page.keyboard.press("Escape")
    assert not page.is_visible("dialog") and page.inner_text(":focus .said") == "Where is parcel 13?"
    page.focus("#commitments .more")
    page.keyboard.press("Enter")
    assert page.inner_text("#commitments output") == "40 of 40" and "number 8" in page.inner_text(":focus")


def test_text_stays_text_and_fits_a_phone(report):
    odd = [(MARKUP, "", MARKUP, MARKUP, MARKUP + "w" * 300, act) for act in ("commitment", MARKUP, "open_question")]
    page = report([*odd, *CHATS], "--by", "agent")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert all(chart.bounding_box()["width"] > 250 for chart in page.locator(".stack, .track:visible").all())
    page.click("#open li button")
    assert page.inner_text(".chosen .text").startswith(MARKUP) and MARKUP in page.inner_text("#comparison")
    assert page.eval_on_selector("#talk", "talk => talk.scrollWidth === talk.clientWidth")
    assert page.locator("img").count() == 0 and page.title() == "Conversation report"


def test_what_cannot_be_computed_is_not_charted(report):
    page = report([("c", "", "", "T", "Why?", "question"), ("c", "", "", "P", "Heat.", "other")])
    assert "Cannot be computed" in page.inner_text(".headlines")
    assert page.locator("#open, #outcomes, #commitments, #trend").count() == 0


@pytest.mark.slow
def test_50_000_utterances_in_one_conversation_stay_quick(report):
    page = report([("one", *row[1:]) for n in range(12_500) for row in chat(n, "Al", is_answered=n % 2)])
    started = time.perf_counter()
    page.reload()
    page.fill("#open [name=search]", "parcel 9000?")
    page.click("#open li button")
    assert page.locator(".chosen").is_visible() and time.perf_counter() - started < 5
    assert page.locator("*").count() < 3000
