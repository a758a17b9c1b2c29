import csv
import io

from twenty_one.analysis.odds.chart import COLUMNS, Chart


def as_csv(chart: Chart) -> str:
    rows = [[row, *(cells[up - 1] for up in COLUMNS.values())] for row, cells in chart.items()]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([["hand", *COLUMNS], *rows])
    return text.getvalue()
