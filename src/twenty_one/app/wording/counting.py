"""Counts, spreads and risks, as people write them and read them."""

import math
import re
import shlex
import unicodedata

from twenty_one.analysis.counting.plays import SETS, Indices, Which
from twenty_one.analysis.counting.spreads import Spread, Step
from twenty_one.analysis.counting.systems import SYSTEMS, Counting, Tags, readings
from twenty_one.app.parsing.amounts import read_cents
from twenty_one.engine.cards import RANKS
from twenty_one.engine.money import dollars
from twenty_one.engine.variants.blackjack import Blackjack
from twenty_one.errors import Refusal
from twenty_one.tables.view import View
from twenty_one.text import quoted, suggestion, tidy

_TITLES = {
    "ko": "KO", "hi-opt-1": "Hi-Opt I", "hi-opt-2": "Hi-Opt II", "omega-2": "Omega II",
    "red-7": "Red 7",
}  # fmt: skip
_SAME = {
    "knockout": "ko", "reko": "ko", "wonghalves": "halves", "wongshalves": "halves",
    "highlow": "hi-lo", "hilow": "hi-lo", "highlo": "hi-lo", "plusminus": "hi-lo",
    "einstein": "hi-opt-1", "ho1": "hi-opt-1", "ho2": "hi-opt-2", "ao2": "omega-2",
    "advancedomega2": "omega-2", "r7": "red-7",
}  # fmt: skip
_NUMERALS = {"i": "1", "one": "1", "ii": "2", "two": "2", "seven": "7"}
_RANKS = ("aces", *map(str, range(2, 10)), "tens")
_MOST_TAG, _MOST_UNITS = 20, 9999
_BET = r"\$ ?(?:\d{1,3}(?:,\d{3})+(?![:=\d])|[\d.]{1,12}k?)|\d{0,4}\.\d{1,4}|\d{1,4}"
_STEP = re.compile(
    rf"(?:tc ?)?([-+]?\d{{1,3}})\+? ?[:=] ?(?:([1-9]) ?[x×*] ?)?({_BET})(?:[,; ]+|$)"
)


def read_tags(typed: str) -> tuple[Tags, str]:
    """A system's name or ten tags, and for tags a line that says how they were read."""
    start, _, text = tidy(typed).rpartition(":")
    if start.strip() not in ("", "a", "2"):
        raise Refusal("bad-count", "Tags start from the ace or the 2: put A: or 2: before them.")
    if not start and re.match(r"[a-z]", text):
        return _named(typed), ""
    text = text.replace("½", ".5").replace("+.", "+0.")
    words = _as_ten(re.split(r"[\s,;|/]+", text.strip("[]() ,;")))
    if len(words) != len(_RANKS) or not all(
        re.fullmatch(r"[-+]?(\d{1,2}|\d{0,2}\.\d\d?)", w) for w in words
    ):
        told = "Tags are ten numbers or thirteen, from the 2 to the ace: 1,1,1,1,1,0,0,0,-1,-1."
        raise Refusal("bad-count", told)
    tags = tuple(map(float, words))
    if len(set(tags)) == 1:
        raise Refusal("bad-count", "Tags that are all alike count nothing but the cards dealt.")
    if max(map(abs, tags)) > _MOST_TAG:
        raise Refusal("bad-count", f"A tag is from -{_MOST_TAG} to {_MOST_TAG}.")
    stated = {"a": [tags], "2": [(tags[-1], *tags[:-1])]}
    taken, *others = stated.get(start.strip()) or readings(tags)
    if others:
        line = ",".join(words)
        raise Refusal(
            "bad-count",
            "Do those tags start from the ace or from the 2? Both make a sensible count. "
            f"Write A:{line} or 2:{line}.",
        )
    order = "the ace to the tens" if taken == tags else "the 2 to the ace"
    return taken, f"The tags are read from {order}. {tags_line(Counting(taken))}"


def _named(typed: str) -> Tags:
    words = re.findall(r"[a-z0-9]+", unicodedata.normalize("NFKC", typed).lower())
    squeezed = "".join(_NUMERALS.get(w, w) for w in words if w not in ("the", "count", "system"))
    squeezed = re.sub(r"i$", "1", re.sub(r"ii$", "2", squeezed))
    names = {name.replace("-", ""): name for name in SYSTEMS} | _SAME
    if squeezed in names:
        return SYSTEMS[names[squeezed]]
    hint = suggestion(tidy(typed), SYSTEMS) or f" Choose {', '.join(SYSTEMS)}, or give ten tags."
    if squeezed == "hiopt":
        hint = " Say Hi-Opt I or Hi-Opt II."
    raise Refusal("bad-count", f"There is no count {quoted(typed)}.{hint}")


