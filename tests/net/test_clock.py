"""The turn clock, on an event loop whose time is set by hand."""

import asyncio

from msgspec.structs import replace

from twenty_one.engine.commands import Question
from twenty_one.engine.rulebook.files import load_rules
from twenty_one.net.server.clock import Clock
from twenty_one.tables.view import View


def test_each_move_gets_the_whole_clock_which_rings_once():
    async def play():
        rings, now = [], 100.0
        asyncio.get_running_loop().time = lambda: now

        async def wait_until(then):
            nonlocal now
            now = then
            for _ in range(3):
                await asyncio.sleep(0)

        clock = Clock(lambda: rings.append(now))
        turn = View("", load_rules().rules, "play", questions=(Question("Ann", ("hit",)),))
        clock.watch(turn, 30)
        await wait_until(120)
        clock.watch(replace(turn, dealt=1), 30)
        await wait_until(131)
        assert (rings, clock.left) == ([], 19)
        await wait_until(151)
        await wait_until(200)
        assert rings == [151]

        clock.watch(replace(turn, dealt=2), 30)
        await wait_until(231)
        clock.watch(replace(turn, dealt=3), 30)
        clock.watch(replace(turn, phase="bet"), 30)
        await wait_until(300)
        assert (rings, clock.left) == ([151, 231], None)

    asyncio.run(play())
