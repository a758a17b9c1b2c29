"""A few indices, listed in each of the ways that books and players list them."""

import pytest

from tests.helpers import report, rules_of, run
from twenty_one.analysis.counting.figures import indices_of
from twenty_one.analysis.counting.systems import Counting
from twenty_one.analysis.sheets.indices import read_indices
from twenty_one.errors import Refusal

MEANT = (
    "insure+3 hard16/10/stand/hit+0 pair10/5/split/stand+5 hard13/2/stand/hit-1 "
    "soft19/6/double/stand+1 hard15/1/surrender/hit+1"
)
SAME = {
    "a book's list": "The Illustrious 18\n1. Insurance +3\n2. 16 vs. 10: 0\n3. 10,10 vs. 5: +5\n"
    "4. 13 vs. 2: \u22121\n5. A,8 vs. 6: +1\n\nFab 4 surrenders\n1. 15 vs. A: +1",
    "a sheet": "#;Play;Index\n1;Insurance;3\n2;16v10;0\n3;TTv5;5\n4;13v2;-1\n5;A8v6;1\n6;15vA R;1",
    "cells": "Hand,Dealer,TC,Move\nINSURANCE,,3\n16,T,0,S\n"
    "10,10,5,5,P\n13,2,-1,S\nA,8,6,1,D\n15,A,1,R",
    "named columns": "# exported: 2026-10-02\ngain,move,index,dealer,hand\n.1,,3,A,insurance\n"
    ".05,S,0,10,16\n.02,P,5,5,TT\n.01,S,-1,2,13\n.01,D,1,6,A8\n.01,R,1,A,15",
    "sentences": "Take insurance at 3 or more\nstand 16 against 10 at 0 or higher\n"
    "pair of tens vs 5 split above 4\n13 vs 2 hit below -1\nsoft 19 vs 6 stand at 0 or less\n"
    "surrender 15 vs ace >= 1",
    "a grid": "Insurance\t3+\n\t2\t3\t4\t5\t6\t7\t8\t9\t10\tA\n16\tS\tS\tS\tS\tS\tH\tH\tH\t0+\tH\n"
    "T,T\t\t\t\t5+\n13\t-2-\nA,8\t\t\t\t\t1+\nSurrender\t2\t3\t4\t5\t6\t7\t8\t9\t10\tA\n"
    "15\t\t\t\t\t\t\t\t\t\t1+",
    "a README": """# My deviations

These 6 plays give 80% of the gain.

## **The Illustrious 18**

| # | Hand | Dealer | Index | Action |
|--:|:-----|--------|-------|--------|
| 1 | Insurance | A | **+3** | Take insurance |
| 2 | **16** | 10 | 0 or higher | Stand (else hit) |
| 3 | 10,10 (20) | 5 | TC ≥ +5 | Split |
| 4 | Hard<br>13 | 2 | TC ≤ \u22122 | Hit |
| 5 | A,8 (19) | 6 | TC &gt; 0 | Double |

**Fab 4**

| Hand | 9 | 10 | A |
|---|---|---|---|
| 15 | | | +1 |
""",
    "basic and deviation": "Hand,Basic action,Deviation action,Index\n"
    "Insurance,Don't take,Take,TC >= 3\n16 vs 10,Hit,Stand,TC >= 0\n10,10 vs 5,Stand,Split,5\n"
    "13 vs 2,Stand,Hit,TC < -1\nA8 vs 6,Stand,Double,+1\n15 vs A,Hit,Surrender,+1",
    "bullets": "- Insurance, +3, take insurance\n- 16 vs 10: stand at 0, hit below\n"
    "- 10,10 vs 5: don't split below 5\n- 13 vs 2 stand at minus 1\n"
    "- Soft 19 (A8) vs 6: double at >= 1, stand at < 1\n- 15 vs A - surrender - +1",
}


def read(text):
    return read_indices(text, indices_of(rules_of("vegas"), Counting(), "all"))


