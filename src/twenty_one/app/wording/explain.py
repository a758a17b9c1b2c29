"""The game and a table's rules, for someone who has never played."""

from typing import TYPE_CHECKING

from twenty_one.engine.money import dollars
from twenty_one.engine.naming import plural
from twenty_one.engine.rules import Rules
from twenty_one.engine.side_bets import SIDE_BETS
from twenty_one.engine.terms import Terms, usual_terms
from twenty_one.engine.variants import variant_of

if TYPE_CHECKING:
    from twenty_one.tables.view import View

_ONE_LINE = 71
BASICS = (
    "Get closer to 21 than the dealer, without going over. Number cards are worth their "
    "number, J, Q and K are 10, and an ace is 1 or 11.",
    "Bet, and you get two cards. Hit to take another, or stand to keep what you have. Over 21 "
    "you are bust, and lose at once.",
    "Then the dealer draws to 17 or more. The higher total wins as much as was bet. A tie is a "
    "push: the bet comes back.",
    "Chips are white $1, red $5, green $25 and black $100. It is all play money.",
)
DEALING = (
    "You are the dealer. Deal, peek under an ace or a ten if the table does, and reveal your "
    "second card when the players are done. Draw to 17, unless every hand is already decided.",
    "A trainee also calls the total, then settles each bet from the last seat to the first: "
    "take a loser, push a tie, pay a winner. Name the winnings only, without the stake.",
    "The pit boss stops any wrong step, and counts it.",
)


def basics_at(view: "View", deals: bool) -> list[str]:
    return [*(DEALING if deals else BASICS), *view.variant.differences]


def rules_in_brief(rules: Rules) -> list[str]:
    """The rules in a few words each, the most telling first."""
    return [
        *variant_of(rules).lettering[:1],
        f"{'any 21' if rules.blackjack == 'any-21' else 'blackjack'} pays {rules.blackjack_pays}",
        "dealer hits soft 17" if rules.soft_17 == "hit" else "dealer stands on 17",
        *([f"{rules.charlie}-card Charlie"] if rules.charlie else []),
        plural(rules.decks, "deck"),
        f"bets {limits(usual_terms(rules))}",
    ]


def felt_lettering(view: "View", people: tuple[str, ...] = ()) -> list[str]:
    """What is printed on the cloth: a headline, and then the rest, the most telling first."""
    rules = view.rules
    own = view.variant.lettering
    pays, dealer, *_ = rules_in_brief(rules)[len(own[:1]) :]
    lettering = [*own, pays.replace(":", " to "), plural(rules.decks, "deck"), dealer]
    if rules.charlie:
        lettering.append(f"{rules.charlie} cards win")
    if rules.insurance:
        lettering.append("insurance pays 2 to 1")
    if view.contest and not view.current_terms.is_fixed:
        terms, rest = view.current_terms, view.contest.coming() or lettering
        name = view.seats[terms.first_seat].name
        first = [
            "you bet first" if people == (name,) else f"{name} bets first"
        ] * terms.bets_in_turn
        return [f"bets {limits(terms)}", *first * (view.phase == "bet"), *rest]
    return lettering


def limits(terms: Terms) -> str:
    least, most = dollars(terms.min_bet_cents), dollars(terms.max_bet_cents)
    if least == most:
        return least
    return f"{least} to {most}" if terms.max_bet_cents else f"from {least}"


def elsewhere(rules: Rules, move: str, way: str) -> str:
    """Where to find a move that this table lacks. `way` gets there, and holds {table}."""
    if not (not rules.insurance if move == "insure" else variant_of(rules).lacks(move)):
        return ""
    table = "classic" if move == "ace" else "vegas"
    return f" The {table} table has it{way.format(table=table)}"


def what_differs(rules: Rules) -> str:
    """From the usual casino game, in a line."""
    variant, pays = variant_of(rules), rules.blackjack_pays
    only_hits = rules.double == "none" and rules.split_hands == 1
    facts = [
        *variant.lettering[1:],
        only_hits and "just hit or stand",
        rules.hole_card == "none" and "no hole card: the dealer's second card comes last",
        rules.blackjack == "any-21" and f"any winning 21 pays {pays}",
        rules.blackjack == "natural" and pays != "3:2" and f"blackjack pays only {pays}",
        rules.soft_17 == "hit" and "the dealer hits soft 17",
        rules.decks < 3 and plural(rules.decks, "deck"),
        rules.double[0].isdigit() and f"double only on {rules.double.replace('-', ' to ')}",
        rules.charlie and f"{rules.charlie} cards win",
        not only_hits and rules.double == "none" and "no doubling",
        not only_hits and rules.split_hands == 1 and "no splitting",
        not only_hits and rules.surrender == "none" and "no surrender",
    ]
    told = [fact for fact in facts if isinstance(fact, str)] or [
        "you can double, split and surrender"
    ]
    while len(told) > 1 and len("; ".join(told)) > _ONE_LINE:
        told.pop()
    return f"Here: {'; '.join(told)}."


