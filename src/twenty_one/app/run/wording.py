"""A run in words."""

import shlex

from twenty_one.engine.cards import Cards
from twenty_one.engine.naming import Lettering, card_name, card_names, plural
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import DECKS, DEEDS, MARKS, ROOMS, STAKES
from twenty_one.tables.contests.run.events import RunMove, Scored
from twenty_one.tables.contests.run.hint import Worth
from twenty_one.tables.contests.run.hooks import Adds, Bends, Grows, Pays, Times
from twenty_one.tables.contests.run.scoring import PER_CHIP, Firing, multiplier
from twenty_one.tables.contests.run.state import TABLES, Run
from twenty_one.tables.contests.run.view import RunView

HOW_TO_PLAY = (
    "Reach each table's target before your chips run out. Nine tables win the run.",
    "Bet 1 to 3 chips. They are gone whether you win or lose, but a push gives them back. A win "
    "takes 100 for each chip, times your charms: first all that add, then all that multiply.",
    "Once a hand, three times a table, swap a card of yours with the one up your sleeve. That "
    "works after a bust or a double too.",
    "A cleared table pays $3 and half the chips left, to spend in the shop. Running out of chips "
    "costs a life. Every third table has a boss.",
)
_REASONS = {
    "blackjack": "Blackjack!",
    "charlie": "Charlie!",
    "dealer-bust": "Dealer busts with {dealer}.",
    "higher": "{total} beats {dealer}.",
    "lower": "Dealer's {dealer} beats {total}.",
    "tie": "Both have {total}.",
    "close": "{total} is close enough to {dealer}.",
    "bust": "Bust with {total}.",
    "dealer-blackjack": "Dealer has blackjack.",
    "dealer-22": "Dealer's 22 pushes.",
    "void": "The cards ran out.",
}


_KINDS = {Adds: "adds", Times: "multiplies", Grows: "grows", Pays: "pays", Bends: "bends a rule"}


def kind_of(charm: str) -> str:
    return _KINDS[type(CHARMS[charm].hook)]


def in_brief(run: Run, charm: str) -> str:
    """A word or two of what a held charm does."""
    if charm not in run.live_charms:
        return "turned off"
    if run.grown.get(charm):
        return f"now +{run.grown[charm]:g}"
    text = CHARMS[charm].text
    return text.split()[0] if text[0] in "+x$" else kind_of(charm)


def whereabouts(run: Run) -> str:
    where = "the shop" if run.phase == "shop" else ROOMS[run.room]
    return "the run" if run.phase == "won" else f"{where} · {run.place}"


def still_needed(run: Run) -> str:
    return f"{run.target - run.take:,} to go, with {plural(run.chips, 'chip')}"


def cards_left(view: RunView) -> str:
    unseen = "not yet seen, the hole card among them"
    return f"{len(view.left)} cards {unseen if view.run.phase == 'table' else 'in your deck'}"


def total_words(view: RunView, cards: Cards) -> str:
    total = view.total(cards)
    return f"{total}, bust" if total > 21 else str(total)


def reason(scored: Scored) -> str:
    told = _REASONS[scored.reason].format(total=scored.total, dealer=scored.dealer_total)
    back = f" {plural(scored.chips_back, 'chip')} back." * bool(scored.chips_back)
    is_bent = scored.reason == "tie" and scored.outcome != "push"
    return told + f" You {scored.outcome} the tie." * is_bent + back


def amount(step: Firing) -> str:
    sign = {"add": "+", "times": "x", "cash": "+$"}[step.kind]
    return f"{sign}{step.amount:g}"


def step_words(step: Firing, lettering: Lettering) -> str:
    return f"{step.name}{f' {card_name(step.card, lettering)}' if step.card else ''} {amount(step)}"


def sum_words(chips: int, steps: list[Firing]) -> str:
    return f"{PER_CHIP * chips:,} x {multiplier(steps):,.10g}"


def scored_words(scored: Scored, lettering: Lettering) -> str:
    if scored.outcome != "win":
        return reason(scored)
    steps = ", ".join(step_words(step, lettering) for step in scored.steps)
    counted = f"{sum_words(scored.chips, list(scored.steps))} = {scored.take:,}."
    return f"{reason(scored)} {steps}{': ' * bool(steps)}{counted}"


def charm_text(run: Run, name: str) -> str:
    grown = f" (now +{run.grown[name]:g})" if run.grown.get(name) else ""
    return f"{CHARMS[name].text}{grown}{'' if name in run.live_charms else ' (turned off)'}"


