"""Tournaments and dailies in words."""

from collections.abc import Sequence

from twenty_one.app.wording.advice import move_name
from twenty_one.engine.daily import HANDS, Daily
from twenty_one.engine.match import Match
from twenty_one.engine.money import DOLLAR, dollars, signed
from twenty_one.engine.naming import Lettering, card_name, card_names, plural
from twenty_one.engine.view import View
from twenty_one.tables.contests.circuit import VENUES, venue_named

DAILY_HAS_NO_COACH = "The coach is off until the end of the daily."


def ordinal(place: int) -> str:
    last = 0 if place % 100 in (11, 12, 13) else place % 10
    return f"{place}{({1: 'st', 2: 'nd', 3: 'rd'}).get(last, 'th')}"


def progress(view: View) -> str:
    """Where the contest has got to."""
    if view.daily:
        practice = ", practice" if view.daily.practice else ""
        hand = min(len(view.daily.hands) + 1, HANDS)
        return f"daily {view.daily.date}{practice} · hand {hand} of {HANDS}"
    assert view.match
    match, venue = view.match, venue_named(view.match.venue)
    stage = (
        "play-off"
        if match.play_off
        else f"round {min(match.played + 1, match.rounds)} of {match.rounds}"
    )
    return f"{venue.title} · {stage}" if venue else stage


def heading(view: View, people: Sequence[str]) -> list[str]:
    """Where this is and, in a match, what the first of these people needs."""
    if not view.match:
        return [view.table]
    playing = [name for name in people if view.seat(name)]
    return [progress(view), *(need(view, name) for name in playing[:1])]


def schedule(match: Match) -> list[str]:
    """What is coming, the most telling first."""
    coming = []
    if cut := match.next_cut:
        when = "this round" if cut == match.played + 1 else f"round {cut}"
        coming.append(f"last place leaves after {when}")
    if rise := match.next_rise:
        coming.append(f"minimum {dollars(match.minimum(rise))} from round {rise}")
    return coming


def need(view: View, name: str) -> str:
    """$150 behind Mae, 2 rounds left."""
    match, me = view.match, [seat.name for seat in view.seats].index(name)
    assert match
    if match.places[me]:
        return f"finished {ordinal(match.places[me])}"
    if match.play_off:
        return "the play-off decides" if me in match.play_off else "safe from this play-off"
    left = "last round" if match.rounds_left == 1 else f"{match.rounds_left} rounds left"
    others = [player for player in match.standings if player != me and not match.places[player]]
    if not others:
        return left
    in_danger = match.next_cut == match.played + 1 and match.chips[me] <= match.chips[others[-1]]
    rival = others[-1] if in_danger else others[0]
    gap, whom = match.chips[me] - match.chips[rival], view.seats[rival].name
    how = f"{dollars(abs(gap))} {'ahead of' if gap > 0 else 'behind'}" if gap else "level with"
    return f"{how} {whom}, {'last place leaves now' if in_danger else left}"


def standings(view: View) -> list[tuple[int, str, int, bool]]:
    """Each player's place, name and chips, and whether they are out. The best comes first."""
    match = view.match
    assert match
    return [
        (
            place,
            view.seats[player].name,
            match.chips[player],
            bool(match.places[player]) and not match.finished,
        )
        for place, player in enumerate(match.standings, 1)
    ]


def standing_plate(view: View, name: str) -> tuple[str, str] | None:
    """In a match: a player's place and name, and their chips with none taken off for a stake."""
    match = view.match
    if not match or match.play_off:
        return None
    player = [seat.name for seat in view.seats].index(name)
    chips = dollars(match.chips[player] // DOLLAR * DOLLAR)
    return f"{match.standings.index(player) + 1} {name}", chips


def standings_line(view: View) -> str:
    still_in = [f"{name} {dollars(cents)}" for _, name, cents, out in standings(view) if not out]
    return f"Standings: {', '.join(still_in)}."


def match_rules(match: Match) -> list[str]:
    steps = {match.minimum(round): round for round in range(match.rounds, 0, -1)}
    minimums = ", ".join(f"{dollars(cents)} from round {steps[cents]}" for cents in sorted(steps))
    told = [
        f"The most chips after {plural(match.rounds, 'round')} wins. Betting goes round from the "
        "button, in the open, and each player has one secret bet.",
        f"The minimum bet is {minimums}. Whoever cannot meet it is out.",
    ]
    if match.cuts:
        told.append(f"The shortest stack leaves after round {', '.join(map(str, match.cuts))}.")
    return told


def prize(view: View, people: Sequence[str]) -> str:
    """What a win on the circuit has brought."""
    assert view.match
    venue, (_, winner, *_) = venue_named(view.match.venue), standings(view)[0]
    if not (venue and view.match.finished and winner in people):
        return ""
    after = VENUES[VENUES.index(venue) + 1 :]
    opens = f"{after[0].title} is now open." if after else "You have won the whole circuit."
    return f"{winner} takes home {venue.trophy}. {opens}"


def chances_lines(chances: Sequence[tuple[int, float]]) -> list[str]:
    listed = ", ".join(f"{dollars(cents)} {chance:.0%}" for cents, chance in chances)
    return [f"Your chance of winning, by bet: {listed}.", "That is an estimate, by simulation."]


def daily_report(daily: Daily, streak: int, lettering: Lettering) -> list[str]:
    assert daily.score
    score = daily.score
    made, par = signed(daily.net_cents), signed(score.par_cents)
    lines = [f"You made {made}, and par is {par}. Accuracy {score.accuracy_pct:g}%."]
    for one in score.misplays:
        held = f"{card_names(one.cards, lettering)} against {card_name(one.up_card, lettering)}"
        made, better = move_name(one.made, one.phase), move_name(one.better, one.phase)
        lines.append(f"Hand {one.hand}: {held}. You chose {made}; {better} is better.")
    if not score.misplays:
        lines.append("No hand was misplayed.")
    return [
        *lines,
        "This was practice." if daily.practice else f"Your streak: {plural(streak, 'day')}.",
    ]


def share(daily: Daily, streak: int, symbols: bool) -> str:
    """A mark for each hand says only whether it was played right."""
    assert daily.score
    right, wrong = "🟩🟥" if symbols else "#x"
    missed = {one.hand for one in daily.score.misplays}
    marks = "".join(wrong if hand in missed else right for hand in range(1, HANDS + 1))
    against_par = daily.net_cents - daily.score.par_cents
    result = f"{signed(against_par)} against par" if against_par else "level with par"
    ending = "practice" if daily.practice else f"streak {streak}"
    accuracy = f"{daily.score.accuracy_pct:g}% accuracy"
    return f"TwentyOne daily {daily.date}\n{marks}\n{result}, {accuracy}, {ending}"
