"""Which rows of a chart a line's label means. Some labels are only clear from their company."""

import re
from collections.abc import Iterator

from msgspec import Struct

from twenty_one.analysis.odds.chart import is_further_row, row_of
from twenty_one.analysis.strategy.chart_file.codes import RANKS
from twenty_one.analysis.strategy.chart_file.layouts import ChartLine
from twenty_one.text import tidy

_RANK = r"(?:10|11|[1-9atjqk])"
_KINDS = {
    "hard": r"hard|h|n",
    "soft": r"soft",
    "pair": r"pairs?(?: ?of)?|split|sp|p",
    "s": r"s",
}
_AND_UP = r"(?:>=|≥) ?(.+)|(.+?) ?(?:\+|(?:or|and|&) (?:more|up|higher|above|over))"
_AND_DOWN = r"(?:<=|≤) ?(.+)|(.+?) ?(?:-|(?:or|and|&) (?:less|fewer|under|lower|below))"


class Label(Struct, frozen=True):
    kind: str
    """hard, soft or rank; or, until the others have been seen, pair or s."""
    low: int
    high: int


class Labels:
    def __init__(self, lines: list[ChartLine]) -> None:
        self.assumptions: list[str] = []
        self.problems: list[str] = []
        self._settled: dict[int, Label] = {}
        """By the id of its line."""
        lines = [line for line in lines if not self.is_surrender(line)]
        self._title_the_runs(lines)
        self._settle_twins([line for line in lines if self._read(line)])
        found = [label for line in lines if (label := self._read(line))]
        numbers = {kind: _numbers(found, kind) for kind in ("s", "pair", "soft", "rank")}
        self._s_means = self._decide_s(numbers)
        pairs = numbers["pair"] | (numbers["s"] if self._s_means == "pair" else set())
        self._by_total = any(11 < number < 22 for number in pairs)
        if self._by_total:
            self.assumptions.append("Pairs go by their total, so that 16 is 8,8.")

    def is_surrender(self, line: ChartLine) -> bool:
        return line.section == "surrender" or tidy(line.label).startswith("sur")

    def rows(self, line: ChartLine) -> list[str] | None:
        """None if it is no label. Empty for a hand that needs no row."""
        if is_further_row(text := tidy(line.label).replace("paira", "pairA")):
            return [text]
        if text in ("bj", "blackjack", "natural"):
            return []
        if not (label := self._read(line)):
            return None
        rows = [row for n in range(label.low, label.high + 1) for row in self._rows(label.kind, n)]
        return None if "" in rows and label.low == label.high else [row for row in rows if row]

    def _rows(self, kind: str, number: int) -> Iterator[str]:
        kind = self._s_means if kind == "s" else kind
        if kind == "kicker":
            kind, number = "soft", number + 11
        if kind == "pair" and self._by_total:
            kind, number = "rank", 0 if number % 2 else number // 2
        elif kind == "pair":
            kind, number = "rank", 2 if number == 22 else number
        if kind == "rank":
            yield row_of(0, False, 1 if number == 11 else number) if 1 <= number <= 11 else ""
        elif number > 21 or (kind == "soft" and number < 11) or not kind:
            yield ""
        elif number >= (13 if kind == "soft" else 5):
            yield row_of(number, kind == "soft")

    def _read(self, line: ChartLine) -> Label | None:
        if id(line) in self._settled:
            return self._settled[id(line)]
        text = re.sub(r"^sur(?:render)?[ _,:-]*|[][()'\"]", "", tidy(line.label))
        text = re.sub(r"[a-z]{3,}", lambda word: _in_digits(word[0]), text)
        text = re.sub(r"(.+?)[ _,]+(hard|soft|pair)s?", r"\2 \1", text)
        section = "" if line.section == "surrender" else line.section
        return _single(text, section) or _span(text, section)

    def _title_the_runs(self, lines: list[ChartLine]) -> None:
        """Bare numbers may run through the hard totals, then the soft ones, and then the pairs."""
        runs: list[dict[int, ChartLine]] = [{}]
        for line in lines:
            label, rank = self._read(line), RANKS.get(tidy(line.label))
            is_bare = label and label.kind == "hard" and not re.match("[hn]", tidy(line.label))
            number = (
                label.low if label and is_bare else None if label else {1: 11}.get(rank or 0, rank)
            )
            if number is not None and not line.section:
                last = list(runs[-1])[-2:]
                turns = len(last) == 2 and (last[1] - last[0]) * (number - last[1]) < 0
                skips = len(last) == 2 and max(last[1], number) > 12 and min(last[1], number) < 12
                runs += [{}] * (turns or skips or number in runs[-1])
                runs[-1][number] = line
        kinds = [
            "pair" if max(run) < 12 else "soft" if min(run) > 11 else "hard" for run in runs if run
        ]
        has_soft = "soft" in kinds or any(
            (one := self._read(line)) and one.kind in ("soft", "s") for line in lines
        )
        if len(set(kinds)) == len(kinds) > 1 and "hard" in kinds and has_soft:
            names = ", then ".join({"pair": "pairs"}.get(kind, kind) for kind in kinds)
            self.assumptions.append(f"The numbered rows are {names}.")
            for kind, run in zip(kinds, runs, strict=True):
                for line in run.values():
                    line.section = kind

    def _settle_twins(self, lines: list[ChartLine]) -> None:
        """Two like cards that come twice are the pair among the pairs, and elsewhere a total."""
        labels = [self._read(line) for line in lines]

        def among_pairs(at: int) -> int:
            beside = (one for one in labels[max(0, at - 1) : at + 2] if one and one != labels[at])
            said = re.search("pair|soft|hard", f"{tidy(lines[at].label)} {lines[at].section}")
            by_title = 0 if not said else 3 if said[0] == "pair" else -3
            return by_title + sum(1 if one.kind in ("rank", "pair") else -1 for one in beside)

        for rank in range(1, 11):
            twins = [at for at, one in enumerate(labels) if one == Label("rank", rank, rank)]
            most = max(map(among_pairs, twins), default=0)
            for at in (at for at in twins if among_pairs(at) < most):
                kind, total = ("soft", 12) if rank == 1 else ("hard", 2 * rank)
                self._settled[id(lines[at])] = Label(kind, total, total)
                self.assumptions.append(
                    f"Away from the pairs, {lines[at].label} is {kind} {total}."
                )

    def _decide_s(self, numbers: dict[str, set[int]]) -> str:
        """s8 is a pair of eights to some, and an ace and an eight to others."""
        s, has_soft, has_pairs = numbers["s"], numbers["soft"], numbers["pair"] | numbers["rank"]
        if not s or min(s) >= 11:
            return "soft"
        if has_soft and not has_pairs:
            self.assumptions.append("Rows such as s8 are pairs, since the soft hands have others.")
            return "pair"
        if has_pairs and not has_soft and max(s) <= 10:
            self.assumptions.append("Rows such as s8 are soft: an ace and an 8.")
            return "kicker"
        self.problems.append("Rows such as s8 could be soft hands or pairs. Write A,8 or 8,8.")
        return ""


