from twenty_one.analysis.counting.plays import Indices
from twenty_one.analysis.odds.chart import COLUMNS, Chart, column_of


def chart_csv(chart: Chart) -> str:
    rows = [[row, *(cells[up - 1] for up in COLUMNS.values())] for row, cells in chart.items()]
    return "".join(",".join(row) + "\n" for row in (["hand", *COLUMNS], *rows))


def indices_csv(indices: Indices) -> str:
    rows = ["hand,against,index,at or above,below"]
    rows += [f"insurance,A,{indices.insurance},,"] * (indices.insurance is not None)
    for play in indices.plays:
        hand = f"{play.row[:4]} {play.row[4:]}"
        rows.append(f"{hand},{column_of(play.up)},{play.index},{play.move},{play.otherwise}")
    return "\n".join(rows) + "\n"
