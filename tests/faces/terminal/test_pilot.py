"""Playing the full screen by keys and by mouse."""

from tests.faces.terminal.pilot import Player, piloted
from tests.helpers import sitting_at
from twenty_one.app.default_seating import Wish
from twenty_one.app.preferences import SPEEDS
from twenty_one.engine.rulebook.files import load_rules


@piloted
async def test_two_keys_a_round():
    async with Player(sitting_at(cards="T T K 9  T T 7 9  T 6 3 T T")) as ann:
        await ann.press("2", "5", "enter")
        assert (ann.sees("Dealer 10"), ann.sees("h Hit"), ann.sees("Double")) == (True, True, False)
        await ann.press("s")
        assert all(map(ann.sees, ("WIN +$25", "20 beats 19", "$1,575")))
        await ann.press("enter", "s")
        assert all(map(ann.sees, ("LOSE -$25", "17 loses to 19", "$1,550")))
        await ann.press("enter", "s")
        assert all(map(ann.sees, ("13 beats a bust", "Dealer 26, bust")))


@piloted
async def test_a_round_by_mouse():
    async with Player(sitting_at("vegas", "8h 6 8d T 3 T T T")) as ann:
        await ann.click("×15")
        await ann.click("×25", button=3)
        await ann.click("Pairs")
        await ann.click("×50")
        assert ann.sees("same colour 12:1")
        for button in ("Deal", "Split", "d Double", "Stand"):
            await ann.click(button)
        assert ann.sees("You win $90 on 2 hands. Coloured pair, 12 to 1: +$12.")


@piloted
async def test_arrows_build_a_bet_and_a_bad_one_is_refused():
    async with Player(sitting_at("vegas", "T T K 9")) as ann:
        await ann.press("3", "enter")
        assert ann.sees("The minimum bet here is $5.")
        await ann.press("up", "right", "up", "left", "left", "down")
        assert ann.sees("Bet [$32]")


@piloted
async def test_an_ace_flips_and_a_double_can_be_for_less():
    async with Player(sitting_at(cards="A 6 7 T 2 T", rules={"double": "any"})) as ann:
        await ann.press("enter")
        assert ann.sees("8 or 18")
        await ann.press("a")
        assert ann.sees("8, ace as 1")
        await ann.press("a", "l", "4", "enter")
        assert ann.sees("WIN +$14")


@piloted
async def test_a_hasty_key_skips_ahead_and_decides_nothing(monkeypatch):
    monkeypatch.setitem(SPEEDS, "slow", 10_000)
    sitting = sitting_at(cards="T T 6 9 K")
    async with Player(sitting, speed="slow") as ann:
        await ann.press("enter")
        assert not ann.sees("Hit")
        await ann.press("h")
        assert (ann.sees("h Hit"), ann.sees("Too soon: h did nothing.")) == (True, True)
        assert len(sitting.view.seats[0].hands[0].cards) == 2


@piloted
async def test_keys_typed_before_the_cards_were_drawn_decide_nothing():
    sitting = sitting_at(cards="2 T 3 9 2 2 2")
    async with Player(sitting) as ann:
        await ann.press("enter")
        await ann.burst(*"hhh")
        assert len(sitting.view.seats[0].hands[0].cards) == 3


@piloted
async def test_the_coach_hints_and_gives_a_second_thought():
    async with Player(sitting_at(cards="T 6 K 9 5 T"), coach={"mode": "warn"}) as ann:
        await ann.press("enter", "c")
        await ann.until("s Stand ★")
        await ann.press("k", "h")
        await ann.until("Do it anyway?")
        assert ann.sees("count -1")
        await ann.press("n", "h")
        await ann.until("Do it anyway?")
        await ann.press("y")
        await ann.until("Bust with 25.")


@piloted
async def test_the_lobby_asks_only_what_it_must():
    async with Player(Wish(table=load_rules())) as new:
        await new.press("backspace", "enter")
        assert new.sees("1 to 20 printable")
        await new.press(*"[b]Al", "enter")
        await new.until("[b]Al  $1,550")
    async with Player(Wish(("ann",))) as new:
        await new.choose("Casino", "Home", "Tables", "change sides", "trainee dealer")
        await new.until("ann (dealer)")


@piloted
async def test_table_and_company_change_without_a_restart():
    async with Player(sitting_at(cards="T T K 9")) as ann:
        await ann.press("enter", "s", "t", "down", "enter")
        await ann.until("· vegas")
        await ann.press(
            "m", *["down"] * 4, "enter", "down", "enter", "end", "enter", "B", "o", "enter"
        )
        await ann.until("Ann:")
        await ann.press("m", *["down"] * 4, "enter", "down", "enter", "end", "up", "enter")
        await ann.until("Bo  $1,550")
        assert (
            ann.app.session.sitting.people,
            ann.app.session.sitting.score.racks["Ann"].cents,
        ) == (
            ("Bo",),
            156_000,
        )


@piloted
async def test_resizing_in_mid_round():
    async with Player(sitting_at(cards="T T K 9")) as ann:
        await ann.press("enter")
        await ann.pilot.resize_terminal(60, 15)
        await ann.press("h")
        assert ann.sees("too small")
        await ann.pilot.resize_terminal(140, 50)
        await ann.press("s")
        assert (ann.sees("Last rounds"), ann.sees("WIN +$10")) == (True, True)


def dealing(level):
    fives = {"min_bet": 5, "max_bet": 5}
    return sitting_at(cards="A T K 6 2", people=(), rules=fives, bots=1, dealer="Dee", level=level)


@piloted
async def test_a_casual_shift():
    async with Player(dealing("casual")) as dee:
        await dee.press("enter", "enter", "s")
        assert all(map(dee.sees, ("Pit boss: That is 16", "Dee (dealer) 16", "d Draw", "s Stand")))
        await dee.press("d", "s")
        assert all(map(dee.sees, ("bank $99,992.50", "1 mistake")))


@piloted
async def test_a_trainee_types_a_payout_or_builds_it_from_chips():
    async with Player(dealing("trainee")) as dee:
        await dee.press("enter", "enter", "d")
        assert not any(map(dee.sees, ("18", "21")))
        await dee.press("1", "8", "enter", "5", "enter")
        assert all(map(dee.sees, ("$5 at 3:2 is $5 + $2.50", "1 mistake")))
        await dee.click("$1 ")
        await dee.press("up", "f")
        await dee.click("Enter")
        assert all(map(dee.sees, ("WIN +$7.50", "1 mistake")))


@piloted
async def test_even_money_gets_a_hint_and_is_paid_as_even_money():
    async with Player(sitting_at("vegas", "A A K 9")) as ann:
        await ann.press("enter", "c")
        await ann.until("No insurance ")
        await ann.press("y")
        assert ann.sees("Even money. You win $10.")


@piloted
async def test_enter_does_not_stake_a_whole_new_rack():
    async with Player(sitting_at(cards="T T 6 T")) as ann:
        await ann.press(*"1550", "enter", "s", "y")
        assert ann.sees("Bet [$10]")
