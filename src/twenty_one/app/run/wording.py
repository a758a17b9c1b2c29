"""A run in words."""

from collections.abc import Sequence

from msgspec.structs import replace

from twenty_one.engine.cards import Card, Cards
from twenty_one.engine.naming import Lettering, card_name, card_names, plural
from twenty_one.tables.run import shop
from twenty_one.tables.run.choice import cash_beside
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tables import PRIZES, ROOMS
from twenty_one.tables.run.content.tricks import MARKS, TRICKS
from twenty_one.tables.run.events import RunMove, Scored
from twenty_one.tables.run.hint import Worth
from twenty_one.tables.run.hooks import Counts, Grows, Repeats, mark_of
from twenty_one.tables.run.scoring import PER_CHIP, Firing, multiplier, scores_as, take_of
from twenty_one.tables.run.state import EVERYTHING, Run
from twenty_one.tables.run.variant import staked
from twenty_one.tables.run.view import RunView

HOW_TO_PLAY = (
    "Reach each table's target within 7 hands and 14 chips. Nine tables win the run, and a table "
    "that you miss costs a life.",
    "See your cards, then bet 1 to 5 chips. They are gone whether you win or lose. A win takes 100 "
    "for each chip, times your charms: first all that add, then all that multiply.",
    "Once a hand, three times a table, swap a card of yours with the one up your sleeve, even "
    "after a bust or a double. A trick is used once.",
    "A cleared table pays $4, and $1 for each hand left. A hard table has a prize too. Every third "
    "table has a boss.",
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


def present_value(run: Run, name: str) -> str:
    """Of a charm that grows, counts or repeats. One on offer is shown as if it were bought."""
    if name not in run.charms:
        run = replace(run, charms=(*run.charms, name))
    match CHARMS[name].hook:
        case Grows(_, multiplies):
            grown = run.grown.get(name, 0)
            return f"now x{1 + grown:g}" if multiplies else f"now +{grown:g}"
        case Counts(count, multiplies):
            return f"now {'x' if multiplies else '+'}{count(run.facts):g}"
        case Repeats():
            return f"as {source.name}" if (source := scores_as(run, name)) else "as nothing"
    return ""


def in_brief(run: Run, name: str) -> str:
    """A word or two of what a held charm does."""
    if name not in run.live_charms:
        return "turned off"
    return present_value(run, name) or CHARMS[name].brief


def charm_text(run: Run, name: str) -> str:
    is_off = name in run.charms and name not in run.live_charms
    note = "turned off" if is_off else present_value(run, name)
    return f"{CHARMS[name].text} ({note})" if note else CHARMS[name].text


def prize_words(prize: str) -> str:
    effect = EVERYTHING[prize]
    if prize in PRIZES:
        return f"{effect.text[0].lower()}{effect.text[1:]}"
    if prize in CHARMS:
        return f"the rare charm {prize} ({effect.text})"
    kind = "the trick" if prize in TRICKS else "a free"
    return f"${cash_beside(prize)} and {kind} {prize} ({effect.text})"


def whereabouts(run: Run) -> str:
    where = "the shop" if run.phase == "shop" else ROOMS[run.room]
    told = "won" if run.phase == "won" else f"{where} · {run.place}"
    return f"weekly run · {told}" if run.week else told


def cards_left(view: RunView) -> str:
    unseen = "not yet seen, the hole card among them"
    return f"{len(view.left)} cards {unseen if view.run.phase == 'table' else 'in your deck'}"


def total_words(view: RunView, cards: Cards) -> str:
    total = view.total(cards)
    return f"{total}, bust" if total > 21 else str(total)


def hand_total(view: RunView, index: int) -> str:
    hand = view.hands[index]
    total = total_words(view, hand.cards)
    return f"soft {total}" if hand.soft and 11 < hand.total < 21 else total


def reason(scored: Scored) -> str:
    told = _REASONS[scored.reason].format(total=scored.total, dealer=scored.dealer_total)
    if scored.reason == "tie" and scored.outcome != "push":
        told += f" You {scored.outcome} the tie."
    return f"{told} {plural(scored.chips_back, 'chip')} back." if scored.chips_back else told


def amount(step: Firing) -> str:
    sign = {"add": "+", "times": "x", "cash": "+$"}[step.kind]
    return f"{sign}{step.amount:g}"


def step_words(step: Firing, lettering: Lettering) -> str:
    return f"{step.name}{f' {card_name(step.card, lettering)}' if step.card else ''} {amount(step)}"


def sum_words(chips: int, steps: Sequence[Firing]) -> str:
    return f"{PER_CHIP * chips:,} x {round(multiplier(steps), 2):,.10g}"


def if_it_wins(view: RunView) -> str:
    """At a bet, it is for Enter's."""
    if view.live is None or not view.actions or view.total(view.hand.cards) > 21:
        return ""
    hand = view.betting(view.run.even_bet) if view.is_betting else view.hand
    chips, steps = staked(hand), view.steps_if_won(hand)
    how = "If it wins" if view.total(hand.cards) > 17 else "If it wins by a bust"
    return f"{how}: {sum_words(chips, steps)} = {take_of(chips, steps):,}"


def scored_words(scored: Scored, lettering: Lettering) -> str:
    if scored.outcome != "win":
        return reason(scored)
    steps = ", ".join(step_words(step, lettering) for step in scored.steps)
    counted = f"{sum_words(scored.chips, scored.steps)} = {scored.take:,}."
    return f"{reason(scored)} {steps}: {counted}" if steps else f"{reason(scored)} {counted}"


def held_lines(run: Run, lettering: Lettering) -> list[str]:
    charms = [f"{n}. {name}: {charm_text(run, name)}" for n, name in enumerate(run.charms, 1)]
    tricks = [f"Trick {n}. {name}: {TRICKS[name].text}" for n, name in enumerate(run.tricks, 1)]
    return [*(charms or ["You hold no charm."]), *tricks, *mark_lines(run, lettering)]


def mark_lines(run: Run, lettering: Lettering) -> list[str]:
    cards = {name: tuple(card for card in run.deck if mark_of(card) == name) for name in MARKS}
    return [
        f"{name} ({card_names(cards[name], lettering)}): {mark.text}"
        for name, mark in MARKS.items()
        if cards[name]
    ]


def hardship_line(run: Run, named: bool = True) -> str:
    """The house rule in force, or else the room's boss."""
    if run.rule:
        told = f"{EVERYTHING[run.rule].text}. Prize: {run.prize}."
        return f"{run.rule}: {told}" if named else told
    where = "Boss" if run.meets_boss else f"Boss at table {run.boss_table}"
    return f"{where}: {run.boss.name} {run.boss.text}."


def work_words(run: Run, number: int, card: Card, lettering: Lettering) -> str:
    """What buying this work on a card would do."""
    offer = run.offers[number - 1]
    card = shop.worked_on(run, offer, card)
    name, old = card_name(card, lettering), mark_of(card)
    if offer.kind != "mark":
        return f"{offer.name} {old} {name}" if old else f"{offer.name} {name}"
    return f"Replace {old} with {offer.name} on {name}" if old else f"Mark {name} {offer.name}"


def what_changed(before: Run, move: RunMove, after: Run, lettering: Lettering) -> str:
    """By a purchase, a sale or a move of a charm."""
    cash = f"You have ${after.cash}."
    if move.action == "buy" and move.card:
        work = work_words(before, move.number, move.card, lettering)
        return f"Done: {work}. The deck has {len(after.deck)} cards. {cash}"
    if move.action == "buy":
        offer = before.offers[move.number - 1]
        where = f"slot {len(after.charms)}" if offer.kind == "charm" else "your pocket"
        return f"{offer.name} is in {where}. {cash}"
    if move.action == "sell":
        return f"{before.charms[move.number - 1]} is sold for ${after.cash - before.cash}. {cash}"
    return f"Your charms: {', '.join(after.charms)}." if move.action == "move" else ""


def move_words(view: RunView, move: RunMove, lettering: Lettering) -> str:
    held = view.hand.cards
    if move.action == "swap" and move.card:
        out, card = card_name(held[move.number - 1], lettering), card_name(move.card, lettering)
        return f"swap {out} for {card}"
    if move.action == "use":
        on_card = f" on {card_name(held[move.to - 1], lettering)}" if move.to else ""
        return f"use {view.run.tricks[move.number - 1]}{on_card}"
    return f"bet {move.number}" if move.action == "bet" else move.action


def hint_words(view: RunView, worths: list[Worth], lettering: Lettering) -> str:
    best, *rest = worths
    told = f"Best, by an estimate: {move_words(view, best.move, lettering)}"
    if best.move.action == "bet":
        return f"{told}, which is the likeliest to clear the table."
    others: dict[str, int] = {}
    for one in rest:
        others.setdefault(one.move.action, one.take)
    listed = ", ".join(f"{action} {take:,}" for action, take in others.items())
    return f"{told}, for an average take of {best.take:,}{f' ({listed})' if listed else ''}."


def run_name(run: Run, seed: str) -> str:
    if run.week:
        return f"the weekly run of {run.week}"
    return "your run" if run.mode == "own" else f"your run with the seed {seed}"


def welcome_back(run: Run, seed: str) -> str:
    return f"Back to {run_name(run, seed)}, at {run.place}."
