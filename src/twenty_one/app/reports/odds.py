from twenty_one.app.reports.parts import GAP, Listing, Report, bar, heading
from twenty_one.app.reports.tables import edge_line, rules_note
from twenty_one.app.wording.line import Line
from twenty_one.engine.cards import best_total, is_soft
from twenty_one.engine.naming import Lettering, card_name, card_names, dealer_total, wager_name
from twenty_one.engine.rulebook.files import RuleSet
from twenty_one.training.hand_solver import Puzzle


def table_report(table: RuleSet, edge_pct: float, sides: dict[str, float]) -> Report:
    parts: Report = [
        heading(f"The {table.name} table, off the top of the shoe"),
        rules_note(table.rules),
        edge_line(edge_pct),
    ]
    if sides:
        rows = [(wager_name(name), f"{edge:.3f}%") for name, edge in sides.items()]
        parts += [GAP, Listing("", ("Side bet", "House edge"), rows)]
    return [*parts]


def hand_report(table: RuleSet, puzzle: Puzzle, lettering: Lettering) -> Report:
    hand = f"{card_names(puzzle.hand, lettering)} ({dealer_total(puzzle.hand)})"
    moves = [
        (heading(f"{move} (best)") if move == puzzle.best else move, f"{worth:+.4f}")
        for move, worth in sorted(puzzle.ev.items(), key=lambda item: -item[1])
    ]
    endings = [
        (end, bar(chance, 50), f"{chance:.1%}")
        for end, chance in puzzle.dealer.items()
        if chance or end != "blackjack"
    ]
    notes = [f"One more card busts the hand {puzzle.bust_chance:.1%} of the time."]
    if puzzle.made_of:
        hand = f"{'Soft' if is_soft(puzzle.hand) else 'Hard'} {best_total(puzzle.hand)}"
        hands = ", ".join(card_names(cards, lettering) for cards in puzzle.made_of)
        notes.append(f"These are means over the hands that make it: {hands}.")
    if puzzle.peeked:
        notes.append("All of this is after a peek that finds no 21.")
    if "insure" in puzzle.before_peek:
        notes.append(f"Insurance adds {puzzle.before_peek['insure']:+.4f}.")
    if "no" in puzzle.before_peek:
        notes.append(
            f"Before the peek, surrender is worth -0.5000 "
            f"and playing on {puzzle.before_peek['no']:+.4f}."
        )
    return [
        heading(
            f"{hand} against {card_name(puzzle.up_card, lettering)}, at the {table.name} table"
        ),
        rules_note(table.rules),
        GAP,
        Listing("", ("Move", "Worth per $1 bet"), moves),
        GAP,
        Listing("", ("Dealer ends on", "", ""), endings, left=2),
        Line("\n".join(("", *notes))),
    ]
