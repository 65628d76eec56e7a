"""Every game and a teacher's pages by keyboard alone, and what is read out on the way."""

import pytest
from playwright.sync_api import expect

from builder.bench.made_up_class import NAMES, lesson
from e2e.games.practising import asked_on, on_the_keyboard, right_keys, wrong_keys
from e2e.games.wars import FAR, NEAR, SIDES, true_value
from getsmart_core.classroom.hand_ins import write_hand_in
from getsmart_core.play.registry import GAMES
from tests.sample_decks import built_in

GROUP = {card.code: built_in("grey").group(card) for card in built_in("grey").cards}
PAST_THE_AGREED_TIME = 125_000
FOCUS = """(selector) => {
    const focused = document.activeElement;
    const { x, y, width, height } = focused.getBoundingClientRect();
    const ringed = getComputedStyle(focused).outlineStyle !== "none";
    const inSight = x + width > 0 && x < innerWidth && y + height > 0 && y < innerHeight;
    const sound = focused.matches("#screen h1") || (ringed && inSight);
    return { there: focused.matches(selector), sound, outside: focused === document.body };
}"""


class Keyboard:
    def __init__(self, tablet):
        # A key does not wait, as a tap does, while the page fetches the code that the last key needed.
        self.tablet, self.page = tablet.complete(), tablet.page

    def press(self, *keys):
        """Whatever a key brings about, the focus is still there to be seen."""
        for key in keys:
            self.page.keyboard.press(key)
            assert self.page.evaluate(FOCUS, "*")["sound"], f"the focus was lost at {key}"

    def reach(self, selector):
        """By Tab or Shift+Tab, whichever way it lies."""
        ahead = self.page.locator(selector).first.evaluate(
            "(it) => document.activeElement.compareDocumentPosition(it) & Node.DOCUMENT_POSITION_FOLLOWING"
        )
        while not (focus := self.page.evaluate(FOCUS, selector))["there"]:
            assert not focus["outside"], f"Tab never comes to {selector}"
            self.page.keyboard.press("Tab" if ahead else "Shift+Tab")
        assert focus["sound"], f"the focus cannot be seen on {selector}"

    def use(self, *selectors):
        for selector in selectors:
            self.reach(selector)
            self.press("Enter")

    def is_on(self, selector):
        return self.page.evaluate(FOCUS, selector)["there"]

    def sees(self, selector):
        return self.page.locator(selector).count() > 0

    def hears(self, words):
        self.tablet.think(100)
        expect(self.page.locator("#announcer")).to_contain_text(words)


def answer_both(keys):
    for side in SIDES:
        keys.press(*str(true_value(keys.tablet, side)), "Enter")


def war(keys):
    keys.hears("5 of hearts: ")
    keys.press("+", "+")
    assert keys.is_on(".lens button")
    assert keys.tablet.cards(".lens") == keys.tablet.cards(FAR)
    keys.press("Escape")
    answer_both(keys)
    keys.hears("Player 2 answers minus 3: right.")
    keys.press("Enter", "Enter")
    keys.hears("Trick 2.")

    # The side that has the focus gets the digits, and is still there after a pause.
    keys.reach(f"{FAR} .key")
    keys.press("7", "Escape", "Escape")
    assert keys.is_on(f"{FAR} .ok")
    expect(keys.page.locator(f"{FAR} .written")).to_have_text("7")
    keys.press("Backspace")
    keys.reach(f"{NEAR} .ok")
    keys.tablet.think(PAST_THE_AGREED_TIME)
    answer_both(keys)
    keys.press("Enter")


def five_card_war(keys):
    keys.press("3", "Enter")
    keys.reach(f"{FAR} .five button")
    keys.press("ArrowRight", "Enter", "Enter")
    keys.hears("Player 2 chooses")
    keys.tablet.think(PAST_THE_AGREED_TIME)
    keys.reach(f"{NEAR} .ok")
    answer_both(keys)
    keys.press("Enter")


def function_war(keys):
    keys.tablet.think(PAST_THE_AGREED_TIME)
    for _ in range(12):
        if keys.sees("#table") and not keys.sees(".typist [data-key=Enter]"):
            keys.press("s")
        elif keys.sees(".typist .field.two"):
            keys.press("7", "Enter", "7", "Enter")
        elif keys.sees(".typist .field"):
            keys.press("9", "9", "9", "Enter")
        elif keys.sees("#table"):
            keys.press("Enter")


def crazy_eights(keys):
    assert keys.is_on("#hand-over h2")
    keys.press("Enter")
    assert not keys.sees(".held"), "an Enter too many showed the hand"
    keys.press("Tab", "Enter")
    keys.use("#stock")
    keys.hears(" draws ")
    keys.press("Enter", "Enter")
    keys.use(".pass")
    assert keys.is_on("#hand-over h2")
    keys.press("Tab", "Enter")
    keys.tablet.think(PAST_THE_AGREED_TIME)
    (top,) = keys.tablet.cards("#pile")
    following = next(code for code in keys.tablet.cards(".hand") if code[-1] == top[-1] and code[0] != "8")
    keys.use(f"#held-{following}")
    keys.press("Enter")
    keys.hears("follows suit with")
    keys.press("Enter")


