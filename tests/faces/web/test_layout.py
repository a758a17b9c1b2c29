"""The fullest scenes, held to the rules in layout.js at eight sizes."""

import contextlib
import random
import re

import pytest
from playwright.sync_api import expect

from tests.faces.web.browser import LAPTOP, PHONE
from tests.helpers import ROOT, run, sampled
from tests.net.test_game_night import view
from tests.net.test_processes import Host
from tests.net.test_server import Peer

FOUR_HANDS = "2s 7d 2h 10c 2d 2c 3s 2h 3h 4d Ac 5s 3d 4d 5c 9h 10s 3c 4h 2d 6c"
LONG_NAME = "Wilhelmina Wandsmere"


def test_the_door_and_a_split_to_four_hands(visit):
    with Host("--web", "--table", "vegas", "--seed", 1, "--cards", FOUR_HANDS) as server:
        ann = visit(server, LAPTOP).is_well_laid_out("door").sit("Ann")
        ann.tap("Deal", "Split", "Split", "Split", "Coach").sees("is best")
        ann.is_well_laid_out("hint")
        ann.tap("Hit", "Hit", "Hit", "Stand", "Hit", "Hit", "Stand", "Hit", "Stand")
        ann.sees("on 4 hands")
        for place, total in enumerate(("14", "21", "6", "16"), 1):
            ann.sees(total, f".own .hand:nth-child({place}) .total")
        ann.is_well_laid_out("four-hands")


def test_three_spots_with_side_bets_among_company(visit):
    with Host(
        "--web", "--table", "vegas", "--bots", 4, "--seed", 10, "--cards", "9 " * 7 + "7"
    ) as server:
        ann = visit(server, LAPTOP).sit(LONG_NAME)
        for spot in range(3):
            ann.keys("+" * bool(spot) + "125", once="Deal")
            for side in ("Perfect Pairs", "21+3", "Lucky Ladies"):
                ann.tap(side, "Add $25")
        ann.sees("$600", "#moves").is_well_laid_out("spots")
        ann.tap("Deal").sees("Pairs $25", ".own .hand:last-child").is_well_laid_out("spots-dealt")
        ann.tap("Menu").is_well_laid_out("menu")


def test_a_full_table_that_all_splits(visit):
    cards = "8 " * 7 + "6 " + "8 " * 7 + "T 8 8 2 2 A 2 A A 3 8 8 2 3 8 8 2"
    with Host("--web", "--table", "vegas", "--bots", 6, "--seed", 1, "--cards", cards) as server:
        ann = visit(server, LAPTOP).sit(LONG_NAME).tap("Deal", "Split", "Split", "Split")
        ann.tap("Hit", "Hit", "Hit").is_well_laid_out("full-table")
        ann.tap(*["Stand"] * 4).sees("on 4 hands").is_well_laid_out("full-table-paid")


def test_a_tournament_and_its_result(visit):
    with Host("--web", "--table", "vegas", "--bots", 6, "--seed", "demo") as server:
        ann = visit(server, LAPTOP).sit("Ann")
        run("admin", "tournament", "1")
        ann.tap("Secret").sees("Secret: on", "#moves").is_well_laid_out("tournament")
        ann.tap("Deal", "Stand").sees("win", "#sheet").is_well_laid_out("podium")
        run("admin", "rematch")
        ann.sees("win", "#sheet:not([open])")
        ann.tap("Menu", "Result").sees("win", "#sheet")


SCENES = (
    test_the_door_and_a_split_to_four_hands,
    test_three_spots_with_side_bets_among_company,
    test_a_full_table_that_all_splits,
    test_a_tournament_and_its_result,
)


def test_the_styles_need_nothing_newer_than_ios_15():
    newer = r"color-mix|:has\(|\d[dsl]v[hw]|overflow: clip|@container|@media not|^\s+&|text-wrap"
    for path in (ROOT / "src/twenty_one/faces/web/static").glob("*.css"):
        styles = path.read_text(encoding="utf-8")
        assert re.findall(newer, styles, re.MULTILINE) == []
        assert styles.count("-webkit-user-select") == styles.count(" user-select")


SMALL = (320, 454), (568, 320), (320, 568), (390, 720)
OWN_CARD = """(more) => {
    const added = Object.assign(document.createElement("p"), { textContent: more });
    told.append(added);
    dispatchEvent(new Event("resize"));
    const widths = [".own .face", ".seat:not(.own) .face"].map(
        (one) => document.querySelector(one)?.getBoundingClientRect().width ?? 0);
    added.remove();
    return widths }"""


@pytest.mark.parametrize("seed", sampled(range(12), 6))
def test_your_own_hand_shows_through_random_rounds_at_a_full_table(seed, visit):
    chance = random.Random(seed)
    ranks = chance.sample("A23456789T", 3)
    cards = " ".join(chance.sample(ranks * 20, 60))
    with (
        Host("--web", "--table", "vegas", "--bots", 5, "--seed", seed, "--cards", cards) as server,
        contextlib.closing(Peer(server, "Bo")) as bo,
    ):
        bo.sync()
        ann = visit(server).sit(LONG_NAME)
        for side in ("Perfect Pairs", "21+3"):
            ann.tap(side, "Add $5")
        for _ in range(9):
            asked = {one["player"]: one["actions"] for one in view(bo)["questions"]}
            while "Bo" in asked:
                wanted = [
                    one
                    for one in ("bet", "no", "split", chance.choice(["hit", "stand"]), "stand")
                    if one in asked["Bo"]
                ]
                bet = {"cents": 1000, "side_bets": [["pairs", 500], ["21+3", 500]]}
                bo.act(wanted[0], **bet if wanted[0] == "bet" else {})
                asked = {one["player"]: one["actions"] for one in view(bo)["questions"]}
            moves = {
                "bet": "Deal",
                "no": "No",
                "split": "Split",
                "hit": chance.choice(["Hit", "Stand"]),
                "stand": "Stand",
            }
            label = next(moves[one] for one in moves if one in asked[LONG_NAME])
            expect(ann.button(label)).to_be_enabled()
            ann.is_well_laid_out(f"random-{seed}", SMALL)
            own, others = ann.page.evaluate(OWN_CARD, "")
            assert own >= others or not own
            assert ann.page.evaluate(OWN_CARD, "A long tip. " * 40)[0] == own
            step = bo.update["step"]
            ann.tap(label)
            while bo.update["step"] == step:
                bo.until("update")


def test_a_seat_with_no_room_for_its_cards_opens_at_a_tap(visit):
    cards = "8s 9h 10 10 10 10 10 6 8d 9d 9 9 9 9 9 10 3 2 10 10 9 5"
    with Host("--web", "--table", "vegas", "--bots", 5, "--seed", 1, "--cards", cards) as server:
        small = PHONE | {"viewport": {"width": 320, "height": 454}}
        ann, bo = visit(server, LAPTOP).sit("Ann"), visit(server, small).sit("Bo")
        for guest in (ann, bo):
            guest.tap("Perfect Pairs", "Add $5", "21+3", "Add $5", "Deal")
        ann.tap("Split", "Stand", "Stand")
        bo.sees("Stand", "#moves").is_sound("second-guest", SMALL).tap("Ann")
        expect(bo.page.locator("#sheet .hand")).to_have_count(2)
