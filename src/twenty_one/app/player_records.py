"""What a player can look up at the table."""

from collections.abc import Callable

from twenty_one.app.controller import Controller
from twenty_one.app.reports.parts import GAP, Report, Rounds
from twenty_one.app.reports.review import review_report, what_was_played
from twenty_one.app.reports.stats import boards, player_report
from twenty_one.app.wording.line import Line
from twenty_one.engine.naming import Lettering
from twenty_one.errors import Refusal
from twenty_one.storage.database import Database
from twenty_one.storage.history import Search, latest_round, past_rounds
from twenty_one.storage.players import Player, all_players
from twenty_one.text import name_key
from twenty_one.training.kept_reviews import review_of

_LISTED = 200
_NONE_YET = Line("No rounds yet. Play a few, and come back.")


class Records:
    """Each report may be slow, and may be made in any thread."""

    def __init__(self, controller: Controller, lettering: Lettering = "symbols") -> None:
        sitting = self._sitting = controller.sitting
        self._database, self._lettering = controller.database(), lettering
        dealer = [sitting.score.shift.dealer] if sitting.score.shift else []
        self._names = sitting.people or (*sitting.score.racks, *dealer)[-1:]

    def stats(self) -> Report:
        return self._for_each(player_report)

    def history(self) -> Report:
        def latest(reader: Database, player: Player) -> Report:
            rounds = list(past_rounds(reader, Search(player, last=_LISTED)))
            return [Rounds(rounds[::-1])] if rounds else []

        return self._for_each(latest)

    def review(self, of_round: int | None = None) -> Report:
        """Of the contest or sitting that the round was in: by default, the latest like this one."""

        def reviewed(reader: Database, player: Player) -> Report:
            round_id = of_round or latest_round(reader, Search(player, parts=self._sitting.parts))
            if not round_id:
                return []
            found = review_of(reader, Search(player, along_with=round_id))
            (past,) = past_rounds(reader, Search(player, round=round_id))
            return review_report(found, f"{player.name}, {what_was_played(past)}", self._lettering)

        if self._sitting.coaching.review_off:
            raise Refusal("coach-off", self._sitting.coaching.review_off)
        return self._for_each(reviewed)

    def leaders(self) -> Report:
        with self._database.reader() as reader:
            return boards(reader) or [_NONE_YET]

    def _for_each(self, report: Callable[[Database, Player], Report]) -> Report:
        wanted = [(name_key(name), self._sitting.is_own_server) for name in self._names]
        with self._database.reader() as reader:
            players = [p for p in all_players(reader) if (name_key(p.name), p.network) in wanted]
            reports = [found for player in players if (found := report(reader, player))]
        return [part for found in reports for part in (GAP, *found)][1:] or [_NONE_YET]
