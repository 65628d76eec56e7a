"""Starting, saving, and the same rules in both Pythons."""

import gzip

from playwright.sync_api import expect

from e2e.games.wars import NEAR
from getsmart_app.storage.matches import MATCHES
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.play.registry import GAMES
from getsmart_text.catalogues import load_texts
from tests.games.random_play import golden_match

DEAL = "#play?game=war&seed=7"


def test_the_page_shows_progress_in_the_browsers_language_until_python_has_started(new_tablet):
    tablet = new_tablet(locale="en-US", service_workers="block")
    held = []
    tablet.page.route("**/library-start.bin", lambda route: held.append(route))
    tablet.page.goto(tablet.address, wait_until="commit")
    tablet.page.wait_for_function("document.querySelector('progress')?.value > 0.4")
    expect(tablet.page.locator("html")).to_have_attribute("data-state", "loading")
    expect(tablet.page.locator("#boot")).to_contain_text("Fetching the games")
    held[0].continue_()
    expect(tablet.ready().page.locator("#home")).to_contain_text("What would you like to play?")
    expect(tablet.page.locator("#boot")).to_be_hidden()


def hold_what_comes_later(tablet):
    tablet.page.route("**/{library-rest,teacher}.bin*", lambda route: None)
    return tablet


def test_every_game_deals_and_a_hint_is_given_without_the_teachers_pages_or_the_whole_library(tablet):
    hold_what_comes_later(tablet).open(DEAL).answer("999", NEAR)
    tablet.answer("998", NEAR)
    expect(tablet.page.locator(f"{NEAR} .steps")).to_be_visible()
    for game in GAMES:
        expect(tablet.open("#about").page.locator("#about")).to_be_visible()
        expect(tablet.open(f"#play?game={game}&seed=7").page.locator("#table")).to_be_visible()
    assert tablet.page.locator("html").get_attribute("data-complete") is None


def test_a_link_to_a_deck_of_the_second_download_waits_for_it(tablet):
    tablet.page.route("**/soon.bin*", lambda route: None)
    expect(tablet.open("#play?game=war&deck=fractions").page.locator("#message progress")).to_be_visible()
    tablet.page.unroute("**/soon.bin*")
    expect(tablet.page.locator('#table[data-deck="fractions"]')).to_be_visible()


def test_what_comes_before_the_first_deal_is_within_the_budget(tablet, site):
    tablet.page.add_init_script("""
        const [fetched, realFetch] = [[], fetch];
        window.fetch = (file, ...rest) => (fetched.push(file), realFetch(file, ...rest));
        addEventListener("getsmart:ready", () => (window.beforeTheDeal = [...fetched]));
    """)
    files = {
        "index.html",
        *(file.partition("?")[0] for file in tablet.open(DEAL).page.evaluate("beforeTheDeal")),
    }
    assert "python/interpreter.bin" in files
    assert sum(len(gzip.compress((site / file).read_bytes())) for file in files) <= 5_600_000


def test_a_second_tab_stops_the_first(tablet):
    first = tablet.open(DEAL).page
    tablet.page = tablet.context.new_page()
    tablet.open(DEAL).answer("999", NEAR)
    first.get_by_role("button", name="Last inn spillet på nytt").tap()
    expect(first.locator(f"{NEAR} .field")).to_contain_text("999")


def test_every_golden_record_replays_the_same_as_in_cpython(tablet):
    page = hold_what_comes_later(tablet).open().page
    for game in GAMES:
        golden = golden_match(game)
        # Stored as unfinished and with no score, so that the page has to play every move itself.
        blank = tuple(standing._replace(score=0) for standing in golden.standings)
        entry = MATCHES.encode(SavedMatch(game, golden.record, "", 0, 0, blank, None, ()))
        page.evaluate("([key, entry]) => localStorage.setItem(key, entry)", [f"getsmart:match:{game}", entry])
        tablet.open(f"#match?id={game}")
        expect(page.locator("#result")).to_contain_text(load_texts("nb")(f"game.{game}"))
        with page.expect_download() as download:
            tablet.tap("Lagre som fil")
        played = MATCHES.decode(game, download.value.path().read_text("utf-8"))
        assert golden.over
        assert (played.record, played.ending) == (golden.record, golden.state.ending)
        assert (played.standings, played.answers) == (golden.standings, tuple(golden.answers))