def _as_ten(words: list[str]) -> list[str]:
    """Thirteen tags have four alike for the tens: last, or just before the ace."""
    if len(words) != len(RANKS):
        return words
    alike = [at for at in (9, 8) if len({word.lstrip("+") for word in words[at : at + 4]}) == 1]
    if not alike:
        raise Refusal("bad-count", "Of thirteen tags, those of the 10, J, Q and K must be alike.")
    return words[: alike[0] + 1] + words[alike[0] + 4 :]


def count_title(counting: Counting) -> str:
    name = counting.name
    return _TITLES.get(name) or (name.title() if name in SYSTEMS else "Your count")


def tags_line(counting: Counting) -> str:
    if counting.is_red_7:
        return "Red 7: 2, 3, 4, 5, 6 and a red 7 count +1; aces, tens count -1."
    groups = []
    for tag in sorted(set(counting.tags) - {0}, reverse=True):
        ranks = (rank for rank, its in zip(_RANKS, counting.tags, strict=True) if its == tag)
        groups.append(f"{', '.join(ranks)} count {tag:+g}")
    return f"{count_title(counting)}: {'; '.join(groups)}."


def method_line(counting: Counting, variant: Blackjack, indices: Indices) -> str:
    plays = f"{len(indices.plays)} indices" if indices.plays else "no index plays"
    insures = "" if indices.insurance is None else f", insurance from {indices.insurance:+}"
    return f"{count_title(counting)}, each shoe from {counting.start(variant):g}, {plays}{insures}"


def read_set(typed: str) -> Which | None:
    squeezed = re.sub(r"[^a-z0-9]", "", tidy(typed))
    is_famous = re.fullmatch(r"(the)?i(llustrious)?18((and)?(the)?(fab|f)(4|four))?", squeezed)
    return "illustrious" if is_famous else squeezed if squeezed in SETS else None


def indices_name(which: Which) -> str:
    names = {
        "none": "no indices",
        "top": "the top indices",
        "all": "all the indices",
        "illustrious": "the Illustrious 18 and the Fab 4",
    }
    return names.get(which, "your own indices")


def start_line(counting: Counting, variant: Blackjack) -> str:
    return f"Start each shoe at {counting.start(variant):g}."


def count_kind(counting: Counting) -> str:
    return "true count" if counting.is_balanced else "running count"


def count_line(view: View, counting: Counting) -> str:
    seen, variant = view.seen, view.variant
    true = f"true count {counting.exact(seen, variant):+.1f}, " if counting.is_balanced else ""
    running = counting.running(seen, variant, view.red_sevens)
    return (
        f"{count_title(counting)}: running count {running:+g}, {true}"
        f"{counting.decks_unseen(sum(seen), variant):.1f} decks unseen."
    )


def count_note(view: View, counting: Counting) -> str:
    true = f", true {counting.exact(view.seen, view.variant):+.1f}" * counting.is_balanced
    return f"count {counting.running(view.seen, view.variant, view.red_sevens):+g}{true}"


def read_count(typed: str) -> float | None:
    """A count or a number of decks, as an answer."""
    text = tidy(typed).replace(" ", "").replace("½", ".5").replace(",", ".")
    return float(text) if re.fullmatch(r"[-+]?(\d{1,3}|\d{0,3}\.\d\d?)", text) else None


def read_span(typed: str, unit_cents: int) -> tuple[float, float] | None:
    """1-12 or $25-$300, in units. None if it is not of that form."""
    if not (span := re.fullmatch(rf"({_BET}) ?(?:-|to|\.\.) ?({_BET})", tidy(typed))):
        return None
    dollar = "$" if "$" in typed else ""
    least, most = (_units(dollar + bet.lstrip("$ "), unit_cents) for bet in span.groups())
    if not least <= most or not most:
        raise Refusal("bad-spread", f"--spread cannot be {quoted(typed)}: it runs up, as in 1-12.")
    return least, most