def charm_lines(run: Run, lettering: Lettering) -> list[str]:
    held = [f"{n}. {name}: {charm_text(run, name)}" for n, name in enumerate(run.charms, 1)]
    return [*(held or ["You hold no charm."]), *mark_lines(run, lettering)]


def mark_lines(run: Run, lettering: Lettering) -> list[str]:
    return [
        f"{mark.name} ({card_names(cards, lettering)}): {mark.text}"
        for mark in MARKS.values()
        if (
            cards := tuple(
                c for c, name in run.marks.items() if name == mark.name and c in run.deck
            )
        )
    ]


def boss_line(run: Run) -> str:
    where = "Boss" if run.meets_boss else f"Boss at table {run.boss_table}"
    return f"{where}: {run.boss.name} {run.boss.text}."


def move_words(view: RunView, move: RunMove, lettering: Lettering) -> str:
    if move.action != "swap" or not move.card:
        return move.action
    out, card = view.hand.cards[move.number - 1], move.card
    return f"swap {card_name(out, lettering)} for {card_name(card, lettering)}"


def hint_words(view: RunView, worths: list[Worth], lettering: Lettering) -> str:
    best, *rest_of_them = worths
    others = {one.move.action: one.take for one in reversed(rest_of_them)}
    rest = ", ".join(f"{action} {take:,}" for action, take in reversed(others.items()))
    move = move_words(view, best.move, lettering)
    told = f"Best, by an estimate: {move}, for an average take of {best.take:,}"
    return f"{told} ({rest})." if rest else f"{told}."


def how_far(run: Run) -> str:
    if not run.is_won:
        return f"The run {'ends' if run.finished else 'stands'} at {run.place}."
    return (
        "You won the run!"
        if run.cleared == TABLES
        else f"You won, and cleared {run.cleared} tables!"
    )


def unlocks(deed: str) -> list[str]:
    decks = [f"the {deck.name} deck" for deck in DECKS.values() if deck.deed == deed]
    return [charm.name for charm in CHARMS.values() if charm.deed == deed] + decks


def newly_unlocked(run: Run) -> list[str]:
    new = [deed for deed in DEEDS if deed in run.deeds and deed not in run.unlocked]
    told = [name for deed in new for name in unlocks(deed)]
    if run.is_won and run.stake < len(STAKES):
        told.append(f"the {STAKES[run.stake].name} stake")
    return told if run.mode == "own" else []


def earnings(run: Run) -> list[tuple[str, str]]:
    """What the run would have lacked without each charm, the greatest first."""
    names = sorted({*run.charms, *run.earned, *run.paid}, key=lambda n: (-run.earned.get(n, 0), n))
    return [
        (name, f"${run.paid[name]}" if name in run.paid else f"{run.earned.get(name, 0):,}")
        for name in names
        if name in run.earned or name in run.paid
    ]


def share(run: Run, seed: str, symbols: bool, link: str = "") -> str:
    """It ends with the way to play the same run: the link if there is one, or else a command."""
    cleared, lost, left = "🟩🟥⬛" if symbols else "#x."
    marks = (cleared * run.cleared + lost * (run.finished and not run.lives)).ljust(TABLES, left)
    which = f"weekly run {run.week}" if run.week else "run"
    how = [
        f"score {run.score:,}",
        *["practice"] * (run.mode == "practice"),
        *["with hints"] * run.hinted,
    ]
    again = f"21 run --seed {shlex.quote(seed)}"
    again += f" --deck {run.deck_name}" * (run.deck_name != next(iter(DECKS)))
    again += f" --stake {STAKES[run.stake - 1].name}" * (run.stake > 1)
    return f"TwentyOne {which}\n{marks} {', '.join(how)}\n{link or again}"


def ending_lines(run: Run, seed: str, lettering: Lettering) -> list[str]:
    lines = [f"{how_far(run)} Score {run.score:,}."]
    if not run.finished:
        return lines
    if run.best.take:
        lines.append(f"Best hand: {card_names(run.best.cards, lettering)}, for {run.best.take:,}.")
    if earned := earnings(run):
        lines.append(f"Charms earned: {'; '.join(map(' '.join, earned))}.")
    if new := newly_unlocked(run):
        lines.append(f"Unlocked: {', '.join(new)}.")
    return [*lines, f"\n{share(run, seed, lettering == 'symbols')}"]


def run_name(run: Run, seed: str) -> str:
    if run.week:
        return f"the weekly run of {run.week}"
    return "your run" if run.mode == "own" else f"your run with the seed {seed}"


def welcome_back(run: Run, seed: str) -> str:
    return f"Back to {run_name(run, seed)}, at {run.place}."
