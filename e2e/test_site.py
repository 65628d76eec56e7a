"""Starting, offline use, saving, and the same rules in both Pythons."""

import shutil

import pytest
from playwright.sync_api import expect

from app.saves import Saved
from builder import SITE
from e2e.wars import NEAR, play_trick
from getsmart_core.games.registry import GAMES
from getsmart_text.catalogues import load_texts
from tests.games.random_play import golden_match

DEAL = "#play?game=war&seed=7"


@pytest.fixture
def site(tmp_path):
    """A copy that a test may spoil."""
    return shutil.copytree(SITE, tmp_path / "site")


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


def test_a_spoiled_download_is_named(tablet, site):
    (site / "python/app.bin").write_text("<html>Blocked by the school's filter</html>")
    tablet.page.goto(tablet.address)
    expect(tablet.page.locator("html")).to_have_attribute("data-state", "failed")
    expect(tablet.page.locator("#boot")).to_contain_text("python/app.bin")


def test_the_offline_mark_waits_for_every_file_to_be_checked(tablet, site):
    (site / "notices.html").write_text("Blocked by the school's filter")
    tablet.open().page.evaluate("startCaching()")
    expect(tablet.page.locator("html")).to_have_attribute("data-offline", "failed")
    expect(tablet.page.get_by_text("Klar uten nett", exact=True)).to_be_hidden()


def test_the_whole_build_is_cached_and_the_notices_open_offline(tablet, server, site):
    tablet.open().ready_for_offline()
    expect(tablet.page.get_by_text("Klar uten nett", exact=True)).to_be_visible()
    cached = tablet.page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(request => request.url)"
    )
    files = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert {url.removeprefix(tablet.address) for url in cached} == files - {"service-worker.js"}
    server.shutdown()
    server.server_close()
    tablet.tap("Om appen")
    expect(tablet.page.locator("#about")).to_contain_text("uoffisiell")
    tablet.page.get_by_role("link", name="Lisenser").tap()
    for shipped in ("Pyodide", "Python", "@pyscript/core", "idiomorph", "htpy", "stix-two-math"):
        expect(tablet.page.locator("summary", has_text=shipped)).to_have_count(1)


def test_a_trick_needs_nothing_beyond_the_start_archive(new_tablet):
    tablet = new_tablet(service_workers="block")
    tablet.page.route("**/{library-rest,teacher}.bin*", lambda route: route.fulfill(body=""))
    tablet.open(DEAL).answer("999", NEAR)
    play_trick(tablet)
    assert tablet.reload().page.locator(".rail .progress").last.inner_text() == "Stikk 2"


def test_a_second_tab_stops_the_first(tablet):
    first = tablet.open(DEAL).page
    tablet.page = tablet.context.new_page()
    tablet.open(DEAL).answer("999", NEAR)
    first.get_by_role("button", name="Last inn spillet på nytt").tap()
    expect(first.locator(f"{NEAR} .field")).to_contain_text("999")


def test_every_golden_record_replays_the_same_as_in_cpython(tablet):
    page = tablet.open().page
    for game in GAMES:
        golden = golden_match(game)
        # Stored as unfinished and with no score, so that the page has to play every move itself.
        blank = tuple(standing._replace(score=0) for standing in golden.standings)
        entry = Saved(game, golden.record, "", 0, 0, blank, None, ()).to_json()
        page.evaluate("([key, entry]) => localStorage.setItem(key, entry)", [f"getsmart:match:{game}", entry])
        tablet.open(f"#match?id={game}")
        expect(page.locator("#result")).to_contain_text(load_texts("nb")(f"game.{game}"))
        with page.expect_download() as download:
            tablet.tap("Lagre som fil")
        played = Saved.from_json(game, download.value.path().read_text("utf-8"))
        assert (played.record, played.ending) == (golden.record, golden.outcome.ending)
        assert (played.standings, played.answers) == (golden.standings, tuple(golden.answers))
