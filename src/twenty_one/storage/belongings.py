"""All that is saved of a player. What is erased and what they are warned of are this one list."""

from twenty_one.engine.money import dollars
from twenty_one.engine.naming import plural
from twenty_one.storage import saved_table
from twenty_one.storage.database import Database
from twenty_one.storage.players import Player
from twenty_one.text import name_key

BELONGINGS: dict[str, tuple[str, str, str] | None] = {
    "seats": ("saved round", "saved rounds", "1"),
    "results": ("daily or tournament result", "daily and tournament results", "1"),
    "achievements": ("achievement, won or begun", "achievements, won or begun", "best"),
    "unlocks": ("unlock for runs", "unlocks for runs", "1"),
    "run_bests": ("best from runs", "bests from runs", "best"),
    "finished_runs": ("finished run", "finished runs", "1"),
    "lessons": ("lesson done", "lessons done", "1"),
    "course_marks": ("mark in the course", "marks in the course", "1"),
    "drills": ("drilled cell", "drilled cells", "1"),
    "unsent_rounds": ("round still to be sent home", "rounds still to be sent home", "1"),
    "days": None,
    "sittings": None,
}
"""Each table of theirs, with the words for its rows and which count. None is a sum of rounds."""


def losses(database: Database, player: Player, *, keep_name: bool) -> list[str]:
    """What a reset would take, or without `keep_name` a deletion."""
    lost = [dollars(player.rack.cents + player.felt_cents)]
    for table, words in BELONGINGS.items():
        if words:
            one, many, which = words
            query = f"SELECT count(*) FROM {table} WHERE player_id = ? AND {which}"
            if count := database.one(query, (player.id,)):
                lost.append(plural(count, one, many))
    for (text,) in database.all("SELECT record FROM tables WHERE network = ?", player.network):
        record = saved_table.load(text)
        if player.name in record.game.people and record.is_under_way:
            lost.append(f"an unfinished {record.contest.title if record.contest else 'round'}")
    if keep_name:
        return lost
    query = "SELECT count(*) FROM shifts WHERE network = ? AND key = ?"
    if shifts := database.one(query, (player.network, name_key(player.name))):
        lost.append(f"{plural(shifts, 'shift')} as the dealer")
    if database.one("SELECT count(plan) FROM players WHERE id = ?", (player.id,)):
        lost.append("a plan")
    return lost
