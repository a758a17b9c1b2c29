"""A long review is kept, so that asking again judges only the rounds that are new."""

from msgspec import Struct, field
from msgspec.structs import replace

from twenty_one.analysis.cache import code_digest, keep, look_up
from twenty_one.progress import FEW_ROUNDS, ShareOut, in_turn, watched
from twenty_one.storage.database import Database
from twenty_one.storage.history import Search, count_rounds, fingerprint, past_rounds
from twenty_one.storage.learning import plan_of
from twenty_one.training.review import Review, Reviewing

WORTH_KEEPING = 500


class _Kept(Struct):
    sums: Reviewing = field(default_factory=Reviewing)
    last_round: int | None = None
    fingerprint: str = ""
    """Of the rounds as far as that."""


def review_of(
    database: Database, search: Search, share_out: ShareOut = in_turn, /, **changes: object
) -> Review:
    assert search.player
    plan = plan_of(database, search.player.name)
    # A sitting goes by any of its rounds, so the fingerprint is what tells one from another.
    asked = replace(search, player=None, along_with=search.along_with and 1), search.player.id
    key = repr((asked, plan, changes, code_digest("storage", "training")))
    so_far = look_up("review", key, _Kept) or _Kept()
    if so_far.last_round and so_far.fingerprint != fingerprint(database, search, so_far.last_round):
        so_far = _Kept()
    rest = replace(search, after_round=so_far.last_round)
    if new := count_rounds(database, rest):
        for past in watched("Reviewing", past_rounds(database, rest), new, FEW_ROUNDS):
            so_far.sums.add(past, plan, **changes)
    if new and so_far.sums.whole.rounds >= WORTH_KEEPING:
        facts = fingerprint(database, search, past.round)
        keep("review", key, _Kept(so_far.sums, past.round, facts))
    return so_far.sums.finished(share_out, **changes)
