"""What a player has unlocked for their runs, and their bests."""

from collections.abc import Mapping

from twenty_one.app.reports.parts import GAP, Listing, Report, ReportPart, Tiles
from twenty_one.app.wording.narrator import Line
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import BOSSES, DECKS, DEEDS, MARKS, STAKES
from twenty_one.tables.contests.run.table import deeds_done, highest_stake


def charm_lists(bests: Mapping[str, int]) -> Report:
    done, report = deeds_done(bests), list[ReportPart]()
    for deed in dict.fromkeys(["", *DEEDS]):
        charms = [one for one in CHARMS.values() if one.deed == deed]
        is_open = not deed or deed in done
        title = (
            f"{'Unlocked' if is_open else 'Locked'}: {DEEDS[deed].text}"
            if deed
            else "From the start"
        )
        rows = [(Line(one.name.ljust(12), "" if is_open else "faint"), one.text) for one in charms]
        report += [Listing(title, ("", ""), rows, left=2), GAP] * bool(rows)
    return report[:-1]


def decks_and_stakes(bests: Mapping[str, int]) -> Report:
    done, decks = deeds_done(bests), []
    for deck in DECKS.values():
        won = bests.get(f"stake with {deck.name}")
        state = f"won at {STAKES[won - 1].name}" if won else "open"
        is_locked = deck.deed and deck.deed not in done
        decks.append(
            (deck.name, deck.text, f"locked: {DEEDS[deck.deed].text}" if is_locked else state)
        )
    stakes = [
        (
            one.name,
            one.text,
            "open" if n < highest_stake(bests) else f"locked: win at {STAKES[n - 1].name}",
        )
        for n, one in enumerate(STAKES)
    ]
    return [
        Listing("Decks", ("", "", ""), decks, left=3),
        GAP,
        Listing("Stakes: each adds to the last", ("", "", ""), stakes, left=3),
    ]


def bosses_and_marks() -> Report:
    bosses, marks = ([(one.name, one.text) for one in kind.values()] for kind in (BOSSES, MARKS))
    return [
        Listing("Bosses", ("", ""), bosses, left=2),
        GAP,
        Listing("Marks", ("", ""), marks, left=2),
    ]


def run_bests(bests: Mapping[str, int]) -> Report:
    names = {"score": "Best score", "tables": "Most tables cleared", "hand": "Best hand"}
    weeks = sorted((name for name in bests if name.startswith("weekly ")), reverse=True)
    rows = [(week.removeprefix("weekly "), f"{bests[week]:,}") for week in weeks[:10]]
    report: Report = [Tiles({title: f"{bests.get(name, 0):,}" for name, title in names.items()})]
    return [*report, GAP, Listing("Weekly runs", ("Week", "Score"), rows)] if rows else report
