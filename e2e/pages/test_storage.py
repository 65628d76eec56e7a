"""Storage that is full, a tablet that is switched off, an error that nobody foresaw, and a backup."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from builder.bench.years import years_of_use
from e2e.games.wars import NEAR, play_trick
from getsmart_app.storage.backups import read_backup
from getsmart_core.play.registry import GAMES

DEAL = "#play?game=war&seed=7"
FILL_STORAGE = """() => {
    for (let size = 1 << 22, part = 0; size >= 1; part++)
        try { localStorage.setItem(`another app ${part}`, "x".repeat(size)) } catch { size >>= 1 }
}"""
OPEN_MOVES = """() => [...document.querySelectorAll("#table [data-do]")]
    .map((control) => control.dataset.do).filter((action) => /^(move|type|draft|take-over)/.test(action))"""


def act(page, action):
    page.evaluate("(detail) => document.dispatchEvent(new CustomEvent('getsmart:act', { detail }))", action)


def test_with_storage_full_the_game_is_played_to_its_summary_with_a_notice(tablet):
    page = tablet.open().page
    page.evaluate(FILL_STORAGE)
    tablet.open(DEAL)
    expect(page.locator(".notice")).to_contain_text("lagre")
    tablet.tap("Lukk", ".notice")
    play_trick(tablet)
    for name in ("Pause", "Avslutt spillet", "Avslutt", "Spiller 1"):
        tablet.tap(name)
    expect(page.locator("#summary .total")).to_have_text("1 av 1")
    assert tablet.saved_matches() == []
    # The archive has room, and takes the match a moment later.
    expect(page.locator("#storage-warning")).to_have_count(0)
    expect(tablet.reload().page.locator("#summary .total")).to_have_text("1 av 1")


@pytest.mark.warm
def test_an_unexpected_error_offers_a_bug_report_and_the_way_back_and_a_backup_restores_the_match(tablet):
    page = tablet.open("#setup?game=war").page
    page.get_by_label("Navnet til spiller 1").fill("Nora")
    tablet.tap("Del ut kortene")
    play_trick(tablet)
    dealt = tablet.cards()

    act(page, "move nobody next")
    expect(page.locator("#mishap")).to_be_visible()
    assert "ValueError" in tablet.troubles.pop()
    with page.expect_download() as download:
        tablet.tap("Lagre feilrapport")
    report = download.value.path().read_text("utf-8")
    assert (json.loads(report)["moves"], "Nora" in report) == (tablet.saved_matches()[0]["moves"], False)
    tablet.tap("Tilbake til spillet")
    assert tablet.cards() == dealt

    tablet.open("#backup")
    with page.expect_download() as download:
        tablet.tap("Lagre en sikkerhetskopi")
    page.evaluate("localStorage.clear()")
    page.get_by_label("Velg en sikkerhetskopi").set_input_files(download.value.path())
    expect(page.locator("#backup [role=status]")).to_contain_text("hentet tilbake")
    tablet.open("#").tap("Fortsett spillet")
    assert tablet.cards() == dealt
    expect(page.locator(f"{NEAR} .name")).to_have_text("Nora")


def shown(page):
    """The record as the page holds it, which is what its table is drawn from."""
    with page.expect_download() as download:
        act(page, "download")
    return json.loads(download.value.path().read_text("utf-8"))["moves"]


@pytest.mark.long
def test_a_page_closed_at_a_random_moment_resumes_at_the_last_move_shown(tablet, sample):
    luck, moves_made = Random(1), 0
    tablet.open()
    tablet.stop_the_clock()
    for closing in range(sample(3, 50)):
        game = [*GAMES][closing % len(GAMES)]
        link = f"#play?game={game}&seed=1&time=none"
        page = tablet.open(link).complete().page
        for _ in range(luck.randrange(4, 30)):
            if actions := page.evaluate(OPEN_MOVES):
                verb = luck.choice(sorted({action.split()[0] for action in actions}))
                act(page, luck.choice([action for action in actions if action.startswith(verb)]))
            tablet.think(luck.randrange(1500))
        # Like a flat battery, this leaves the page no time to save on its way out.
        page.evaluate("() => { Storage.prototype.setItem = () => {} }")
        # A match that has ended has an address of its own, where its link would deal another.
        before, address = shown(page), page.evaluate("location.hash")
        page.close()
        tablet.page = tablet.context.new_page()
        assert shown(tablet.open(address).complete().page) == before
        moves_made += len(before)
    assert moves_made > sample(3, 50)


def test_released_history_moves_to_the_archive_and_every_tab_finds_it(tablet):
    released = dict(read_backup(years_of_use(45, 1, 1).encode()))
    first = tablet.open("#matches").page
    first.evaluate("(entries) => { Object.assign(localStorage, entries) }", released)
    tablet.page = second = tablet.context.new_page()
    tablet.open("#matches?part=5")
    second.wait_for_function("!localStorage['getsmart:match:m44']")
    expect(second.locator("#matches > ul > li")).to_have_count(5)

    first.wait_for_function("archive.stamp('getsmart:match:m44')")
    act(first, "delete m44")
    act(first, "agree")
    expect(second.locator("#matches > ul > li")).to_have_count(4)
    second.wait_for_function("!archive.stamp('getsmart:match:m44')")
    del released["getsmart:match:m44"]

    tablet.reload().open("#backup")
    with second.expect_download() as download:
        tablet.tap("Lagre en sikkerhetskopi")
    backup = download.value.path().read_bytes()
    assert json.loads(backup)["packed"]
    assert dict(read_backup(backup)) == released