def memory(keys):
    keys.press("ArrowDown", "Enter", "ArrowDown", "Enter")
    keys.hears("turns A2: ")
    equal = len({GROUP[code] for code in keys.tablet.cards("#two-cards")}) == 1
    keys.press(*["Tab"] * (1 if equal else 2), "Enter")
    assert keys.is_on("#memory-grid button")
    keys.press("ArrowRight", "Enter")
    keys.tablet.think(PAST_THE_AGREED_TIME)
    keys.press("ArrowRight", "Enter", "Tab", "Enter")
    keys.use("[data-do=finish]")


def lightning(keys):
    keys.press("a", "Backspace", "B", "c")
    keys.hears("as a trick.")
    keys.press("Escape")
    keys.use("[data-do='cover keyboard']", "[data-do='shortcuts off']")
    keys.press("Escape", "Escape", "2", "d")
    assert not keys.sees(".tray .held[data-do]")
    keys.reach("#grip-3-1")
    keys.press("Shift+Enter")
    assert keys.tablet.cards(".lens") == [keys.page.get_attribute("#place-3", "data-card")]
    keys.press("Escape", "Enter")
    assert keys.sees("#tray-1 .held")
    keys.press("Escape")
    keys.use("[data-do='cover keyboard']", "[data-do='shortcuts on']")
    keys.press("Escape", "Escape")
    keys.tablet.think(PAST_THE_AGREED_TIME)
    keys.press("Enter", "Enter")


def sort(keys):
    heaps = []
    keys.reach("#tray .loose")
    while cards := keys.tablet.cards("#tray"):
        # Each card that is laid hands the focus back to the tray.
        assert keys.is_on(f"#loose-{cards[0]}")
        heaps += [] if GROUP[cards[0]] in heaps else [GROUP[cards[0]]]
        keys.press("Enter")
        assert keys.is_on("#put-1")
        keys.use(f"#put-{heaps.index(GROUP[cards[0]]) + 1}")
    keys.use("#sort-action .button")
    keys.hears("Heap 4 is right")
    keys.press("Enter")


def practice(keys, deck=None):
    """The second card is missed twice."""
    number = 0
    while not keys.sees('[data-do="finish"]'):
        number, asked = number + 1, asked_on(keys.page, deck or built_in("grey"))
        if number == 2:
            keys.press(*wrong_keys(asked, False), *wrong_keys(asked, True))
            assert keys.sees(".solution")
            keys.press("Enter")
        else:
            keys.press(*on_the_keyboard(right_keys(asked)))
        if number == 1:
            keys.hears("has won 1 of 10")
        assert number <= 11
    keys.press("Enter")


PLAYS = {
    practice: "practice&seed=7&goal=10",
    war: "war&seed=7",
    five_card_war: "five-card-war&seed=7&level=1",
    function_war: "function-war&seed=5&check=contest",
    crazy_eights: "crazy-eights&seed=7",
    memory: "memory&seed=7&size=6",
    lightning: "lightning&seed=7",
    sort: "sort&seed=7&level=1",
}


@pytest.fixture
def keys(new_tablet):
    chromebook = new_tablet(viewport={"width": 1366, "height": 650}, has_touch=False, locale="en-GB")
    chromebook.open().stop_the_clock()
    return Keyboard(chromebook)


def test_no_game_is_left_out():
    played = {link.partition("&")[0] for link in PLAYS.values()}
    assert played == {*GAMES}, "Add a function that plays it by keyboard to PLAYS"


def test_every_game_is_played_to_its_result(keys, subtests):
    keys.use("[data-do$='game=war']")
    assert keys.is_on("#setup h1")
    keys.press("Enter")
    assert keys.is_on("#table h1")
    for play, link in PLAYS.items():
        with subtests.test(link):
            keys.press("Escape")
            keys.tablet.open(f"#play?time=2&game={link}")
            expect(keys.page.locator("#table")).to_be_visible()
            play(keys)
            assert keys.is_on("#result h1")
            keys.tablet.think(100)
            assert keys.page.title() == f"{keys.page.inner_text('#result h1')} – getSmart card games"


@pytest.mark.long
def test_a_teacher_runs_a_class_a_starter_and_a_tournament(keys):
    def write(selector, text):
        keys.reach(selector)
        keys.page.keyboard.insert_text(text)

    keys.use("[data-do='go #teacher']", "[data-do='go #results']")
    write("#class", "9B")
    keys.press("Enter")
    write("#names", NAMES)
    keys.use("[data-do=add-pupils]", "[data-do^='go #take-in']")
    write("textarea", " ".join(map(write_hand_in, lesson(0).hand_ins.values())))
    keys.use("[data-do=take]", "[data-do=look-at-lesson]", "[data-do='view pupils']", "[data-do^=edit-table]")
    keys.reach(".refiling select")
    keys.use("[data-do^='go #class']", "nav [data-do$='view=progress']")
    keys.reach(".heat button")
    keys.use("nav [data-do$='view=pupils']", "[data-do^='go #pupil']")
    assert keys.sees(".progress-sheet .heat")

    keys.tablet.open("#teacher")
    keys.use("[data-do='go #starter']", ".forms button:last-child", ".onward .primary")
    keys.press("Enter")
    assert keys.sees(".problem li.wrong")

    keys.tablet.open("#teacher")
    keys.use("[data-do='go #tournament']", ".buttons .primary", ".member", ".absent .place")
    assert keys.sees(".absent .member")
    keys.use("[data-do=start]", ".fixture", ".asking .primary", "[data-do$='view=table']")
    assert keys.sees(".league .leading")