def _numbers(labels: list[Label], kind: str) -> set[int]:
    return {n for label in labels if label.kind == kind for n in (label.low, label.high)}


def _in_digits(word: str) -> str:
    value = (
        RANKS.get(word) or RANKS.get(word.removesuffix("s")) or RANKS.get(word.removesuffix("es"))
    )
    return word if value is None else "a" if value == 1 else str(value)


def _single(text: str, section: str) -> Label | None:
    for kind, words in _KINDS.items():
        again = r"[ _,:-]+(?=[hsp])|" * (kind != "s")
        if named := re.fullmatch(
            rf"(?:{words})(?:{again}[ _,:-]*(?:totals? )?(?=[\datjqk]))(.+)", text
        ):
            is_told = kind == "s" and section in ("soft", "pair")
            return _single(named[1].removeprefix("total "), section if is_told else kind)
    if suffixed := re.fullmatch(r"(\d{1,2})[ _,]?(ds|sd|soft|hard|pair|[shdp])", text):
        number, suffix = int(suffixed[1]), suffixed[2]
        if suffix in ("ds", "sd"):
            return Label("rank", 1, 1) if number in (2, 12, 22) else None
        if suffix == "s" and number < 11:  # As in "8s".
            return Label("rank", number, number)
        return Label({"s": "soft", "h": "hard"}.get(suffix[0], "pair"), number, number)
    if by_total := re.fullmatch(r"a(1[1-9]|2[01])", text):
        return Label("soft", int(by_total[1]), int(by_total[1]))
    if re.fullmatch(r"[01]?\d|2[01]", text) or (text == "22" and section in ("pair", "s")):
        number = int(text)
        number += 11 * (section == "soft" and 2 <= number <= 10)
        return Label(section or "hard", number, number)
    if text in RANKS and section in ("pair", "s"):
        return Label("rank", RANKS[text], RANKS[text])
    return _two_cards(text)


def _two_cards(text: str) -> Label | None:
    if not (cards := re.fullmatch(rf"({_RANK}) ?[,:+/&_ -]? ?({_RANK})", text)):
        return None
    low, high = sorted((RANKS[cards[1]], RANKS[cards[2]]))
    if low == high:
        return Label("rank", low, low)
    is_a_span = "-" in text and "a" not in text
    if low > 1 and re.search("[,+/&]", text):
        return Label("hard", low + high, low + high)
    return Label("soft", high + 11, high + 11) if low == 1 and not is_a_span else None


def _span(text: str, section: str) -> Label | None:
    """13-16, 17+ or 8 or less."""
    for pattern, upwards in (
        (_AND_UP, True),
        (_AND_DOWN, False),
        (r"> ?(.+)", True),
        (r"< ?(.+)", False),
    ):
        if (found := re.fullmatch(pattern, text)) and (
            end := _single(found[found.lastindex or 0], section)
        ):
            if end.kind not in ("hard", "soft", "s"):
                return None
            beyond = text[0] in "<>" and text[1] != "="
            if upwards:
                return Label(end.kind, end.low + beyond, 21)
            return Label(end.kind, 4 if end.kind == "hard" else 12, end.low - beyond)
    for dash in re.finditer(r" ?(?:-|to|thru|through|\.\.) ?", text):
        if first := _single(text[: dash.start()], section):
            inherited = "pair" if first.kind == "rank" else first.kind
            last = _single(text[dash.end() :], inherited)
            if last and (last.kind == first.kind or last.kind == inherited):
                return Label(first.kind, *sorted((first.low, last.low)))
    return None
