"""Indices as people list them: a line for each, a table with headings, or a grid like a chart."""

import re
from collections.abc import Iterator

from twenty_one.analysis.counting.plays import Index, Indices
from twenty_one.analysis.odds.chart import MOVE_OF_CODE, ROWS, row_of
from twenty_one.analysis.sheets.chart_layouts import grid_line
from twenty_one.analysis.sheets.index_rules import EXAMPLE, Rule, insurance_index, read_rule
from twenty_one.analysis.sheets.rows import Row, rows_of, up_cards
from twenty_one.analysis.sheets.words import MOVES, code_of, hands_of, up_card_of
from twenty_one.engine.commands import ActionName
from twenty_one.errors import BadFile
from twenty_one.text import quoted

_MOST = 200
_LONGEST_HAND = 50
_AGAINST = re.compile(
    r"(?:[ ,]*(?<![b-il-pr-su-wyz])(versus|against|vs?)\.?(?: dealer(?:'s)?)?(?: an?(?= \w))?[ ,]*"
    r"|[ ,]+)(1[01]?|[2-9]|[a-z]+)(?:\.0+)?(?![\w/]|\.\d)"
)
_CLAUSES = {"up": "vs {}", "basic": "else {}", "below": "{} below"}
_MOVE_FIRST = re.compile(rf"((?:don'?t )?(?:{'|'.join(MOVES.values())}))(?: on)?[ :,]+(.+)")


def read_indices(text: str, best: Indices) -> Indices:
    """What a row leaves unsaid is taken from the table's own index for that hand."""
    found: dict[object, Index | int] = {}
    for place, row in enumerate(rows_of(text), 1):
        with row.named():
            for play in _plays(row, place, best):
                if found.setdefault(getattr(play, "place", "insurance"), play) != play:
                    raise BadFile("That hand has an index already. Name each one's move.")
        if len(found) > _MOST:
            raise BadFile(f"That is over the limit of {_MOST} indices.")
    if not found:
        raise BadFile(f"There are no indices in it. {EXAMPLE}")
    insurance = next((one for one in found.values() if isinstance(one, int)), None)
    return Indices(insurance, tuple(one for one in found.values() if isinstance(one, Index)))


def _plays(row: Row, place: int, best: Indices) -> Iterator[Index | int]:
    """A bare number is the index of insurance."""
    line = ",".join(row.cells).strip(",")
    if row.headings and not up_cards(row.headings) and sum(map(bool, row.cells)) > 1:
        parts = [(role, cell) for role, _, cell in row.by_role() if cell != "-"]
        if ups := [cell for role, cell in parts if role == "up" and not up_card_of(cell)]:
            raise BadFile(f"{quoted(ups[0])} is not an up card.")
        line = ",".join(_CLAUSES.get(role, "{}").format(cell) for role, cell in parts)
    if re.search(r"\bins(ur\w+)?\b|even money", line):
        yield insurance_index(re.sub(r"^#?\d+[.)]?[ ,]+(?=[a-z].*\d)", "", line))
    elif up_cards(row.headings) and not re.search(r"\b(vs?|against)\b", line):
        grid = grid_line(row)
        for up, cell in grid.cells:
            if cell and not code_of(cell):
                yield _in_section(grid.label, up, cell, grid.section, row.is_adrift, best)
    else:
        yield _only_reading(line, place, row, best)