@pytest.mark.parametrize("way", SAME)
def test_each_way_means_the_same(way):
    assert read(SAME[way]).text == MEANT


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Play,Deviation,Index\n14 vs 10,Surrender,+3", "hard14/10/surrender/hit+3"),
        (
            "Hand,Basic action,Deviation action,Index\n12 vs 3,Hit,Stand,TC >= +2",
            "hard12/3/stand/hit+2",
        ),
        (
            "Hand,Dealer,Index\nSoft 19 (A8),5,TC >= +1\n16,10,0",
            "soft19/5/double/stand+1 hard16/10/stand/hit+0",
        ),
        ("Hi-Lo, 6 decks, no surrender\n12 vs 3 +2", "hard12/3/stand/hit+2"),
        ("12 vs 2: stand at +3, hit below", "hard12/2/stand/hit+3"),
        ("12 vs 2: hit at +2, stand above", "hard12/2/stand/hit+3"),
        ("12 vs 2: hit at +3 or more", "hard12/2/hit/stand+3"),
        ("10,10 vs 5: don't split below 5", "pair10/5/split/stand+5"),
        ("13 vs 2 stand at minus 1", "hard13/2/stand/hit-1"),
        ("Even money +3", "insure+3"),
        ("12 v 4: \u22121\n13 v 2: \u22121", "hard12/4/stand/hit-1 hard13/2/stand/hit-1"),
        ("Soft totals\n19 vs 6, 1", "soft19/6/double/stand+1"),
        (
            "Surrender\n15 vs 10, 0\n# from the book\n15 vs 9, 2",
            "hard15/10/surrender/hit+0 hard15/9/surrender/hit+2",
        ),
    ],
)
def test_a_row_means_what_it_says(text, meant):
    assert read(text).text == meant


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("My indices\n", "no indices in it"),
        ("16 vs 10, 0\n15 vs 10, 4\n15 vs 10, 0", "line 3, .* Name its move"),
        ("16 vs 10, 0\n16 vs 10, 1", "line 2, .* Name each one's move"),
        ("16 vs 10, 0.5", "whole number"),
        ("16 vs 10", "one index"),
        ("27 vs 10, 0", "'27' is not a hand"),
        ("16 vs 10, 0\n15 x 10 = 4", "line 2"),
        ("16 vs 10, 0\nsixten,9,5", "line 2"),
        ("16 vs 10 split 0", "Only a pair"),
        ("15 vs 10 - 4", "line 1, .* may or may not be a minus"),
        ("17 vs 7 A: stand at -7", "'a' means nothing"),
        ("15 vs 10-4", "may or may not be a minus"),
        ("16 vs 10, 0 if three cards", "'three' means nothing"),
        ("13 vs 2, hit, -1", "on which side"),
        ("12 vs 3,Hit,Stand,>= 2", "two moves need an else"),
        ("12 vs 2: stand at 3 or more, hit at 3 or less", "not clear"),
        ("Hand,S17,H17\n11 vs A,1,-1", "line 2"),
        ("Hand,Index,Mood\n12 vs 3,2,calm", "line 2, .*'calm' is under none"),
        ("Surrender\n15 vs 10, 0\nMy other plays\n12 vs 3, 2", "line 4, .* Name its move"),
        ("Pairs\n10 vs 5, 5\nThe rest\n10 vs 10, 4", "line 4, .* still in the pair section"),
        ("16 vs 10, 0\nInsruance 3", "line 2"),
        ("16 vs 10, 0\nInsure at three", "line 2"),
        ("Insurance below 3", "from a count upwards"),
        ("Soft 19 (A7) vs 6, 1", "not a hand"),
        pytest.param("16 " * 20_000, "line 1 is over the limit", id="long"),
    ],
)
def test_what_is_not_understood_is_named(text, told):
    with pytest.raises(Refusal, match=told):
        read(text)


def test_they_go_out_and_come_in_and_a_difference_has_a_cost(tmp_path):
    table, file = ("--table", "vegas"), tmp_path / "mine.csv"
    file.write_text(written := run("indices", *table, "--csv").stdout)
    assert run("indices", *table, "--indices", file, "--csv").stdout == written
    assert report("indices", *table, "--indices", file)["cost_pct"] == 0
    file.write_text("16 vs 10 stand 99\n12 vs 3, 2\n12 vs 2, 5\n18 vs 6 double 3")
    never, same, late, absurd = report("indices", *table, "--indices", file)["indices"]
    gains = {
        (one["row"], one["up"], one["move"]): one["gain_pct"]
        for one in report("indices", *table)["indices"]
    }
    assert (same["cost_pct"], absurd["best"], never["best"]) == (0, None, 0)
    assert 0 < late["cost_pct"] < gains["hard12", "2", "stand"]
    file.write_text("12 vs 3, 99")
    cost = report("indices", *table, "--indices", file)["cost_pct"]
    assert cost == pytest.approx(gains["hard12", "3", "stand"], rel=0.25)
    asked = run("drill", "indices", *table, "--indices", file, "--no-save", typed="hit\nhit\n")
    assert "the index is +99" in asked.stdout


def test_the_illustrious_18_and_the_fab_4():
    listed = report("indices", "--table", "vegas", "--indices", "I18")
    assert (listed["insurance"], len(listed["indices"])) == (3, 21)
    assert all(abs(one["index"] - one["best"]) <= 1 for one in listed["indices"])
    narrow = run("indices", "--table", "vegas NS D10", "--indices", "illustrious", "--csv").stdout
    assert ("surrender" in narrow, "hard 9" in narrow, "hard 11" in narrow) == (False, False, True)
    assert "Schlesinger" in run("indices", "--table", "vegas", "--indices", "illustrious").stdout
    assert "Hi-Lo's" in run("indices", "--count", "zen", "--indices", "i18", status=2).stderr


@pytest.mark.parametrize("table", ["6D H17 DAS LS", "SD H17", "european"])
def test_at_another_table_the_illustrious_plays_have_its_own_indices(table):
    listed = report("indices", "--table", table, "--indices", "i18")
    assert 12 < len(listed["indices"]) <= 21
    assert all(one["index"] == one["best"] for one in listed["indices"])
