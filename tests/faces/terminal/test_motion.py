"""Playback, against a clock that the test holds."""

import pytest

from tests.faces.terminal.test_layouts import text_of
from tests.helpers import sitting_at
from twenty_one.app.scene.message_log import MessageLog
from twenty_one.app.wording.narrator import Narrator
from twenty_one.engine import events as e
from twenty_one.engine.commands import Command
from twenty_one.faces.terminal.art.themes import Look
from twenty_one.faces.terminal.celebration import Celebration
from twenty_one.faces.terminal.draw.frame import draw_frame
from twenty_one.faces.terminal.playback import Playback, beats
from twenty_one.faces.terminal.scene import TerminalScene


def updates_of(sitting, *commands):
    sitting.news()
    for command in commands:
        sitting.send(
            "Ann", Command("bet", command) if isinstance(command, int) else Command(command)
        )
    return sitting.news()


def frames(cards, *commands, **table):
    sitting = sitting_at("vegas", cards, **table)
    playback, clock = Playback(sitting.view), 0
    for update in updates_of(sitting, *commands):
        playback.add(update, ("Ann",), False)
    while playback.playing:
        list(playback.advance(clock := clock + 0.02, 1))
        scene = TerminalScene(
            Narrator(playback.view, ("Ann",)), playback.focus, motion=playback.motion
        )
        yield playback.motion, draw_frame(scene, 80, 24, Look())


def test_a_card_travels_from_the_shoe_and_counts_only_when_it_lands():
    lefts = []
    for motion, grid in frames("T 6 9 T", 1000):
        if motion and motion.event == e.Dealt("Ann", "9s", getattr(motion.event, "hand", None)):
            assert " 19 " not in "".join(text_of(grid))
            backs = [
                x
                for row in grid.rows[3:]
                for x, cell in enumerate(row)
                if cell[:3] == (" ", "back", "back")
            ]
            lefts.append(min(backs))
    assert len(set(lefts)) > 3
    assert lefts == sorted(lefts, reverse=True)


def test_seats_are_settled_one_by_one():
    badges = [
        "".join(text_of(grid)).count("WIN")
        for _, grid in frames("T T T 9 K K K 9", 1000, "stand", bots=2)
    ]
    assert list(dict.fromkeys(badges)) == [0, 1, 2, 3]


def test_a_split_shows_both_hands_before_the_next_card():
    _, *after = (
        grid
        for motion, grid in frames("8 6 8 T 3", 1000, "split")
        if motion and getattr(motion.event, "card", "") == "3s"
    )
    assert "".join(text_of(after[0])).count("$10") >= 3


@pytest.mark.parametrize("bots", [0, 2, 6])
def test_a_round_takes_no_longer_than_in_release_1_0(bots):
    def released_seconds(event):
        if isinstance(event, e.Dealt):
            return (
                0.6
                if not event.player and event.card and len(event.hand.cards) > 1
                else 0.15
                if bots < 3
                else 0.08
            )
        if isinstance(event, e.Moved):
            return 0.35 * (event.player != "Ann")
        return 0.4 * isinstance(event, e.Revealed | e.Peeked | e.DealerDone)

    for seed in range(20):
        updates = updates_of(sitting_at(seed=str(seed), bots=bots), 1000, "stand")
        updates = [update for update in updates if hasattr(update, "events")]
        now = sum(beat.seconds for update in updates for beat in beats(update, ("Ann",), False))
        assert (
            now
            <= sum(released_seconds(event) for update in updates for event in update.events) + 1e-9
        )


@pytest.mark.parametrize(
    ("cards", "moves", "title"),
    [
        ("A 9 K 9", [1000], "BLACKJACK!"),
        ("T 9 K 9", [50_000, "stand"], "BIG WIN!"),
        ("T 9 K 9", [1000, "stand"], None),
    ],
)
def test_a_flourish_is_for_a_blackjack_or_a_big_win_and_ends_by_itself(cards, moves, title):
    over = updates_of(sitting_at("vegas", cards), *moves)[-1].events[-1]
    celebration, (seat,) = Celebration(over, ("Ann",), 0, 1), over.seats
    assert getattr(celebration.flourish(0.5), "title", None) == title
    counted = [celebration.bankrolls(at)["Ann"] for at in (0, 0.3, 2)]
    assert (
        seat.rack.cents - seat.net_cents == counted[0] < counted[1] < counted[2] == seat.rack.cents
    )
    assert (celebration.is_over(0.5), celebration.is_over(2)) == (False, True)
    assert not Celebration(over, ("Bo",), 0, 1).flourish(0.5)


def test_computer_players_speak_now_and_then():
    sitting, log, spoke = sitting_at(bots=5, seed="talk"), MessageLog(), []
    for _ in range(60):
        (update,) = updates_of(sitting, "sit-out")
        for event in update.events:
            log.hear(Narrator(update.view, ("Ann",)), event)
        spoke.append(log.fresh_talk.partition(":")[0])
    assert 8 < len(list(filter(None, spoke))) < 30
    assert len(set(spoke)) > 4
