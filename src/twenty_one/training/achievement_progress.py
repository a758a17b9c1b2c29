"""What a player has earned, worked out from their saved rounds, old ones and new alike."""

from msgspec import Struct

from twenty_one.progress import FEW_ROUNDS, watched
from twenty_one.storage.achievements import Headway, load_headway, save_headway
from twenty_one.storage.database import Database
from twenty_one.storage.history import REAL_GAMES, PastRound, Search, count_rounds, past_rounds
from twenty_one.storage.players import Player, find_player
from twenty_one.storage.stats import Totals, figures
from twenty_one.training.achievements import ACHIEVEMENTS, Achievement
from twenty_one.training.career import Career, career_of


class Honours(Struct, frozen=True):
    player: Player
    headway: dict[str, Headway]
    new: list[Achievement]
    """Earned since the last time that these were saved."""
    career: Career
    totals: Totals
    behind: bool
    """Whether there may be rounds that are yet to be counted."""

    def progress(self, achievement: Achievement) -> int:
        return min(self.headway[achievement.name].best, achievement.goal)

    @property
    def earned(self) -> list[Achievement]:
        return [one for one in ACHIEVEMENTS if self.progress(one) == one.goal]

    def save(self, database: Database) -> None:
        save_headway(database, self.player, self.headway)


def honours_of(database: Database, name: str, most_rounds: int | None = None) -> Honours:
    """It only reads, so it can run in any thread. A long history can be taken a part at a time."""
    with database.reader() as reader:
        player = find_player(reader, name)
        saved = load_headway(reader, player)
        before = {one.name: saved.get(one.name, Headway()) for one in ACHIEVEMENTS}
        career = career_of(reader, player)
        headway = dict(before)
        wanted = [
            one for one in ACHIEVEMENTS if one.in_a_round and before[one.name].best < one.goal
        ]
        counted = min((before[one.name].last_round for one in wanted), default=2**62)
        search, taken = Search(player, after_round=counted, first=most_rounds, parts=REAL_GAMES), 0
        total = 0 if most_rounds else count_rounds(reader, search)
        rounds = past_rounds(reader, search)
        for past in watched("Counting achievements", rounds, total, FEW_ROUNDS):
            taken += 1
            for one in wanted:
                headway[one.name] = _after(headway[one.name], one, past)
        totals = figures(reader, player)
    for one in ACHIEVEMENTS:
        if one.in_a_career:
            headway[one.name] = Headway(best=max(before[one.name].best, one.in_a_career(career)))
    new = [
        one for one in ACHIEVEMENTS if before[one.name].best < one.goal <= headway[one.name].best
    ]
    return Honours(player, headway, new, career, totals, behind=taken == most_rounds)


def _after(headway: Headway, achievement: Achievement, past: PastRound) -> Headway:
    if past.round <= headway.last_round or headway.best >= achievement.goal:
        return headway
    assert achievement.in_a_round
    run, best = headway.run, headway.best
    for counts in achievement.in_a_round(past):
        run = run + 1 if counts else 0
        best = max(best, run)
    return Headway(run, best, past.round)
