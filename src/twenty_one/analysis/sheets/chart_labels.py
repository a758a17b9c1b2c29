"""Which rows of a chart a label means. Some labels are only clear from their company."""

import re

from twenty_one.analysis.odds.chart import is_further_row, row_of
from twenty_one.analysis.sheets.chart_layouts import ChartLine
from twenty_one.analysis.sheets.words import RANKS, Hands, hands_of
from twenty_one.errors import BadFile


class Labels:
    def __init__(self, lines: list[ChartLine]) -> None:
        self.assumptions: list[str] = []
        for line in lines:
            if surrender := re.fullmatch(r"sur(?:render)?[ _,:-]*(.+)", line.label):
                line.label, line.section = surrender[1], "surrender"
        lines = [line for line in lines if line.section != "surrender"]
        self._name_the_runs(lines)
        self._settle_twins([line for line in lines if _hands(line)])
        found = [hands for line in lines if (hands := _hands(line))]
        numbers = {kind: _numbers(found, kind) for kind in ("s", "pair", "soft", "rank")}
        self._s_means = self._decide_s(numbers)
        pairs = numbers["pair"] | (numbers["s"] if self._s_means == "pair" else set())
        self._by_total = any(11 < number < 22 for number in pairs)
        self.assumptions += ["Pairs go by their total, so that 16 is 8,8."] * self._by_total

    def rows(self, line: ChartLine) -> list[str] | None:
        """None if it is no label. Empty for a hand that needs no row."""
        if is_further_row(text := line.label.replace("paira", "pairA")):
            return [text]
        if not (hands := _hands(line)):
            return [] if text in ("bj", "blackjack", "natural") else None
        rows = [self._row(hands.kind, number) for number in range(hands.low, hands.high + 1)]
        return None if rows == [None] else list(filter(None, rows))

    def _row(self, kind: str, number: int) -> str | None:
        kind = self._s_means if kind == "s" else kind
        if kind == "kicker":
            kind, number = "soft", number + 11
        elif kind == "pair" and self._by_total:
            kind, number = "rank", 0 if number % 2 else number // 2
        elif kind == "pair":
            kind, number = "rank", 2 if number == 22 else number
        if kind == "rank":
            return row_of(0, False, 1 if number == 11 else number) if 1 <= number <= 11 else None
        if number > 21 or (kind == "soft" and number < 11):
            return None
        return row_of(number, kind == "soft") if number >= (13 if kind == "soft" else 5) else ""

    def _name_the_runs(self, lines: list[ChartLine]) -> None:
        """Bare numbers may run through the hard totals, then the soft ones, and then the pairs."""
        runs: list[dict[int, ChartLine]] = [{}]
        for line in (line for line in lines if not line.section):
            if (hands := _hands(line)) and hands.kind == "hard" and line.label[0] not in "hn":
                number = hands.low
            elif not hands and line.label in RANKS:
                number = {1: 11}.get(RANKS[line.label], RANKS[line.label])
            else:
                continue
            last = list(runs[-1])[-2:]
            turns = len(last) == 2 and (last[1] - last[0]) * (number - last[1]) < 0
            skips = len(last) == 2 and min(last[1], number) < 12 < max(last[1], number)
            runs += [{}] * (turns or skips or number in runs[-1])
            runs[-1][number] = line
        kinds = ["pair" if max(r) < 12 else "soft" if min(r) > 11 else "hard" for r in runs if r]
        labelled = [hands.kind for line in lines if (hands := _hands(line))]
        has_soft = {"soft", "s"} & {*kinds, *labelled}
        if len(set(kinds)) == len(kinds) > 1 and "hard" in kinds and has_soft:
            names = ", then ".join(kinds).replace("pair", "pairs")
            self.assumptions.append(f"The numbered rows are {names}.")
            for kind, run in zip(kinds, runs, strict=True):
                for line in run.values():
                    line.section = kind

    def _settle_twins(self, lines: list[ChartLine]) -> None:
        """Two like cards that come twice are the pair among the pairs, and elsewhere a total."""
        hands = list(map(_hands, lines))

        def among_pairs(at: int) -> int:
            beside = (one for one in hands[max(0, at - 1) : at + 2] if one and one != hands[at])
            said = re.search("pair|soft|hard", f"{lines[at].label} {lines[at].section}")
            by_title = 0 if not said else 3 if said[0] == "pair" else -3
            return by_title + sum(1 if one.kind in ("rank", "pair") else -1 for one in beside)

        for rank in range(1, 11):
            twins = {at: among_pairs(at) for at, one in enumerate(hands) if one == _pair(rank)}
            for at in (at for at in twins if twins[at] < max(twins.values())):
                total = "soft 12" if rank == 1 else f"hard {2 * rank}"
                self.assumptions.append(f"Away from the pairs, {lines[at].label} is {total}.")
                lines[at].label = total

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
        raise BadFile("Rows such as s8 could be soft hands or pairs. Write A,8 or 8,8.")


def _hands(line: ChartLine) -> Hands | None:
    return hands_of(line.label, line.section)


def _pair(rank: int) -> Hands:
    return Hands("rank", rank, rank)


def _numbers(found: list[Hands], kind: str) -> set[int]:
    return {number for hands in found if hands.kind == kind for number in (hands.low, hands.high)}