def read_spread(typed: str, unit_cents: int, counts: range) -> Spread:
    """1:1,2:4,4:8 is the units to bet from each count."""
    spread: dict[int, Step] = {}
    rest = tidy(typed).strip(",; ")
    while rest or not spread:
        step = _STEP.match(rest)
        if not step or int(step[1]) not in counts or int(step[1]) in spread:
            raise Refusal(
                "bad-spread",
                f"--spread cannot hold {quoted(re.split('[,; ]', rest)[0])}: give each count "
                f'({counts[0]} to {counts[-1]}) once, with its units, as in "1:1,2:4,4:8".',
            )
        spread[int(step[1])] = Step(_units(step[3], unit_cents), int(step[2]) if step[2] else None)
        rest = rest[step.end() :]
    if not any(step.units for step in spread.values()):
        raise Refusal("bad-spread", "That spread never bets.")
    first = min(spread)
    below = Step(min(1, spread[first].units))
    if first > counts[0] and spread[first] != below:
        spread[first - 1] = below
    return spread


def _units(bet: str, unit_cents: int) -> float:
    units = read_cents(bet) / unit_cents if bet.startswith("$") else float(bet)
    if units > _MOST_UNITS:
        raise Refusal("bad-spread", f"A spread bets {_MOST_UNITS:,} units at most.")
    return int(units) if units == int(units) else units


def spread_text(spread: Spread, unit_cents: int, counts: range) -> str:
    """As --spread takes it. A first step of more than one unit is written from the lowest count."""

    def bet(step: Step) -> str:
        is_neat = step.units == round(step.units, 2)
        amount = f"{step.units:g}" if is_neat else f"${step.units * unit_cents / 100:.0f}"
        return f"{step.spots}x{amount}" if step.spots else amount

    steps = sorted(spread.items())
    if steps and (steps[0][1].units > 1 or steps[0][1].spots):
        steps[0] = counts[0], steps[0][1]
    return ",".join(f"{count}:{bet(step)}" for count, step in steps)


def spread_line(spread: Spread, unit_cents: int) -> str:
    told, counts = [], sorted(spread)
    for count in counts:
        units, spots = spread[count].units, spread[count].spots
        bet = dollars(round(units * unit_cents)) + (
            f" on {spots} spots" if (spots or 1) > 1 else ""
        )
        when = "at any count" if len(counts) == 1 else f"below {counts[1]:+}"
        told.append(
            f"{bet if units else 'sit out'} {when if count == counts[0] else f'from {count:+}'}"
        )
    return ", ".join(told)


def shell_word(text: str) -> str:
    """Double quotes mean the same in every shell, until there is a $ or the like within them."""
    if re.fullmatch(r"[\w./-]+", text):
        return text
    return f'"{text}"' if re.fullmatch(r"[\w .,:=/%+-]+", text) else shlex.quote(text)


def read_risk(typed: str) -> float:
    """A share, from a per cent."""
    found = re.fullmatch(r"(-?\d{1,6}(?:\.\d{1,6})?|\.\d{1,6}) ?(%?)", tidy(typed))
    if not found or not 0 < float(found[1]) < 100:
        raise Refusal("bad-amount", f"--risk is above 0% and under 100%, not {quoted(typed)}.")
    if not found[2] and float(found[1]) < 1:
        percent = f"{100 * float(found[1]):g}%"
        raise Refusal("bad-amount", f"--risk could mean {found[1]}% or {percent}. Write the %.")
    return float(found[1]) / 100


def read_kelly(typed: str) -> float:
    """A fraction of Kelly's bets, as the risk of ruin for someone who never resizes them."""
    text = tidy(typed).removesuffix("kelly").strip()
    text = {"full": "1", "half": "1/2", "third": "1/3", "quarter": "1/4"}.get(text, text)
    found = re.fullmatch(r"(\d{0,3}\.?\d{1,4}) ?(?:(%)|/ ?([1-9]\d?))?", text)
    fraction = float(found[1]) / (100 if found[2] else int(found[3] or 1)) if found else 0
    if not 0.05 <= fraction <= 1:
        told = f"--kelly is from 0.05 to 1, such as half, 1/4 or 0.3, not {quoted(typed)}."
        raise Refusal("bad-amount", told)
    return math.exp(-2 / fraction)
