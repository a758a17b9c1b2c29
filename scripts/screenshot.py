"""Play a round on the real screen, and save it as docs/screenshot.svg."""

import asyncio
import re
from pathlib import Path

from twenty_one.rulebook.files import load_rules
from twenty_one.screen.app import TwentyOne
from twenty_one.table.journal import Journal, Party
from twenty_one.table.local import LocalSitting

CARDS = ("Ah", "Qd", "9s", "Ks", "7c", "Jc", "6h", "8d")


async def shoot() -> str:
    party = Party(load_rules("vegas"), ("You",), bots=2, seed="screenshot", top=CARDS)
    app = TwentyOne(LocalSitting(party, Journal()), speed="off")
    async with app.run_test(size=(80, 24)) as pilot:
        for key in ("3", "5", "enter", "c"):
            await pilot.pause()
            await pilot.press(key)
        await app.workers.wait_for_complete()
        await pilot.pause()
        return app.export_screenshot(title="21 --table vegas --bots 2")


# Web fonts are left out, so that the picture needs no network.
picture = re.sub(r"\s*@font-face \{.*?\}", "", asyncio.run(shoot()), flags=re.DOTALL)
picture = picture.replace("<svg ", '<svg xml:space="preserve" ', 1)
picture = picture.replace("Fira Code", "Fira Code, DejaVu Sans Mono, Menlo, Consolas")
(Path(__file__).parent.parent / "docs" / "screenshot.svg").write_text(picture, encoding="utf-8")
