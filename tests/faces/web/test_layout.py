"""The fullest scenes, held to the rules in layout.js at eight sizes."""

import re

from tests.faces.web.browser import LAPTOP
from tests.helpers import ROOT, run
from tests.net.test_processes import Host

FOUR_HANDS = "2s 7d 2h 10c 2d 2c 3s 2h 3h 4d Ac 5s 3d 4d 5c 9h 10s 3c 4h 2d 6c"
LONG_NAME = "Wilhelmina Wandsmere"


def test_the_door_and_a_split_to_four_hands(visit):
    with Host("--web", "--table", "vegas", "--cards", FOUR_HANDS) as server:
        ann = visit(server, LAPTOP).is_well_laid_out("door").sit("Ann")
        ann.tap("Deal", "Split", "Split", "Split", "Coach").sees("is best")
        ann.is_well_laid_out("hint")
        ann.tap("Hit", "Hit", "Hit", "Stand", "Hit", "Hit", "Stand", "Hit", "Stand")
        ann.sees("on 4 hands")
        for place, total in enumerate(("14", "21", "6", "16"), 1):
            ann.sees(total, f".own .hand:nth-child({place}) .total")
        ann.is_well_laid_out("four-hands")


def test_three_spots_with_side_bets_among_company(visit):
    with Host("--web", "--table", "vegas", "--bots", 4, "--cards", "9 " * 7 + "7") as server:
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
    with Host("--web", "--table", "vegas", "--bots", 6, "--cards", cards) as server:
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
