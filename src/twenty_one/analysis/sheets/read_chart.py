"""Putting a file's lines together as a chart."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from twenty_one.analysis.odds.chart import COLUMNS, ROWS, Chart, column_of, row_of
from twenty_one.analysis.sheets.chart_labels import Labels
from twenty_one.analysis.sheets.chart_layouts import NUMBERS_FOR_MOVES, ChartLine, chart_lines
from twenty_one.analysis.sheets.rows import rows_of
from twenty_one.analysis.sheets.words import code_of
from twenty_one.engine.rules import Rules
from twenty_one.errors import BadFile
from twenty_one.text import quoted

Codes = dict[str, dict[int, str]]
"""By row and up card."""
_MOST_PROBLEMS = 12


class ChartAsRead(Struct, frozen=True):
    chart: Chart
    assumptions: list[str]


def read_chart(text: str, rules: Rules) -> ChartAsRead:
    return _Reader(chart_lines(list(rows_of(text))), rules).read()


class _Reader:
    def __init__(self, lines: list[ChartLine], rules: Rules) -> None:
        self._lines, self._rules, self._labels = lines, rules, Labels(lines)
        self._problems = dict[str, None]()
        self._assumptions = dict.fromkeys(self._labels.assumptions)
        self._codes: Codes = defaultdict(dict)
        self._surrenders: Codes = defaultdict(dict)
        self._unknown: set[str] = set()
        self._stands_in_full: set[str] = set()

    def read(self) -> ChartAsRead:
        for line in self._lines:
            self._take(line)
        self._check_codes()
        self._fill_the_ends()
        if any(row.startswith("pair") for row in self._codes):
            for rank in (rank for rank in (5, 10) if f"pair{rank}" not in self._codes):
                self._codes[f"pair{rank}"] = dict.fromkeys(range(1, 11), "N")
                self._assumptions[f"{rank},{rank} has no row, and so plays as hard {2 * rank}."] = (
                    None
                )
        # A file with numbers for moves has private labels too.
        missing = [row for row in ROWS if row not in self._codes]
        if missing and NUMBERS_FOR_MOVES not in self._problems:
            self._problems[_missing(missing)] = None
        if self._problems:
            shown = list(self._problems)[:_MOST_PROBLEMS]
            more = len(self._problems) - len(shown)
            raise BadFile("\n".join(shown + [f"And {more} more."] * (more > 0)))
        chart = Chart({})
        for row in dict.fromkeys((*ROWS, *self._codes)):
            chart[row] = [self._cell(chart, row, up) for up in range(1, 11)]
        return ChartAsRead(chart, list(self._assumptions))

    def _take(self, line: ChartLine) -> None:
        if (rows := self._labels.rows(line)) is None:
            told = f"{quoted(line.label)} is no row, as 16, A,7 and 8,8 are. Start a title with #."
            self._problems[f"line {line.row.number}: {told}"] = None
        elif not rows:
            self._assumptions["Hard totals under 5 and soft ones under 13 are passed over."] = None
        for row in rows or ():
            for up, cell in line.cells:
                self._note(line, row, up, cell)
            if any(len(cell) > 2 and code_of(cell) == "S" for _, cell in line.cells):
                self._stands_in_full.add(row)

    def _note(self, line: ChartLine, row: str, up: int, cell: str) -> None:
        code, is_surrender = code_of(cell), line.section == "surrender"
        where = f"line {line.row.number}, row {row}, column {column_of(up)}"
        if is_surrender:
            code = "N" if not cell or (code and code[0] not in "YR") else code
        elif not cell:
            self._problems[f"{where}: the cell is empty."] = None
        elif code and set(code) & set("PYN") and "pair" not in row and not row.startswith("7-7"):
            self._problems[f"{where}: {quoted(cell)} is not a move here, but for a pair."] = None
        if cell.replace(".", "").isdigit():
            self._problems = {NUMBERS_FOR_MOVES: None} | self._problems
        elif cell and not code and cell not in self._unknown:
            self._unknown.add(cell)
            told = f"{quoted(cell.capitalize())} is not a move. Use H, S, P, Dh, Ds, Rh, Rs or Rp."
            self._problems[f"{where}: {told}"] = None
        noted = (self._surrenders if is_surrender else self._codes)[row].setdefault(up, code or "")
        if code and noted and noted != code:
            told = f"The rows, or columns for J, Q and K, that give {row} disagree. Keep one."
            self._problems[told] = None

    def _check_codes(self) -> None:
        for column, up in COLUMNS.items():
            if lacking := [row for row, cells in self._codes.items() if up not in cells]:
                self._problems[f"column {column} is missing, for row {lacking[0]}."] = None
        splits = any(set(code) & set("PY") for row in self._codes.values() for code in row.values())
        for row in ("pairA", "pair8"):
            stands = list(self._codes.get(row, {}).values()).count("S")
            if not splits and stands > 5 and row not in self._stands_in_full:
                self._problems[
                    "S along A,A or 8,8 may mean split, since nothing else does. "
                    "Write P for split, or Stand in full if that is meant."
                ] = None

    def _fill_the_ends(self) -> None:
        for kind in ("hard", "soft"):
            rows = [row for row in ROWS if row.startswith(kind)]
            if not (given := [place for place, row in enumerate(rows) if row in self._codes]):
                continue
            ends = [(given[-1], rows[given[-1] + 1 :], "S", "Above {}, it stands.")]
            ends += [(given[0], rows[: given[0]], "H", "Below {}, it hits.")] * (kind == "hard")
            for place, beyond, code, told in ends:
                is_21 = beyond == [f"{kind}21"]
                if beyond and (is_21 or set(self._codes[rows[place]].values()) == {code}):
                    self._codes.update({row: dict.fromkeys(range(1, 11), code) for row in beyond})
                    self._assumptions |= {} if is_21 else {told.format(rows[place]): None}

    def _cell(self, chart: Chart, row: str, up: int) -> str:
        """`chart` has the rows before this one."""
        code = self._codes[row][up]
        if len(code) == 2 and code[0] in "PY":
            das = self._rules.double_after_split
            does = "splits, as this table has" if das else "does not split, as this table has no"
            self._assumptions[f"Y/N or Ph {does} doubling after a split."] = None
            code = "P" if das else code[1]
        if code == "N":
            rank = 1 if row.endswith("A") else int(row[4:]) if row[4:].isdigit() else 7
            code = "H" if rank == 1 else chart[row_of(2 * rank, False)][up - 1].upper()
        code = {"Y": "P"}.get(code, code)
        if code == "D":
            self._assumptions["A bare double stands on soft 18 or more, and otherwise hits."] = None
            code += "S" if row in ("soft18", "soft19", "soft20", "soft21") else "H"
        elif code == "R" and not row.startswith("rescue"):
            told = "A bare surrender stands on 17 or more, splits 8,8, and otherwise hits."
            self._assumptions[told] = None
            code += "P" if row == "pair8" else "S" if row in _HIGH else "H"
        if self._surrenders.get(row, {}).get(up, "N") != "N":
            told = "Surrender rows lie over the others. A pair that is split is not its total."
            self._assumptions[told] = None
            code = "R" + code[-1]
        return code.capitalize()


_HIGH = (*(f"hard{total}" for total in range(17, 22)), "pair9", "pair10")


def _missing(rows: Iterable[str]) -> str:
    names = list(rows)
    for kind, section in (("hard", "hard totals"), ("soft", "soft hands"), ("pair", "pairs")):
        if all(row in names for row in ROWS if row.startswith(kind)):
            names = [f"for {section}", *(name for name in names if not name.startswith(kind))]
    several = len(names) > 1 or names[0].startswith("for")
    told = "rows {} are missing. Add them." if several else "row {} is missing. Add it."
    return told.format(", ".join(names))
