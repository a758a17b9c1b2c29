"""Play into a hand in a real browser, and save a phone's view of it as docs/page.png."""

from playwright.sync_api import sync_playwright

from tests.faces.web.browser import PHONE, Visitor, launch
from tests.helpers import ROOT
from tests.net.test_processes import Host

TABLE = ("--table", "vegas", "--bots", 2, "--cards", "As Kd 9c 6c 7h Qh 7s Td")

with sync_playwright() as playwright, Host("--web", *TABLE) as server:
    phone = launch(playwright).new_context(**PHONE, device_scale_factor=1.5)
    you = Visitor(phone, server.listening["url"]).sit("Guest").tap("Add $25", "Deal", "Coach")
    you.sees("is best").page.screenshot(path=ROOT / "docs" / "page.png")
