"""The grammar of what an index says: stand at +3 or more, else hit."""

import re

from msgspec import Struct

from twenty_one.analysis.odds.chart import MOVE_OF_CODE
from twenty_one.analysis.sheets.words import MOVES, code_of
from twenty_one.engine.commands import ActionName
from twenty_one.errors import BadFile
from twenty_one.text import quoted

EXAMPLE = "Write the hand, the up card and the index, as in: 16 vs 10, 0, stand"
_MORE, _LESS = "more|higher|greater|above|over|up", "less|lower|below|under"
_COUNT = r"(?:(?:an? )?(?:true count|count|tc)(?: of)? ?)?"
_SIDES = (
    (f">=|=>|at or above|at least|from|(?:or|and) (?:{_MORE})", True, 0),
    (f"<=|=<|at or below|at most|(?:or|and) (?:{_LESS})", False, 1),
    (f">|(?:{_MORE})(?: than)?", True, 1),
    (f"<|(?:{_LESS})(?: than)?", False, 0),
)
"""Each way to say where a move is made: whether that is above, and how far on the index is."""
_TOKENS = re.compile(
    rf"(?P<C>(?:(?P<before>{'|'.join(words for words, _, _ in _SIDES)}) ?{_COUNT})?"
    r"(?P<sign>\+ ?|-|minus |negative |plus )?(?P<number>\d{1,3}(?:\.\d+)?)(?![\d.]\d|\d)"
    rf"(?P<after>[-+](?![\w])| (?:or|and) (?:{_MORE}|{_LESS})\b)?)"
    rf"|(?P<M>(?P<negated>don'?t |do not |no )?(?P<move>{'|'.join(MOVES[c] for c in 'HSDPR')})\b)"
    r"|(?P<E>(?:or else|else|otherwise|instead of|rather than)\b|/)|(?P<B>below\b)|(?P<A>above\b)"
    r"|(?P<dash>- +\d)"
    r"|(?:at|if|when|is|of|(?:a )?(?:true count|count|tc)|index|but)\b|->|- |[ ,;:()=@.→]"
)
_SHAPES = "M?C|CM|(MC|CM)(EM|ME|M[AB]|[AB]M)|MEMC|MCMC|CMCM|(?P<unlabelled>CMM|MCM)"
"""C is a count, M a move, E is else, and A and B are above and below with no count of their own."""


class Rule(Struct, frozen=True):
    index: int
    """The lowest count of the upper side."""
    is_above: bool | None = None
    """On which side the move is made, if that is said."""
    move: ActionName | None = None
    other: ActionName | None = None


def read_rule(said: str) -> Rule:
    said = re.sub(r"\b[dr][hsp]\b", lambda code: " else ".join(code[0]), said)
    tokens, at = list[re.Match[str]](), 0
    while at < len(said):
        if not (token := _TOKENS.match(said, at)):
            raise BadFile(
                f"{quoted(re.split('[ ,:]', said[at:])[0])} means nothing here. {EXAMPLE}"
            )
        if token["dash"]:
            raise BadFile("That dash may or may not be a minus. Write -4 or +4, after a comma.")
        tokens, at = tokens + [token] * bool(token.lastgroup), token.end()
    kinds = "".join(token.lastgroup or "" for token in tokens)
    if not (shape := re.fullmatch(_SHAPES, kinds)):
        raise BadFile(f"It needs one index, and two moves need an else between them. {EXAMPLE}")
    (index, is_above), *second = (_count(token) for token in tokens if token["C"])
    moves = [MOVE_OF_CODE[code_of(token["move"]) or ""] for token in tokens if token["M"]]
    negated = [bool(token["negated"]) for token in tokens if token["M"]]
    if is_above is None and re.search("[AB]", kinds):
        index, is_above = index + ("A" in kinds), "B" in kinds
    is_opposite = second in ([], [(index, is_above is False)]) and "AB"[not is_above] not in kinds
    is_said_once = (len(set(moves)) < len(moves)) == (any(negated) and len(moves) > 1)
    is_unclear = is_above is not None if shape["unlabelled"] else is_above is None and any(negated)
    if not is_opposite or not is_said_once or is_unclear or negated == [True, True]:
        raise BadFile("Which move is for which counts is not clear. Write: stand at 3, else hit")
    return Rule(index, not is_above if negated[:1] == [True] else is_above, *dict.fromkeys(moves))


def insurance_index(line: str) -> int:
    """It is read as a stand would be, since both are for high counts."""
    said = re.sub(r"\b(don'?t|do not|no|decline|refuse)( take| insure| insurance)*\b", "hit", line)
    said = re.sub(
        r"\b(any( hand)?|all|vs?\.?|against|dealer|an?(?! (true|count|tc))|ace)\b", " ", said
    )
    said = re.sub(r"\b(ins|insur\w+|even money|take|buy|yes|or(?= even))\b|/", " ", said)
    rule = read_rule(f"stand {said}")
    if rule.is_above is False or rule.other not in (None, "hit"):
        raise BadFile("Insurance is taken from a count upwards, as in: Insurance +3")
    return rule.index


def _count(token: re.Match[str]) -> tuple[int, bool | None]:
    if not (number := float(token["number"])).is_integer() or (token["before"] and token["after"]):
        raise BadFile(f"{quoted(token[0])} is not an index: one whole number, on one side.")
    index = int(-number if token["sign"] in ("-", "minus ", "negative ") else number)
    side = (token["before"] or token["after"] or "").strip()
    for words, is_above, further in _SIDES:
        if re.fullmatch(words, side):
            return index + further, is_above
    # Some charts write 3+ for that or more, -1- for that or less, and 0- for anything under 0.
    return index + (side == "-" and index != 0), (side == "+" if side else None)
