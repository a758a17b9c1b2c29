"""After a deal: each hand's take, and then the table's end if it has come."""

from msgspec.structs import replace

from twenty_one.engine.events import Notice
from twenty_one.engine.hand import Hand
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.naming import card_name, plural
from twenty_one.tables.run.choice import with_prize
from twenty_one.tables.run.content.charms import CHARMS
from twenty_one.tables.run.content.tricks import MARKS
from twenty_one.tables.run.content.unlocks import DEEDS
from twenty_one.tables.run.deck import can_spare, in_order, less
from twenty_one.tables.run.events import RunEvent, Scored
from twenty_one.tables.run.hooks import Grows, Times, Win, face
from twenty_one.tables.run.scoring import Firing, scoring_of, shares, take_of
from twenty_one.tables.run.seeds import roll
from twenty_one.tables.run.shop import stocked
from twenty_one.tables.run.state import BestHand, Run
from twenty_one.tables.run.variant import game_with, staked
from twenty_one.tables.run_result import TABLES

TABLE_PAYS = 4
"""Even when it is lost, or a weak run would meet it again with nothing changed."""
_MOST_INTEREST = 4


def settled(run: Run, index: int, hand: Hand, dealer: int) -> tuple[Run, Scored]:
    assert hand.result
    variant, own = game_with(run.bends), hand.stake.cents // DOLLAR
    total, swapped = variant.total(hand.cards), run.swapped == index
    told = Scored(index, hand.cards, "lose", hand.result.reason, total, dealer, staked(hand))
    if hand.result.outcome in ("push", "void"):
        return replace(run, chips=run.chips + own), replace(told, outcome="push", chips_back=own)
    if hand.result.outcome != "win":
        back = own if variant.refunds(hand, swapped) else 0
        carried = run.carried + (own if run.bends.carries_losses else 0)
        run = replace(run, chips=run.chips + back, carried=carried, streak=min(run.streak, 0) - 1)
        return run, replace(told, chips_back=back)
    scoring = scoring_of(run)
    win = scoring.win(hand, total, dealer, swapped)
    steps = scoring.steps(win)
    told = replace(told, outcome="win", steps=tuple(steps), take=take_of(win.chips, steps))
    return _after_a_win(run, win, steps, told.take), told


def torn(run: Run, scored: Scored, seed: str) -> tuple[Run, list[RunEvent]]:
    """A card that the deck cannot spare loses only its mark."""
    told: list[RunEvent] = []
    for place, step in enumerate(scored.steps):
        hook = MARKS[step.name].hook if step.card else None
        if not (isinstance(hook, Times) and hook.tears_one_in):
            continue
        if roll(f"{seed}/tear/{run.hands}/{scored.hand}/{place}", hook.tears_one_in):
            continue
        deck, what = less(run.deck, step.card), "tears"
        if not can_spare(run.deck, step.card):
            deck, what = in_order((*deck, face(step.card))), "loses its mark"
        run = replace(run, deck=deck)
        told.append(Notice("torn", f"Your {card_name(face(step.card), 'words')} {what}."))
    return run, told


def after_the_deal(run: Run, seed: str) -> tuple[Run, list[RunEvent]]:
    if run.take >= run.target:
        return _cleared(run, seed)
    if run.chips and run.hands_left:
        return run, []
    short = f"Out of {'hands' if run.chips else 'chips'}, {run.target - run.take:,} short."
    run = replace(run, lives=run.lives - 1, tries=(*run.tries, False))
    if not run.lives:
        return ended(run), [Notice("run-over", f"{short} That was your last life.")]
    again = f"{short} You have {run.lives_left} left, and ${TABLE_PAYS} to try again."
    return _to_the_shop(replace(run, cash=run.cash + TABLE_PAYS), seed), [
        Notice("life-lost", again)
    ]


def ended(run: Run) -> Run:
    """Finishing is a deed in itself, for as long as there are such deeds left."""
    by_finishing = [name for name, deed in DEEDS.items() if not (deed.by_a_win or deed.tables)]
    new = [name for name in by_finishing if name not in run.unlocked]
    return replace(run, phase="over", deeds=(*run.deeds, *new[:1]))


def _cleared(run: Run, seed: str) -> tuple[Run, list[RunEvent]]:
    interest = min(_MOST_INTEREST, run.cash // 4) * run.bends.interest
    pay = {
        "for the table": TABLE_PAYS,
        f"for {plural(run.hands_left, 'hand')} left": run.hands_left,
        "interest": interest,
    }
    beaten = f"{run.boss.name} is beaten!" if run.meets_boss else f"Table {run.table} is cleared!"
    parts = ", ".join(f"${dollars} {why}" for why, dollars in pay.items() if dollars)
    prize, told = run.prize, f"{beaten} {parts}."
    deeds = [name for name, deed in DEEDS.items() if deed.tables == run.table]
    run = replace(run, cash=run.cash + sum(pay.values()), deeds=(*run.deeds, *deeds))
    run = replace(run, table=run.table + 1, tries=(*run.tries, True), visits=0, shuffles=0)
    run = _to_the_shop(run, seed)
    if prize:
        run, told = with_prize(run, prize), f"{told} Your prize: {prize}."
    return replace(run, phase="won") if run.cleared == TABLES else run, [Notice("cleared", told)]


def _to_the_shop(run: Run, seed: str) -> Run:
    run = replace(run, phase="shop", take=0, hands_left=0, chips=0, carried=0, swaps=0, sleeve=())
    return stocked(replace(run, rule="", prize="", rerolls=0, offers=()), seed)


def _after_a_win(run: Run, win: Win, steps: list[Firing], take: int) -> Run:
    earned, paid, grown = dict(run.earned), dict(run.paid), dict(run.grown)
    for name, share in shares(win.chips, steps):
        if name in run.charms and share:
            earned[name] = earned.get(name, 0) + share
    payments = [step for step in steps if step.kind == "cash"]
    for step in payments:
        if step.name in run.charms:
            paid[step.name] = paid.get(step.name, 0) + int(step.amount)
    for name in run.live_charms:
        if isinstance(hook := CHARMS[name].hook, Grows):
            grown[name] = round(grown.get(name, 0) + hook.gain(win), 2)
    return replace(
        run,
        take=run.take + take,
        score=run.score + take,
        cash=run.cash + sum(int(step.amount) for step in payments),
        streak=max(run.streak, 0) + 1,
        best=BestHand(win.cards, take) if take > run.best.take else run.best,
        earned=earned,
        paid=paid,
        grown=grown,
        deeds=(*run.deeds, *_deed_by(run, win, take)),
    )


def _deed_by(run: Run, win: Win, take: int) -> list[str]:
    """A run does one new deed of this kind at most, so that the next has something to find."""
    waiting = {name: deed.by_a_win for name, deed in DEEDS.items() if name not in run.unlocked}
    if any(waiting.get(name) for name in run.deeds):
        return []
    return [name for name, is_done in waiting.items() if is_done and is_done(win, take)][:1]
