"""After a deal: each hand's take, and then the table's end if it has come."""

from msgspec.structs import replace

from twenty_one.engine.events import Notice
from twenty_one.engine.hand import Hand
from twenty_one.engine.money import DOLLAR
from twenty_one.engine.naming import card_name, plural
from twenty_one.engine.shuffle import digest
from twenty_one.tables.contests.run.charms import CHARMS
from twenty_one.tables.contests.run.content import DEEDS, MARKS
from twenty_one.tables.contests.run.events import RunEvent, Scored
from twenty_one.tables.contests.run.game import game_with, staked
from twenty_one.tables.contests.run.hooks import Grows, Times, Win
from twenty_one.tables.contests.run.scoring import Firing, scoring_of, take_of
from twenty_one.tables.contests.run.shop import can_spare, less, stocked
from twenty_one.tables.contests.run.state import TABLES, BestHand, Run

_TABLE_PAYS = 3
_MOST_INTEREST = 4


def settled(run: Run, index: int, hand: Hand, dealer: int) -> tuple[Run, Scored]:
    assert hand.result
    total, own = game_with(run.bends).total(hand.cards), hand.stake.cents // DOLLAR
    told = Scored(index, hand.cards, "lose", hand.result.reason, total, dealer, staked(hand))
    if hand.result.outcome in ("push", "void"):
        return replace(run, chips=run.chips + own), replace(told, outcome="push", chips_back=own)
    if hand.result.outcome != "win":
        back = own * game_with(run.bends).refunds(hand, run.swapped == index)
        return replace(run, chips=run.chips + back, streak=0), replace(told, chips_back=back)
    scoring = scoring_of(run)
    win = scoring.win(hand, total, dealer, run.swapped == index)
    steps = scoring.steps(win)
    take = take_of(win.chips, steps)
    return _after_a_win(run, win, steps, take), replace(
        told, outcome="win", steps=tuple(steps), take=take
    )


def torn(run: Run, scored: Scored, seed: str) -> tuple[Run, list[RunEvent]]:
    """A card that the deck cannot spare loses only its mark."""
    told: list[RunEvent] = []
    for place, step in enumerate(scored.steps):
        hook = MARKS[step.name].hook if step.card in run.marks else None
        if isinstance(hook, Times) and hook.tears_one_in:
            if (
                int(digest(f"{seed}/tear/{run.hands}/{scored.hand}/{place}"), 16)
                % hook.tears_one_in
            ):
                continue
            is_lost = can_spare(run.deck, step.card)
            deck = less(run.deck, step.card) if is_lost else run.deck
            keeps_mark = is_lost and step.card in deck
            marks = {card: m for card, m in run.marks.items() if card != step.card or keeps_mark}
            run, what = (
                replace(run, deck=deck, marks=marks),
                "tears" if is_lost else "loses its mark",
            )
            told.append(Notice("torn", f"Your {card_name(step.card, 'words')} {what}."))
    return run, told


def after_the_deal(run: Run, seed: str) -> tuple[Run, list[RunEvent]]:
    if run.take >= run.target:
        return _cleared(run, seed)
    if run.chips:
        return run, []
    run = replace(run, lives=run.lives - 1)
    short = f"Out of chips, {run.target - run.take:,} short."
    if not run.lives:
        return replace(run, phase="over"), [Notice("run-over", f"{short} That was your last life.")]
    told = Notice(
        "life-lost", f"{short} You have {run.lives_left} left, and play this table again."
    )
    return _to_the_shop(run, seed), [told]


def _cleared(run: Run, seed: str) -> tuple[Run, list[RunEvent]]:
    for_chips = (run.chips + 1) // 2
    interest = min(_MOST_INTEREST, run.cash // 4) * run.bends.interest
    parts = [f"${_TABLE_PAYS} for the table"]
    parts += [f"${for_chips} for {plural(run.chips, 'chip')} left"] * bool(for_chips)
    parts += [f"${interest} interest"] * bool(interest)
    beaten = f"{run.boss.name} is beaten!" if run.meets_boss else f"Table {run.table} is cleared!"
    told: list[RunEvent] = [Notice("cleared", f"{beaten} {', '.join(parts)}.")]
    deeds = [name for name, deed in DEEDS.items() if deed.tables == run.table]
    cash = run.cash + _TABLE_PAYS + for_chips + interest
    run = replace(
        run, cash=cash, table=run.table + 1, visits=0, shuffles=0, deeds=(*run.deeds, *deeds)
    )
    run = _to_the_shop(run, seed)
    return replace(run, phase="won") if run.cleared == TABLES else run, told


def _to_the_shop(run: Run, seed: str) -> Run:
    return stocked(replace(run, take=0, chips=0, swaps=0, sleeve=(), rerolls=0, offers=()), seed)


def _after_a_win(run: Run, win: Win, steps: list[Firing], take: int) -> Run:
    earned, paid, grown = dict(run.earned), dict(run.paid), dict(run.grown)
    for step in steps:
        if step.name not in run.charms:
            continue
        if step.kind == "cash":
            paid[step.name] = paid.get(step.name, 0) + int(step.amount)
        else:
            without = take_of(win.chips, [other for other in steps if other is not step])
            earned[step.name] = earned.get(step.name, 0) + take - without
        if isinstance(CHARMS[step.name].hook, Grows):
            grown[step.name] = step.amount
    deeds = [
        name for name, deed in DEEDS.items() if name not in run.deeds and deed.by_a_win(win, take)
    ]
    return replace(
        run,
        take=run.take + take,
        score=run.score + take,
        cash=run.cash + sum(int(step.amount) for step in steps if step.kind == "cash"),
        streak=run.streak + 1,
        best=BestHand(win.cards, take) if take > run.best.take else run.best,
        earned=earned,
        paid=paid,
        grown=grown,
        deeds=(*run.deeds, *deeds),
    )
