"""The layout's scenes again, in Firefox and in WebKit. Playwright drives only its own builds."""

import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.faces.web import test_layout
from tests.faces.web.browser import LAYOUT_RULES, SIZES
from tests.helpers import PATIENCE

pytestmark = pytest.mark.exhaustive
_BUTTON = """
const name = (one) => one.getAttribute("aria-label") ?? [...one.children].filter(
  (part) => part.tagName !== "KBD").map((part) => part.textContent).join("");
return [...document.querySelectorAll("button")].find((one) => one.offsetParent
  && (name(one) || one.textContent).startsWith(arguments[0]) && !one.closest("[aria-disabled]"));
"""
_IS_STILL = "return document.getAnimations().every((one) => one.playState !== 'running')"


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.enable_bidi = True
    driver = webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))

    def resize(width, height):
        size = {"width": width, "height": height}
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)

    return driver, resize


def webkit():
    options = webdriver.WebKitGTKOptions()
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    driver = webdriver.WebKitGTK(options, service)

    def resize(width, height):
        """Its window is never narrower than its toolbar, about 450 pixels."""
        bars = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_size(width, height + bars)

    return driver, resize


class Driven:
    def __init__(self, driver, resize, url):
        self._driver, self._resize = driver, resize
        self._wait = WebDriverWait(
            driver, PATIENCE, 0.05, (WebDriverException, AttributeError)
        ).until
        resize(1280, 720)
        driver.get(url)

    def sit(self, name):
        self._wait(lambda driver: not driver.find_element("id", "name").send_keys(name))
        return self.tap("Sit down").sees("table 1", "#spoken")

    def tap(self, *names):
        for name in names:
            self._wait(lambda driver, name=name: not driver.execute_script(_BUTTON, name).click())
        return self

    def keys(self, keys, once):
        self._wait(lambda driver: driver.execute_script(_BUTTON, once))
        webdriver.ActionChains(self._driver).send_keys(keys).perform()
        return self

    def sees(self, text, where="#told"):
        script = "return document.querySelector(arguments[0])?.textContent ?? ''"
        self._wait(lambda driver: text in driver.execute_script(script, where))
        return self

    def is_well_laid_out(self, scene):
        faults = {}
        for size in SIZES:
            self._resize(*size)
            self._wait(lambda driver: driver.execute_script(_IS_STILL))
            self._driver.execute_async_script("requestAnimationFrame(arguments[0])")
            seen = self._driver.execute_script("return [innerWidth, innerHeight]")
            if found := self._driver.execute_script(f"const rules = {LAYOUT_RULES} return rules()"):
                faults[scene, *seen] = found
        assert not faults, faults
        return self


@pytest.fixture(scope="module")
def screen():
    """WebKit has no headless mode."""
    if not shutil.which("Xvfb"):
        yield ""
        return
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "2000x1300x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture(params=[firefox, webkit])
def drive(request, screen, monkeypatch):
    needs = ["geckodriver"] if request.param is firefox else ["WebKitWebDriver", "Xvfb"]
    if not all(map(shutil.which, needs)):
        pytest.skip(f"Install {' and '.join(needs)}.")
    monkeypatch.setenv("DISPLAY", screen)
    driver, resize = request.param()
    yield lambda host, device: Driven(driver, resize, host.listening["url"])
    driver.quit()


@pytest.mark.parametrize("scene", test_layout.SCENES)
def test_the_layout(scene, drive):
    scene(drive)
