"""One published chart, written in each of the ways that people keep them."""

import re

import pytest

from tests.helpers import DATA, rules_of
from twenty_one.analysis.sheets.read_chart import read_chart
from twenty_one.errors import Refusal

CLEAN = (DATA / "chart_s17.csv").read_text()
HEADER, *ROWS = [line.split(",") for line in CLEAN.splitlines()]
VEGAS = rules_of("vegas")


def chart(text, rules=VEGAS):
    return read_chart(text, rules).chart


def grid(rows, header=HEADER):
    return "".join(",".join(row) + "\n" for row in (header, *rows))


def labelled(hard="{total}", soft="A{other}", pair="{rank}{rank}", ten="T", ace="A", header=HEADER):
    def label(row):
        number = row[4:]
        if row.startswith("pair"):
            rank = {"10": ten, "A": ace}.get(number, number)
            return pair.format(rank=rank, total=22 if number == "A" else 2 * int(number))
        other = int(number) - 11
        return (soft if row.startswith("soft") else hard).format(total=int(number), other=other)

    return grid([[label(row), *cells] for row, *cells in ROWS], header)


def coded(**codes):
    return grid([[row, *(codes.get(cell, cell) for cell in cells)] for row, *cells in ROWS])


def records(order, header):
    lines = [
        {"k": row[:4], "n": row[4:], "u": up, "m": cell, "h": row}
        for row, *cells in ROWS
        for up, cell in zip(HEADER[1:], cells, strict=True)
    ]
    return header + "".join(",".join(line[part] for part in order) + "\n" for line in lines)


def overlaid():
    totals = [
        [row, *(c[-1].upper() if c[0] == "R" else c for c in cells)] for row, *cells in ROWS[:26]
    ]
    splits = [[f"split{row[4:]}", *("YN"[c != "P"] for c in cells)] for row, *cells in ROWS[26:]]
    gives_up = [
        [f"surrender{row[4:]}", *("YN"[c[0] != "R"] for c in cells)] for row, *cells in ROWS[10:12]
    ]
    return grid(totals + splits + gives_up)


def in_sections():
    text = re.sub(r"(?m)^(hard|soft|pair)", "", CLEAN)
    for title, first in (("Pairs", "2,P"), ("Soft totals", "13,H,H,H,Dh"), ("Hard", "5,H,H")):
        text = text.replace(f"\n{first}", f"\n\n{title}\n{','.join(HEADER)}\n{first}", 1)
    return text


def without(*rows):
    return grid([row for row in ROWS if row[0] not in rows])


