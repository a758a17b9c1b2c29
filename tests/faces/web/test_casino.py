"""Preparing for a casino on a phone, from a new player to a passed step."""

import re
import signal
import sys
from subprocess import PIPE, Popen

import pytest
from playwright.sync_api import expect

from tests.faces.web.browser import STORE_SIZES
from tests.faces.web.test_alone import served
from tests.helpers import COMMAND, PATIENCE, report, run
from twenty_one.analysis.odds.cache import table_odds
from twenty_one.analysis.odds.chart import chart_move
from twenty_one.engine.cards import value
from twenty_one.engine.hand import Hand
from twenty_one.engine.rulebook.files import load_rules


def answer(visitor, question, typed):
    visitor.page.get_by_label(re.compile(question)).fill(typed)
    return visitor.tap("Go on")


def plan_a_trip(visitor, counts):
    answer(visitor, "minimum", "15")
    answer(visitor, "bring", "14").sees("does not cover one bet of $15", "#screen")
    answer(answer(visitor, "bring", "$3,000"), "hours", "20").sees("count cards", "#screen")
    visitor.tap(counts)
    expect(visitor.page.locator("#screen")).to_contain_text("20 hours", timeout=PATIENCE * 1000)
    return visitor


def pages_printed(visitor):
    return len(re.findall(rb"/Type /Page\b", visitor.page.pdf(format="Letter")))


def cards_in(visitor, where):
    shown = visitor.page.locator(f"{where} .card[data-key]").all()
    found = (re.search("[2-9ATJQK][shdc]", card.get_attribute("data-key")) for card in shown)
    return tuple(card[0] for card in found if card)


def test_someone_who_will_not_count_gets_a_sheet_and_passes_the_chart(visit):
    run("--player", "Ann")
    chart = table_odds(load_rules("6D H17 DAS").rules).chart
    with served() as url:
        ann = visit(url=url).tap("Home", "Learn", "Prepare for a casino", "Not yet")
        plan_a_trip(ann, "No").sees("Bet $15 on every hand", "#screen")
        assert "index" not in ann.page.inner_text("#screen")
        assert pages_printed(ann.is_sound("sheet", STORE_SIZES)) == 1
        ann.tap("Start practising", "1. The chart", "The test")
        for asked in range(40):
            ann.sees(f"{40 - asked} to go", "#heading")
            moves = re.findall("hit|stand|double|split", ann.page.inner_text("#moves").lower())
            hand, up = Hand(cards_in(ann, ".own")), value(cards_in(ann, "#dealer")[0])
            # A click's own waiting backs off, and would double the rest between answers.
            ann.page.wait_for_function("() => !moves.ariaDisabled")
            ann.tap(chart_move(chart, hand, up, tuple(moves)).capitalize())
        ann.tap("Next").sees("Passed: 40 of 40", "#screen").is_sound("passed")
    assert report("sim", "--rounds", "1M")["trip"]["hours"] == 20


def test_a_counter_s_sheet_is_one_page_and_leads_to_a_lesson(visit):
    run("--player", "Ann")
    with served() as url:
        ann = visit(url=url).tap("Home", "Learn", "Prepare for a casino", "Yes", "Two")
        ann.sees("blackjack pay", "#screen").page.go_back()
        ann.tap("Six", "3 to 2", "No", "Yes", "Yes", "At the deal")
        plan_a_trip(ann, "Yes").sees("By the true count: $15", "#screen")
        assert pages_printed(ann.sees("6D, S17, DAS, DOA, SP4, LS", "#screen")) == 1
        ann.tap("Start practising", "4. The true count", "The lesson", "Next")
        ann.is_sound("lesson", STORE_SIZES).tap("+3").sees("Bets and plays go by this count.")


def test_practice_under_a_plan_shows_a_tray_and_asks_for_both_counts_beside_the_cards(visit):
    run("--player", "Ann")
    run("ramp", "--table", "vegas", "--rounds", "20M", "--seed", 1, "--save", "--player", "Ann")
    with served() as url:
        ann = visit(url=url).tap("Home", "Learn", "The course", "Practise it")
        ann.sees("vegas", "#heading")
        while "running count" not in ann.page.inner_text("#told"):
            assert not re.search(r"\d\.\d decks", ann.page.inner_text("body"))
            ann.page.get_by_role("button", name=re.compile("^(Deal|Stand|No)")).first.click()
            ann.page.wait_for_selector("[data-unanswered='0'] #moves:not([aria-disabled])")
        assert cards_in(ann, ".own")
        ann.is_sound("quiz", STORE_SIZES).page.keyboard.type("99\n")
        ann.sees("No: the running count is").sees("true count?").page.keyboard.type("99\n")
        ann.sees(re.compile(r"No: .* over .* decks is")).button("Deal").wait_for()


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")
def test_long_work_shows_its_progress_and_ctrl_c_does_not_wait_for_it(visit, tmp_path, monkeypatch):
    monkeypatch.setenv("TWENTY_ONE_CACHE", str(kept := tmp_path / "kept"))
    run("--player", "Ann")
    command, pipes = [COMMAND, "web", "--no-open"], {"stdout": PIPE, "stderr": PIPE, "text": True}
    with Popen(command, **pipes) as server:
        try:
            ann = visit(url=server.stdout.readline().split()[-1]).tap("Home", "Learn", "The chart")
            expect(ann.sees("Hard", "#screen").page.locator("#progress")).to_be_hidden()
            ann.page.go_back()
            ann.tap("The course").sees("Taking out each card", "#progress:not([hidden])")
            server.send_signal(signal.SIGINT)
            assert (server.communicate(timeout=PATIENCE)[1], server.returncode) == ("", 130)
        finally:
            server.kill()
    assert list(kept.glob("odds-*")) and not list(kept.glob("choices-*"))
