from itertools import groupby

from rich.console import Group, RenderableType
from rich.text import Text

from twenty_one.game.money import dollars, signed
from twenty_one.reports.parts import bar, gain, grid, heading
from twenty_one.reports.tables import rules_note
from twenty_one.rulebook.files import RuleSet
from twenty_one.sim.figures import Figures
from twenty_one.words.naming import plural

_LOWEST, _HIGHEST = -3, 5


def sim_report(figures: Figures, table: RuleSet, symbols: bool) -> RenderableType:
    f, purse = figures, figures.purse
    stopped = ", stopped early" if f.interrupted else ""
    bets = f"{dollars(round(f.average_bet * purse.unit_cents))} a round on average"
    sitting, ever = plural(purse.sitting_rounds, "round"), f.lifetime_risk_of_ruin_pct
    ruin = f"{f.risk_of_ruin_pct:.1f}% in {sitting}, {ever:.1f}% if you never stop"
    rows: list[tuple[str, str | Text]] = [
        (
            "House edge",
            f"{f.house_edge_pct:.3f}% of bets, standard error {f.standard_error_pct:.3f}%",
        ),
        (
            "Standard deviation",
            f"{f.standard_deviation:.3f} units of {dollars(purse.unit_cents)} a round",
        ),
        ("Rounds", f"{f.win_pct:.1f}% won, {f.push_pct:.1f}% pushed, {f.loss_pct:.1f}% lost"),
        (
            "An hour",
            Text.assemble(
                gain(f.hourly_cents), f" over {purse.rounds_an_hour} rounds, betting {bets}"
            ),
        ),
        (f"Ruin from {dollars(purse.bankroll_cents)}", ruin),
    ]
    tallest = max(row.share_pct for row in f.sittings)
    spread = [
        (
            f"{signed(row.from_cents)} to {signed(row.to_cents)}",
            bar(row.share_pct / tallest, 40, symbols),
            f"{row.share_pct:.1f}%",
        )
        for row in f.sittings
    ]
    low, _, high = map(signed, f.sitting_percentiles_cents.values())
    return Group(
        heading(
            f"{table.name}: {plural(f.rounds, 'round')}{stopped}, "
            f"{f.rounds_per_second:,.0f} a second"
        ),
        rules_note(table.rules),
        grid(("", ""), rows, left=2),
        Text(),
        _by_count(f),
        heading(f"\nA sitting of {sitting}: nine in ten end between {low} and {high}"),
        grid(("", "", ""), spread, left=2),
    )


def _by_count(figures: Figures) -> RenderableType:
    rows = []
    for count, group in groupby(
        figures.by_true_count, lambda b: min(max(b.true_count, _LOWEST), _HIGHEST)
    ):
        bands = list(group)
        share = sum(band.share_pct for band in bands)
        edge = sum(band.share_pct * band.house_edge_pct for band in bands) / share
        units = "-".join(map(str, sorted({bands[0].units, bands[-1].units})))
        label = f"{count:+}" + {_LOWEST: " or less", _HIGHEST: " or more"}.get(count, "")
        rows.append((label, f"{share:.1f}%", f"{edge:.2f}%", units))
    return grid(("True count, rounded down", "Rounds", "House edge", "Units"), rows)