WORDS = ["", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"]


def with_kinds(before=True):
    text = labelled(hard="{total}", soft='"A,{other}"', pair='"{rank},{rank}"').splitlines()[1:]
    kinds = [row[0][:4].title() for row in ROWS]
    lines = (
        f"{kind},{line}" if before else re.sub(r'^("[^"]*"|\d+),', rf"\1,{kind},", line)
        for kind, line in zip(kinds, text, strict=True)
    )
    return "\n".join(("Type," + ",".join(HEADER), *lines)).replace("Hard,16,", 'Hard,"10,6",')


def records_with_kinds():
    cards = [line.split(",")[0] for line in labelled().splitlines()[1:]]
    return "hand,type,dealer,move\n" + "".join(
        f"{hand},{row[:4].title()},{up},{cell}\n"
        for hand, (row, *cells) in zip(cards, ROWS, strict=True)
        for up, cell in zip(HEADER[1:], cells, strict=True)
    )


def as_a_readme():
    def part(title, rows, ups=HEADER[1:]):
        lines = [["Hand", *ups], ["---"] * (len(ups) + 1), *rows]
        return f"\n### {title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)

    def cells(row):
        words = {"Dh": "Double<br>(else hit)", "Ds": "**Double**/Stand", "Rh": "H", "S": "`S`"}
        return [words.get(cell, cell) for cell in row[1:]]

    hard = [[f"**{row[0][4:]}**", *cells(row)] for row in ROWS[:17]]
    soft = [[f"A,{int(row[0][4:]) - 11} ({row[0][4:]})", *cells(row)] for row in ROWS[17:26]]
    pairs = [[f"{row[0][4:]},{row[0][4:]}", *cells(row)] for row in ROWS[26:]]
    return (
        "# Basic strategy\n\nFor 4 to 8 decks, where the dealer stands on soft 17.\n"
        + part("Hard totals (no ace)", hard)
        + part("2. Soft totals", soft)
        + part("Pair splitting", pairs)
        + part("Late surrender", [["16", "R", "R", "R"], ["15", "", "R", ""]], ["9", "10", "A"])
    )


SOFT_12 = "AA" + ",H" * 10
SAME = {
    "labels that end in colons": labelled("{total}:", "A{other}:", "{rank}{rank}:"),
    "colons after two cards": labelled("{total}:", "A,{other}:", "{rank},{rank}:"),
    "colons for the first comma": re.sub(r"(?m)^(\w+),", r"\1: ", labelled()),
    "no fives or tens": without("pair5", "pair10"),
    "a kind before the cards": with_kinds(),
    "a kind after the cards": with_kinds(before=False),
    "records with cards and a kind": records_with_kinds(),
    "a kind said twice in words": labelled("Hard H{total}", "Soft,soft {total}", "Pair,P{rank}"),
    "aces first among the soft rows": labelled().replace("\nA2,", f"\n{SOFT_12}\nA2,"),
    "aces last among the soft rows": labelled().replace("\n22,", f"\n{SOFT_12}\n22,"),
    "bare numbers with no titles": re.sub(r"(?m)^(hard|soft|pair)", "", CLEAN),
    "semicolons": CLEAN.replace(",", ";"),
    "tabs and capitals": CLEAN.replace(",", "\t").upper(),
    "spaces": CLEAN.replace(",", "  "),
    "bare CR": CLEAN.replace("\n", "\r"),
    "markdown": "".join(f"| {line.replace(',', ' | ')} |\n" for line in CLEAN.splitlines()),
    "title, key and blanks": "Mine, for S17,,\n\n"
    + CLEAN.replace("\nsoft13", "\n,,,\nSoft 13")
    + "H = hit, S = stand.\n",
    "full width": CLEAN.replace("Dh", "Ｄｈ"),
    "mirrored": "".join(",".join(reversed(line.split(","))) + "\n" for line in CLEAN.splitlines()),
    "blank columns": "".join(f",{line},\n" for line in CLEAN.splitlines()),
    "upside down": grid(ROWS[::-1]),
    "no heading over the labels": grid(ROWS, HEADER[1:]),
    "ace first": grid([[row[0], row[-1], *row[1:-1]] for row in ROWS], ["", "1", *HEADER[1:-1]]),
    "ranks in words": grid(
        [[*row[:-1], *[row[-2]] * 3, row[-1]] for row in ROWS],
        [*WORDS, "Jack", "Queen", "King", "Ace"],
    ),
    "sections": in_sections(),
    "two label columns": labelled(
        "hard,{total}", "soft,{total}", "pair,{total}", header=["", *HEADER]
    ),
    "16, A7, 88": labelled(),
    "05, 1010": labelled("{total:02}", ten="10"),
    "quoted": labelled("H{total}", '"A,{other}"', '"{rank},{rank}"'),
    "unquoted": labelled("hard {total}", "A,{other}", "{rank},{rank}"),
    "colons": labelled(soft="A:{other}", pair="{rank}:{rank}"),
    "A+7, P8,8": labelled(soft="A+{other}", pair="P{rank},{rank}"),
    "S18, split8": labelled(soft="S{total}", pair="split{rank}", ace="11"),
    "18S, 16D": labelled(soft="{total}S", pair="{total}D").replace("22D", "12DS"),
    "n16, a18, s8": labelled("n{total}", "a{total}", "s{rank}", "10", "11"),
    "S7 for A7": labelled(soft="S{other}"),
    "spans": without("hard5", "hard6", "hard7", "hard14", *(f"hard{n}" for n in range(18, 22)))
    .replace("hard8", "8 or less")
    .replace("hard13", "13-14")
    .replace("hard17", "17+"),
    "short": without(
        "hard5", "hard6", "hard7", "hard18", "hard19", "hard20", "hard21", "soft20", "soft21"
    ),
    "rows that need none": CLEAN + "hard4" + ",H" * 10 + "\nsoft12" + ",H" * 10,
    "words": coded(
        H="Hit",
        S="stand",
        P="SPLIT",
        Dh="double down/hit",
        Ds="Double or else stand",
        Rh="Surrender/Hit",
    ),
    "bare codes": coded(P="SP", Dh="D", Ds="D", Rh="Sr"),
    "U for surrender": coded(Rh="Uh", Dh="D/H"),
    "records": records("hum", "hand,dealer,move\n"),
    "records, shuffled": records("mnuk", "Action,Total,Up card,Type\n"),
    "records, bare": records("uhm", ""),
    "Y and N": overlaid(),
    "a README": as_a_readme(),
    "numbered, with notes": grid(
        [[str(n), *row, "learn it"] for n, row in enumerate(ROWS, 1)], ["#", *HEADER, "Notes"]
    ),
}


@pytest.mark.parametrize("kind", SAME)
def test_it_means_the_same(kind):
    assert chart(SAME[kind]) == chart(CLEAN)


def test_a_clean_chart_needs_no_assumption_and_each_one_is_said():
    assert read_chart(CLEAN, VEGAS).assumptions == []
    for kind, said in (
        ("bare codes", "bare double"),
        ("bare codes", "bare surrender"),
        ("short", "Below hard8, it hits."),
        ("short", "Above soft19, it stands."),
        ("18S, 16D", "by their total"),
        ("n16, a18, s8", "are pairs"),
    ):
        assert said in " ".join(read_chart(SAME[kind], VEGAS).assumptions)


def test_a_bare_surrender_stands_on_17_and_splits_eights():
    read = chart((DATA / "chart_h17.csv").read_text().replace("Rs", "R").replace("Rp", "R"))
    assert (read["hard17"][0], read["pair8"][0]) == ("Rs", "Rp")


@pytest.mark.parametrize("code", ["Ph", "Y/N"])
def test_a_split_that_needs_a_double_after_it_follows_the_table(code):
    text = CLEAN.replace("pair2,P", f"pair2,{code}")
    assert [chart(text, rules_of(das))["pair2"][1] for das in ("DAS", "NDAS")] == ["P", "H"]


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (CLEAN.replace("hard12,H,H,S", "hard12,H,H,X"), "row hard12, column 4: 'X'"),
        (CLEAN.replace("hard12,H,H", "hard12,H,"), "row hard12, column 3"),
        (CLEAN.replace("hard12,H", "hard12,P"), "row hard12, column 2"),
        (CLEAN.replace("hard13", "hard12"), "(?s)hard12 disagree.*hard13 is missing"),
        (CLEAN.replace("hard13", "hrad13"), "no row"),
        (CLEAN.replace(",9,10", ",10"), "heading missing"),
        (without("hard14", "pair2"), "hard14, pair2 are missing"),
        (without("hard5", "hard6", "hard7", "hard8"), "hard5, hard6, hard7, hard8 are missing"),
        (grid(ROWS[:26]), "for pairs are missing"),
        (CLEAN.partition("\n")[2], "no row names the up cards"),
        (coded(H="0", S="1", P="3"), "Numbers stand for the moves"),
        (coded(H="0", S="1", P="3").partition("\n")[2], "(?s)no row names.*Numbers"),
        (coded(Ds="B", Rh="X"), "(?s)'X' is not a move.*'B' is not a move"),
        (coded(P="S"), "may mean split"),
        (CLEAN + "Surrender 17 vs A too", "line 38"),
        (CLEAN + "S = split, H = hit", "line 38: 's = split' is a private code"),
        (CLEAN.replace("hard5,H,H,H,H,H,H,H,H,H,H", "hard5" + ",H" * 10 + ",S"), "line 2, .*'s'"),
        (grid([[*row, "S"] for row in ROWS], [*HEADER, "K"]), "J, Q and K"),
        (labelled(soft="A{other}") + "s8" + ",P" * 10, "could be soft hands or pairs"),
        (
            grid(
                list(map(list, zip(*(HEADER, *ROWS), strict=True)))[1:],
                ["", *map(str, range(5, 22))],
            ),
            "Turn it round",
        ),
        ("", "no row names"),
    ],
    ids=lambda text: text[:20],
)
def test_what_is_ambiguous_is_refused_with_every_cause(text, told):
    with pytest.raises(Refusal, match=told):
        chart(text)