def no_splitting(table: str, rules: Rules) -> str:
    """What an answer about a pair has to say first, if anything."""
    told = f"The {table} table has no splitting, so a pair plays as its total. Try --table vegas."
    return told if rules.split_hands == 1 else ""


def explain_table(view: "View") -> list[str]:
    told = explain_rules(view.rules, view.terms)
    return [*view.contest.rules(), *told] if view.contest else told


def explain_rules(rules: Rules, terms: Terms | None = None) -> list[str]:
    shuffled = f"once {rules.penetration:.0%} is dealt" if rules.penetration else "every round"
    told = [
        *variant_of(rules).differences,
        f"{plural(rules.decks, 'deck')}, shuffled {shuffled}. "
        f"Bets are {limits(terms or usual_terms(rules))}.",
        f"The dealer draws to 17, and {'hits' if rules.soft_17 == 'hit' else 'stands on'} a soft "
        "17 (one with an ace counted as 11).",
        _HOLE_CARDS[rules.hole_card],
        _BLACKJACKS[rules.blackjack].format(rules.blackjack_pays),
        rules.ace_choice and "You may choose whether your ace is 1 or 11.",
        _doubling(rules),
        _splitting(rules),
        _SURRENDERS.get(rules.surrender),
        rules.insurance
        and "Insurance: against an ace, stake half your bet. It pays 2:1 if the dealer's first "
        "two cards make 21.",
        rules.charlie and f"Charlie: {rules.charlie} cards that are not bust win by themselves.",
    ]
    return [line for line in told if isinstance(line, str)] + [*map(pay_table, rules.side_bets)]


def pay_table(name: str, brief: bool = False) -> str:
    side_bet = SIDE_BETS[name]
    lines = ", ".join(f"{line} {pays}:1" for line, pays in side_bet.pays.items())
    full = f"{side_bet.title} wins if {side_bet.about}. It pays: {lines}."
    return f"{side_bet.title} pays: {lines}." if brief and len(full) > 145 else full


def _doubling(rules: Rules) -> str:
    if rules.double == "none":
        return "There is no doubling."
    cards = "cards" if variant_of(rules).doubles_on_any_cards else "two cards"
    on = (
        f"any {cards}"
        if rules.double == "any"
        else f"{cards} worth {rules.double.replace('-', ' to ')}"
    )
    after = ", after a split too" if rules.double_after_split else ", but not after a split"
    return (
        f"Double: on {on}{after if rules.split_hands > 1 else ''}, stake up to your bet again "
        "and take exactly one more card."
    )


def _splitting(rules: Rules) -> str:
    if rules.split_hands == 1:
        return "There is no splitting."
    aces = "play like any hand" if rules.double_split_aces else "may hit but not double"
    aces = aces if rules.hit_split_aces else "take one card each"
    again = (
        "may be split again" if rules.resplit_aces and rules.split_hands > 2 else "split only once"
    )
    return (
        "Split: two cards of equal value become two hands, each with your bet, up to "
        f"{rules.split_hands} hands. Split aces {aces}, and {again}."
    )


_HOLE_CARDS = {
    "hidden": "The dealer's second card stays face down until every player is done.",
    "peek": "Under an ace or a ten the dealer peeks, and a 21 ends the round at once.",
    "none": "The dealer takes no second card until every player is done.",
}
_BLACKJACKS = {
    "any-21": "Any winning 21 that was not doubled or split is a blackjack, and pays {}.",
    "natural": "A blackjack is 21 on the first two cards. It beats any other 21, and pays {}.",
}
_SURRENDERS = {
    "late": "Surrender: as your first move, give up the hand and get half the bet back.",
    "early": "Surrender: give up half the bet as your first move, even if the dealer has 21.",
    "early-ten": "Surrender: give up half the bet as your first move, even if the dealer has 21, "
    "but never against an ace.",
}
