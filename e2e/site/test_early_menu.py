"""The menu that is on the screen before Python has started."""

import pytest
from playwright.sync_api import expect

from builder import NODE_MODULES, SINGLE_FILE
from e2e.input.test_accessibility import AXE, FLATTEN
from e2e.school import forgive_network
from e2e.site.test_downloads import DEAL, TEXTS, expect_failure
from getsmart_app.storage.decks import DECKS, OwnDeck, kept_name
from getsmart_core.decks.builtin import built_in_text

WAR, MEMORY = (f'[data-do^="go #setup?game={game}"]' for game in ("war", "memory"))
PLACES = """() => [...document.querySelectorAll("#screen [data-do]")]
    .map((control) => [control.textContent, control.getBoundingClientRect().toJSON()])"""
# A page that is busy hears of a tap only after it has drawn the next screen.
HEARD_LATE = """({ x, y }) => {
    const timeStamp = { value: performance.now() };
    addEventListener("getsmart:ready", () => {
        const [target, where] = [document.elementFromPoint(x, y), { clientX: x, clientY: y }];
        for (const name of ["pointerdown", "pointerup", "click"]) {
            const event = new PointerEvent(name, { ...where, bubbles: true, cancelable: true, detail: 1 });
            target.dispatchEvent(Object.defineProperty(event, "timeStamp", timeStamp));
        }
    });
}"""
TAP_AT_ONCE = """new MutationObserver((_, watch) => {
    const tile = document.querySelector("[data-state=loading][data-menu] .tiles .tile");
    if (tile) watch.disconnect(), tile.click();
}).observe(document, { childList: true, subtree: true })"""


@pytest.fixture
def pupil(new_tablet, school):
    tablet = new_tablet()
    tablet.address = school.address
    yield tablet
    forgive_network(tablet)


def before_python(pupil, school, fragment=""):
    school.let_go.clear()
    school.spoil("python/app.bin", "held", times=1)
    pupil.page.goto("about:blank")
    pupil.page.goto(pupil.address + fragment)
    expect(pupil.page.locator("[data-state=loading] #home")).to_be_visible()
    return pupil.page


def started(pupil, school):
    school.let_go.set()
    return pupil.ready().page


def test_choices_show_at_once_and_the_last_other_tap_is_marked_and_carried_out(pupil, school):
    page = before_python(pupil, school)
    pupil.tap("English")
    before_python(pupil, school)
    page.locator(MEMORY).tap()
    pupil.tap("Algebra")
    expect(page.locator("[data-waiting] h3")).to_have_text(["Memory"])
    expect(page.get_by_role("button", name="Algebra")).to_have_attribute("aria-pressed", "true")
    page.locator(WAR).press("Enter")
    expect(page.locator("[data-waiting] h3")).to_have_text(["War"])
    expect(page.locator("#boot-status")).to_have_text("Opening in a moment …")
    expect(started(pupil, school).locator("#setup h1")).to_have_text("War")
    assert page.url.endswith("#setup?game=war&deck=grey")
    assert page.evaluate("[localStorage['getsmart:language'], localStorage['getsmart:deck']]") == [
        "en",
        "grey",
    ]


@pytest.mark.long
def test_the_tab_of_own_decks_waits_for_python_and_no_game_of_another_deck_outweighs_it(pupil, school):
    deck = OwnDeck("Vår", built_in_text("grey") + "\n")
    entry = [DECKS.prefix + kept_name(deck.text), DECKS.encode(deck)]
    pupil.open("#about").page.evaluate("entry => localStorage.setItem(...entry)", entry)
    page = before_python(pupil, school)
    pupil.tap("Egne")
    page.locator(WAR).tap()
    expect(page.locator("[data-waiting]")).to_have_text("Egne")
    expect(started(pupil, school).locator("#home .decks [aria-pressed=true]")).to_have_text("Vår")


@pytest.mark.long
def test_nothing_moves_as_python_takes_over_and_a_saved_match_goes_on(pupil, school):
    dealt = pupil.open(DEAL).cards()
    pupil.open("#").tap("Nynorsk")
    pupil.tap("Tal")
    for width, height in (1024, 768), (390, 844):
        pupil.page.set_viewport_size({"width": width, "height": height})
        page = before_python(pupil, school)
        page.locator(MEMORY).focus()
        places = page.evaluate(PLACES)
        started(pupil, school).locator(".offline span:visible").wait_for()
        assert page.evaluate(PLACES) == places
        expect(page.locator(MEMORY)).to_be_focused()

    page = before_python(pupil, school)
    page.locator(".resume button").tap()
    page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
    page.evaluate(FLATTEN)
    assert page.evaluate(AXE) == []
    started(pupil, school)
    assert pupil.cards() == dealt


@pytest.mark.long
@pytest.mark.parametrize(("first", "opened"), [(None, "memory"), (WAR, "war")])
def test_a_tap_that_is_heard_late_does_what_it_was_aimed_at_or_nothing(pupil, school, first, opened):
    # It passes for a match to go on with, but Python cannot read it, and so the menu moves.
    pupil.hasty().page.add_init_script(
        """if (origin !== "null") localStorage["getsmart:match:x"] = '"ending":null'"""
    )
    pupil.page.set_viewport_size({"width": 600, "height": 1400})
    page = before_python(pupil, school)
    if first:
        page.locator(first).tap()
    box = page.locator(MEMORY).bounding_box()
    page.evaluate(HEARD_LATE, {"x": box["x"] + 20, "y": box["y"] + box["height"] - 20})
    assert started(pupil, school).url.endswith(f"#setup?game={opened}")


@pytest.mark.long
def test_a_link_shows_no_menu_and_one_that_is_followed_meanwhile_outweighs_a_tap(pupil, school):
    school.spoil("python/app.bin", "held", times=1)
    pupil.page.goto(pupil.address + DEAL)
    expect(pupil.page.locator("#boot-title")).to_be_visible()
    pupil.page.wait_for_function("site.styled.then(() => true)")
    expect(pupil.page.locator("#home")).to_have_count(0)
    started(pupil, school)
    page = before_python(pupil, school)
    page.locator(MEMORY).tap()
    page.evaluate("location.hash = '#about'")
    expect(page.locator("#home")).to_have_count(0)
    expect(started(pupil, school).locator("#about")).to_be_visible()


@pytest.mark.long
def test_a_failed_start_takes_the_menus_place_and_a_damaged_menu_stops_nothing(pupil, school, site):
    page = pupil.page
    school.spoil("python/library-start.bin", "missing")
    page.goto(pupil.address)
    expect_failure(page, TEXTS("boot.missing", file="python/library-start.bin"))
    expect(page.locator("#home")).to_be_hidden()
    expect(page.locator("#home")).to_be_attached()

    school.faults.clear()
    whole = (site / "index.html").read_text("utf-8")
    school.pages[f"{school.folder}damaged.html"] = whole.replace('"file:menus.bin">', '"file:menus.bin">AAAA')
    page.goto(f"{pupil.address}damaged.html")
    expect(pupil.ready().page.locator("#home")).to_be_visible()


@pytest.mark.long
@pytest.mark.parametrize("source", ["file", "cache"])
def test_it_takes_a_tap_with_no_server(tablet, server, source):
    if source == "file":
        tablet.address = SINGLE_FILE.as_uri()
    else:
        tablet.open("#about").ready_for_offline()
        tablet.page.goto("about:blank")
        server.shutdown()
        server.server_close()
    tablet.page.add_init_script(TAP_AT_ONCE)
    expect(tablet.open().page.locator("#setup")).to_be_visible()
    forgive_network(tablet)
