"""The built site in Chromium, from a host on loopback."""

import contextlib
import functools
import gzip
import http.server
import re
import shutil
import statistics
import threading
import time
from pathlib import Path

from playwright.sync_api import BrowserContext, Page, sync_playwright

from benchmarks.tools import Player, medians, tell
from scripts.site.building import PYODIDE, build
from tests.faces.web.browser import PHONE, launch
from twenty_one.training.achievement_progress import honours_of

_BARE = """const source = `import { loadPyodide } from "${location.origin}/bare/pyodide.mjs";
  loadPyodide().then(() => postMessage(0))`;
const script = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
new Promise((done) => { new Worker(script, { type: "module" }).onmessage = () => done(0) })"""
# The guard against double taps is lifted, or it would be most of the time.
_NO_REST = "const usual = setTimeout; setTimeout = (then, ms) => usual(then, ms === 400 ? 0 : ms)"
_TAPS = """async () => {
  const times = [];
  while (times.length < 200) {
    await new Promise((done) => setTimeout(done, 5));
    const key = ["n", "s", "enter"].map((one) => `#moves [data-key="${one}"]`);
    const drawn = new Promise((done) =>
      new MutationObserver(done).observe(spoken, { childList: true }));
    const started = performance.now();
    key.map((one) => document.querySelector(one)).find(Boolean).click();
    await drawn;
    times.push(performance.now() - started);
  }
  return times;
}"""


def measure(folder: Path) -> None:
    site, asked = build(folder / "host"), list[str]()
    shutil.copytree(PYODIDE, site / "bare")
    (site / "bare" / "empty.html").touch()

    class Host(http.server.SimpleHTTPRequestHandler):
        def log_message(self, *_: object) -> None:
            asked.append(self.path.lstrip("/") or "index.html")

    handler = functools.partial(Host, directory=site)
    with (
        http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as host,
        sync_playwright() as playwright,
        contextlib.closing(launch(playwright)) as browser,
    ):
        threading.Thread(target=host.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{host.server_port}/"
        phone = browser.new_context(**PHONE, reduced_motion="reduce")
        phone.add_init_script(_NO_REST)
        page = phone.new_page()
        page.goto(f"{url}#table=vegas&seed=bench")
        page.get_by_role("button", name="Go on").click()
        _sizes(site, asked[: asked.index("offline.js")] if "offline.js" in asked else asked)
        page.evaluate("navigator.serviceWorker.ready.then(() => 0)")
        _taps(page, folder)
        page.close()
        _starts(phone, url)
        host.shutdown()


def _sizes(site: Path, asked: list[str]) -> None:
    first = [
        "index.html",
        *re.findall(r'href="(.+\.css)"', (site / "index.html").read_text("utf-8")),
    ]
    size = sum((site / name).stat().st_size for name in first)
    tell("a table and a progress bar, not compressed", size / 1e3, "KB", most=60)
    size = sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in set(asked))
    tell("until the first hand, with gzip", size / 1e6, "MB", most=8)


def _taps(page: Page, folder: Path) -> None:
    def slow_tap() -> float:
        page.get_by_role("button", name="Deal").wait_for()
        return statistics.quantiles(page.evaluate(_TAPS), n=20)[-1]

    tell("a tap until its frame, 95th percentile", fresh := slow_tap(), "ms", most=100)
    veteran = Player(folder / "long.db")
    veteran.play(10_000)
    honours_of(veteran.database, "Ann").save(veteran.database)
    veteran.leave()
    for name in ("Home", "Saved games"):
        page.get_by_role("button", name=name).click()
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Bring in").click()
    chooser.value.set_files(folder / "long.db")
    page.get_by_role("button", name="Yes").click()
    tell("the same after 10,000 rounds", slow_tap() / fresh, "x", most=1.5)


def _starts(phone: BrowserContext, url: str) -> None:
    def timed(is_bare: bool) -> float:
        with contextlib.closing(phone.new_page()) as page:
            started = time.perf_counter()
            page.goto(f"{url}bare/empty.html" if is_bare else url)
            page.evaluate(_BARE) if is_bare else page.locator("#moves button").first.wait_for()
            return time.perf_counter() - started

    ours, bare = medians(lambda: timed(False), lambda: timed(True), times=5)
    tell("a second visit, against a bare Pyodide", ours / bare, "x", 1.5, note=f"{ours:.1f} s")
