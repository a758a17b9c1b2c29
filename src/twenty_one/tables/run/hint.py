"""The hint: an estimate of what each bet, move and trick is worth, from a view alone."""

from msgspec import Struct
from msgspec.structs import replace

from twenty_one.engine.cards import Card
from twenty_one.engine.money import DOLLAR
from twenty_one.tables.run.content.tricks import TRICKS
from twenty_one.tables.run.events import RunMove
from twenty_one.tables.run.hooks import Bends, Gives, Sleight
from twenty_one.tables.run.pacing import bets_weighed
from twenty_one.tables.run.scoring import take_of
from twenty_one.tables.run.search import HandSearch
from twenty_one.tables.run.tricks import needs_a_card, usable_tricks
from twenty_one.tables.run.variant import staked
from twenty_one.tables.run.view import RunView

_A_TRICK_IN_CHIPS = 1.5
"""What a trick is worth if it is kept, in winning chips."""


class Worth(Struct, frozen=True):
    move: RunMove
    take: int
    """On average, less what it uses up."""


def estimate(view: RunView) -> list[Worth]:
    """The best first. The best bet is the likeliest to clear the table, not the largest take."""
    search = HandSearch(view)
    if view.is_betting:
        takes = _bets(view, search)
        hand = view.betting(next(iter(takes)).number)
        view = replace(view, hands=(hand,))
        usual = search.played_well(hand)
    else:
        takes = dict(sorted(search.takes().items(), key=lambda both: -both[1]))
        usual = max(takes.values())
    best = next(iter(takes.values()))
    gains = _trick_gains(view, search, usual)
    tricks = [
        Worth(move, round(best + gains[move]))
        for move in sorted(gains, key=lambda move: -gains[move])
    ]
    better = [worth for worth in tricks if worth.take > round(best)]
    return [
        *better,
        *(Worth(move, round(take)) for move, take in takes.items()),
        *tricks[len(better) :],
    ]


def _bets(view: RunView, search: HandSearch) -> dict[RunMove, float]:
    run, unit = view.run, search.usual_take
    wins = search.chance_to_win(view.hand.cards, run.swaps > 0)
    if_won = {}
    for bet in run.bets:
        hand = view.betting(bet)
        is_made = view.total(hand.cards) >= 19
        if_won[bet] = (
            take_of(staked(hand), view.steps_if_won(hand)) if is_made else staked(hand) * unit
        )
    in_chips = {bet: take / unit for bet, take in if_won.items()}
    weighed = bets_weighed(
        run.hands_left, run.chips, (run.target - run.take) / unit, wins, in_chips
    )
    # When no bet is likely to be enough, the largest is the only hope.
    order = sorted(weighed, key=lambda bet: (-weighed[bet], -bet))
    return {RunMove("bet", bet): wins * if_won[bet] for bet in order}


def _trick_gains(view: RunView, search: HandSearch, usual: float) -> dict[RunMove, float]:
    """What each use of a trick adds to the `usual` take, less what keeping it is worth."""
    run, hand, gains = view.run, view.hand, {}
    chips_after = run.chips - (staked(hand) if view.is_betting else 0)
    is_last_hand = run.hands_left == 1 or chips_after <= 0
    keeping = 0 if is_last_hand else _A_TRICK_IN_CHIPS * search.usual_take
    for number, name in enumerate(usable_tricks(run), 1):
        if needs_a_card(name):
            for place, cards in view.trick_targets(name).items():
                take = search.played_well(replace(hand, cards=cards))
                gains[RunMove("use", number, to=place)] = take - usual - keeping
        else:
            gains[RunMove("use", number)] = _gain(view, search, name, usual) - keeping
    return gains


def _gain(view: RunView, search: HandSearch, trick: str, usual: float) -> float:
    run, hand, a_win = view.run, view.hand, search.usual_take
    match TRICKS[trick].hook:
        case Gives(_, chips, swaps):
            return a_win * (chips / 2 + (0 if run.swaps else swaps))
        case Sleight("take-back"):
            return a_win * 0.6 * (hand.stake.cents // DOLLAR) - usual
        case Sleight("best-of-three" | "burn" as does):
            takes = sorted(_with_next(view, search, card) for card, _ in search.by_value)
            return sum(takes[-4:]) / len(takes[-4:]) - usual if does != "burn" else usual / 10
        case Sleight("new-sleeve"):
            # One unseen ace may be the hole card, which cannot be drawn.
            aces = len([card for card in view.left if card[0] == "A"])
            return a_win if aces > 1 and run.swaps and run.sleeve[0][0] != "A" else 0
        case Sleight():
            return 0
        case Bends(sees_hole=sees) if sees:
            return usual / 10
    in_force = replace(view, run=replace(run, in_force=(*run.in_force, trick)))
    return HandSearch(in_force).played_well(hand) - search.played_well(hand)


def _with_next(view: RunView, search: HandSearch, card: Card) -> float:
    """The take if this card is known to come next."""
    hand, swapped = view.hand, view.run.swapped == view.live
    drawn = replace(hand, cards=(*hand.cards, card)) if search.game.may_draw(hand) else hand
    return max(search.stand(hand, swapped), search.best(drawn, swapped, False, 1))
