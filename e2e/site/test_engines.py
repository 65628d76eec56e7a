"""Under `--full`: a trick of Krig, and the other kinds of screen, in Firefox and WebKitGTK.

The screenshots are left in dist/screenshots/.
"""

import os
import subprocess
from contextlib import contextmanager

import pytest

from builder import DIST, SINGLE_FILE
from builder.bench.made_up_class import NAMES, lesson
from builder.checks.engines import find
from e2e.games.wars import SIDES
from e2e.pages.test_worker import small_job
from e2e.tablet import A_BREATH_MS, PATIENCE_MS
from e2e.tour import ACT
from getsmart_app.worker.work import answer
from getsmart_core.classroom.hand_ins import write_hand_in
from tests.sample_decks import built_in

SCREENSHOTS = DIST / "screenshots"


@contextmanager
def firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    from selenium import webdriver

    command = [find("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            environment = os.environ | {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(find("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Window:
    def __init__(self, driver):
        self.driver = driver
        driver.set_window_size(1024, 768)
        frame = driver.execute_script("return [1024 - innerWidth, 768 - innerHeight]")
        driver.set_window_size(1024 + frame[0], 768 + frame[1])

    def wait(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait

        waiting = WebDriverWait(self.driver, 2 * PATIENCE_MS / 1000, 0.1)
        return waiting.until(lambda driver: driver.execute_script(f"return {condition}"), condition)

    def find(self, selector):
        return self.wait(f"document.querySelector(`{selector}`)")

    def click(self, selector):
        control = self.find(selector)
        # The app drops a tap on what has only just appeared.
        self.wait(f"performance.now() > {self.wait('performance.now()') + A_BREATH_MS}")
        control.click()

    def go(self, fragment, selector):
        self.driver.execute_script("location.hash = arguments[0]", fragment)
        self.find(selector)

    def act(self, *actions):
        for action in actions:
            self.driver.execute_script(f"({ACT})(arguments[0])", action)

    def press(self, selector):
        self.act(self.find(selector).get_attribute("data-do"))

    def photograph(self, name):
        self.wait("document.fonts.status == 'loaded'")
        self.wait("!document.querySelector('.swept, #table .card[style]')")
        self.wait("document.getAnimations().every(a => a.playState != 'running' || a.currentTime > 1000)")
        SCREENSHOTS.mkdir(exist_ok=True)
        self.driver.save_screenshot(SCREENSHOTS / f"{name}.png")


@pytest.fixture(params=[firefox, webkit])
def engine(request):
    if not request.config.getoption("--full"):
        pytest.skip("only under --full")
    with request.param() as driver:
        yield request.param.__name__, Window(driver)


def answer_rightly(window, side):
    code = window.find(f"{side} .deciding [data-card]").get_attribute("data-card")
    dice = window.wait(f"[...document.querySelectorAll('{side} .die')].map(die => die.textContent)")
    x, y = (int(die.replace("−", "-")) for die in dice)
    card = next(card for card in built_in("grey").cards if card.code == code)
    for key in (*str(card.expression.value(x=x, y=y)), "Enter"):
        window.click(f'{side} [data-key="{key}"]')


def other_screens(window):
    window.find("html[data-complete]")
    window.go("#play?game=practice&deck=equations&seed=7", ".practice")
    window.act("draft 0 ~opened", "move 0 line x=997")
    yield "lines", ".lines.hinted .typeset"
    window.go("#play?game=function-war&deck=stories&seed=7", ".wars")
    yield "stories", ".deciding .face-text"
    window.go("#play?game=sort&deck=curves&seed=7", "#tray")
    yield "curves", "#tray .graph"
    window.go("#starter?deck=equations&seed=7", ".problem")
    window.act("step-on")
    yield "starter", ".problem[data-step='1'] .card"
    window.go("#hand-out?game=practice", "#hand-out")
    window.act("hand-out")
    yield "projector", "#projector .qr"
    code = window.find(".code").text
    window.go("#join", "#join")
    window.find("#code").send_keys(code.lower())
    window.act("join")
    yield "lesson", "#lesson .locked"
    window.act("start", "move 0 answer 998", "cover stop", "finish")
    window.press("[data-do^='go #hand-in']")
    yield "hand-in", "#hand-in .qr"
    window.go("#results", "#classes")
    window.act("write 9B", "make", f"write {NAMES}", "add-pupils")
    window.press("[data-do^='go #take-in']")
    window.act(f"write {' '.join(map(write_hand_in, lesson(0).hand_ins.values()))}", "take", "look-at-lesson")
    yield "overview", ".reteach .card"
    window.press("[data-do^='go #class']")
    window.press("nav [data-do$='view=progress']")
    yield "class", ".heat"
    window.go("#tournament", "#tournament")
    window.press(".buttons .primary")
    window.act("start", "ask-result 0", "give-result first")
    yield "tournament", ".fixture.first"


@pytest.mark.parametrize("source", ["site", "file"])
def test_a_trick_is_played_and_sympy_answers(engine, server, source):
    name, window = engine
    address = server.address if source == "site" else SINGLE_FILE.as_uri()
    window.driver.get(f"{address}#play?game=war&seed=7&lang=nb")
    window.find("html:not([data-state=loading])")
    assert window.wait("document.documentElement.dataset.state") == "ready", window.find("#boot").text
    window.photograph(f"{name}-{source}-deal")
    assert window.wait("[document.documentElement.scrollHeight - innerHeight]") == [0]
    for side in SIDES:
        answer_rightly(window, side)
    window.find(".ruling")
    window.photograph(f"{name}-{source}-ruling")
    window.find("html[data-offline=ready]")
    for side in SIDES:
        window.click(f"{side} .ruling > .button")
    window.wait("document.querySelector('.rail').textContent.includes('Stikk 2')")

    window.go("#play?game=function-war&seed=5", "#table.purple, .purple")
    window.photograph(f"{name}-{source}-function-war")
    for screen, sign in other_screens(window) if source == "site" else ():
        drawn = window.find(sign)
        window.photograph(f"{name}-{screen}")
        box = window.driver.execute_script("return arguments[0].getBoundingClientRect().toJSON()", drawn)
        assert min(box["width"], box["height"]) > 10, screen
    window.go("#", "#home")
    window.photograph(f"{name}-{source}-menu")

    window.driver.execute_script(
        """document.addEventListener("getsmart:act", ({ detail }) => {
            if (/^work (done|failed)/.test(detail)) window.outcome = detail;
        });
        startWork(arguments[0]);""",
        small_job(2),
    )
    assert window.wait("window.outcome") == f"work done {answer(small_job(2))}"


def test_the_menu_takes_a_tap_before_python_has_started(engine, school):
    name, window = engine
    school.spoil("python/app.bin", "held", times=1)
    window.driver.get(f"{school.address}#?lang=nb")
    window.click('[data-do="language en"]')
    window.click('[data-do="go #setup?game=memory"]')
    window.find("[data-state=loading] [data-waiting]")
    window.photograph(f"{name}-early-menu")
    school.let_go.set()
    assert window.find("#setup h1").text == "Memory"
    assert window.wait("localStorage['getsmart:language']") == "en"