def _only_reading(line: str, place: int, row: Row, best: Indices) -> Index:
    """Every way to cut it into a hand, an up card and a rule is tried. Just one may make sense."""
    numbered = re.match(r"#?\d+[.)](?!\d) ?,?|#\d+[ ,]+|(\d+)[ ,]+", line)
    texts = [line] if not numbered or numbered[1] else []
    if numbered and int(numbered[1] or 1) <= place:
        texts.append(line[numbered.end() :])
    plays, refusals = set[Index](), list[BadFile]()
    for text, cut in ((text, cut) for text in texts for cut in range(1, _LONGEST_HAND)):
        against = _AGAINST.match(text, cut)
        if not against or not (up := up_card_of(against[2])) or text[cut - 1] in " ,":
            continue
        hand, rule = text[:cut], re.sub(r"^-(?=\d)", " - ", text[against.end() :])
        first = _MOVE_FIRST.fullmatch(hand)
        for label, said in [(hand, rule), *([(first[2], f"{first[1]} {rule}")] if first else [])]:
            try:
                plays.add(_in_section(label, up, said, row.section, row.is_adrift, best))
            except BadFile as refusal:
                is_likely = against[1] and (_row(label, row.section) or not refusals)
                refusals.insert(0 if is_likely else len(refusals), refusal)
    if len(plays) == 1:
        return plays.pop()
    if plays:
        raise BadFile(f"It can be read in two ways. {EXAMPLE}")
    raise refusals[0] if refusals else BadFile(f"{EXAMPLE}. If it is a title, start it with #.")


def _row(label: str, section: str) -> str | None:
    """An index is for one total, or one pair: not for a span, nor for one way to make a total."""
    hands = hands_of(label, section)
    if not hands or hands.low != hands.high or re.search(r"[ ,][shdp]$", label):
        return None
    if hands.kind in ("rank", "pair"):
        return row_of(0, False, 1 if hands.low == 11 else hands.low) if 0 < hands.low < 12 else None
    is_two_cards = hands.kind == "hard" and re.search(r"[\dtxjqk] ?[,+/&] ?[\dtxjqk]", label)
    row = f"{'hard' if hands.kind == 'hard' else 'soft'}{hands.low}"
    return row if row in ROWS and not is_two_cards else None


def _in_section(
    label: str, up: int, said: str, section: str, is_adrift: bool, best: Indices
) -> Index:
    if not (row := _row(label, section)):
        raise BadFile(f"{quoted(label)} is not a hand: one total, soft hand or pair. {EXAMPLE}")
    rule, own = read_rule(said), [one for one in best.plays if (one.row, one.up) == (row, up)]
    nearest = min(own, key=lambda one: abs(one.index - rule.index), default=None)
    seems_a_surrender = bool(nearest and nearest.choice == "surrender")
    implied = {"surrender": MOVE_OF_CODE["R"], "double": MOVE_OF_CODE["D"]}.get(section)
    is_unclear = seems_a_surrender and not implied
    is_unclear |= bool(implied and is_adrift and not (nearest and nearest.choice == implied))
    if is_unclear and not rule.move:
        raise BadFile(f"It is not clear if that is a {implied or 'surrender'}. Name its move.")
    if is_adrift and row != _row(label, ""):
        raise BadFile(f"It is not clear if {quoted(label)} is still in the {section} section.")
    return _play(row, up, rule, implied, own)


def _play(row: str, up: int, rule: Rule, implied: ActionName | None, own: list[Index]) -> Index:
    move = rule.move or implied
    above, below = _usual_moves(row, move, own)
    if move and rule.other:
        is_usually_above = move == above or rule.other == below
        above, below = (move, rule.other) if is_usually_above else (rule.other, move)
    if rule.move and rule.is_above is None and move != above:
        raise BadFile(f"Say on which side of it to {move}, as in: {move} below {rule.index}")
    if move and rule.is_above is not None and rule.is_above != (move == above):
        above, below = below, above
    play = Index.between(row, up, above, below, rule.index)
    if (play.choice == "split") != row.startswith("pair") and play.choice != "surrender":
        raise BadFile("Only a pair can be split, and its other indices are those of its total.")
    return play


def _usual_moves(row: str, move: ActionName | None, own: list[Index]) -> tuple[ActionName, ...]:
    """At the index or above, and below it."""
    for one in sorted(own, key=lambda one: one.choice != move):
        is_among = one.choice != "surrender" and move in (None, one.move, one.otherwise)
        if is_among or move == one.choice:
            return one.move, one.otherwise
    is_stiff = row.startswith("hard") and int(row[4:]) > 11
    usual: ActionName = "split" if row.startswith("pair") else "stand" if is_stiff else "double"
    if move in (None, "hit") or (move == "stand" and usual == "split"):
        return usual, move or "hit"
    return move or usual, "hit"
