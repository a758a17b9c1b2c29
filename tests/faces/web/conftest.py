import contextlib
import os

import pytest
from playwright.sync_api import sync_playwright

from tests.faces.web.browser import NO_BROWSER, PHONE, Visitor, find_browser, launch


@pytest.fixture(scope="module")
def browser():
    if not find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with sync_playwright() as playwright, contextlib.closing(launch(playwright)) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    """Each visitor has a browser of their own, and must end with nothing on its console."""
    visitors = []

    def visit(host=None, device=PHONE, url=None, motion="reduce", beside=None):
        options = device | {"reduced_motion": motion, "ignore_https_errors": True}
        context = beside.page.context if beside else browser.new_context(**options)
        visitors.append(Visitor(context, url or host.listening["url"]))
        return visitors[-1]

    yield visit
    for visitor in visitors:
        visitor.page.context.close()
    # Chromium itself reports each attempt to reach a server that has been stopped.
    errors = [error for visitor in visitors for error in visitor.errors]
    assert [one for one in errors if "net::ERR_" not in one and "WebSocket conn" not in one] == []
