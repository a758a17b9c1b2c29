"""What a player has unlocked for their runs, their bests, and the runs that they have finished."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from twenty_one.app.reports.parts import GAP, Listing, Report, Tiles
from twenty_one.app.run.item import Item, Shelf
from twenty_one.app.run.items import deck_item, item_of, unlocked_by
from twenty_one.app.wording.line import Line
from twenty_one.engine.naming import plural
from twenty_one.storage.finished_runs import PastRun
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tables import BOSSES, HOUSE_RULES
from twenty_one.tables.run.content.tricks import MARKS, TRICKS
from twenty_one.tables.run.content.unlocks import DECKS, DEEDS, STAKES
from twenty_one.tables.run.hooks import Effect
from twenty_one.tables.run.table import deeds_done, highest_stake
from twenty_one.tables.run_result import RunResult

_OLD = "2.0 "
"""It begins the name of a best that was made under the rules of that version."""


def charm_lists(bests: Mapping[str, int]) -> Report:
    done = deeds_done(bests)
    report: Report = [Shelf("From the start", [item_of(c) for c in CHARMS.values() if not c.deed])]
    for name in sorted(DEEDS, key=lambda name: name not in done):
        title = f"{'Unlocked' if name in done else 'Locked'}: {DEEDS[name].text}"
        report.append(
            Shelf(title, [replace(one, dim=name not in done) for one in unlocked_by(name)])
        )
    return report


def decks_and_stakes(bests: Mapping[str, int]) -> Report:
    decks: list[Item | None] = []
    for deck in DECKS.values():
        item, won = deck_item(deck), bests.get(f"stake with {deck.name}")
        if deck.deed and deck.deed not in deeds_done(bests):
            item = replace(item, text=f"{item.text}. Locked: {DEEDS[deck.deed].text}", dim=True)
        decks.append(replace(item, note=f"won at {STAKES[won - 1].name}") if won else item)
    stakes = [
        (
            one.name,
            one.text,
            "open" if n < highest_stake(bests) else f"locked: win at {STAKES[n - 1].name}",
        )
        for n, one in enumerate(STAKES)
    ]
    return [
        Shelf("Decks", decks),
        Listing("Stakes: each adds to the last", ("", "", ""), stakes, left=3),
    ]


def tricks_and_marks() -> Report:
    return [_shelf("Tricks", TRICKS, "trick"), _shelf("Marks", MARKS, "mark")]


def bosses_and_rules() -> Report:
    return [_shelf("Bosses", BOSSES, "boss"), _shelf("House rules", HOUSE_RULES, "rule")]


def _shelf(title: str, effects: Mapping[str, Effect], kind: str) -> Shelf:
    return Shelf(title, [item_of(effect, kind) for effect in effects.values()])


def run_bests(bests: Mapping[str, int]) -> Report:
    names = {"score": "Best score", "tables": "Most tables cleared", "hand": "Best hand"}
    report: Report = [Tiles({title: f"{bests.get(name, 0):,}" for name, title in names.items()})]
    if old := {
        f"{names[name]} in 2.0": f"{bests[_OLD + name]:,}" for name in names if _OLD + name in bests
    }:
        report += [GAP, Tiles(dict(old))]
    weeks = [
        (f"{name.partition('weekly ')[2]}{' (2.0)' if name.startswith(_OLD) else ''}", f"{best:,}")
        for name, best in bests.items()
        if name.removeprefix(_OLD).startswith("weekly ")
    ]
    if weeks:
        report += [GAP, Listing("Weekly runs", ("Week", "Score"), sorted(weeks, reverse=True)[:10])]
    return report


def how_it_ended(result: RunResult) -> str:
    return "won" if result.won else f"{plural(sum(result.tries), 'table')} cleared"


def past_runs(runs: Sequence[PastRun]) -> Report:
    rows = [
        (str(day), how_it_ended(one), f"{one.score:,}", one.seed, one.deck, ", ".join(one.charms))
        for day, one in runs
    ]
    columns = ("Day", "Ending", "Score", "Seed", "Deck", "Charms")
    return [Listing("", columns, rows, left=6) if rows else Line("No run has been finished yet.")]
