"""The places that the page is opened from, and what it asks of the device."""

import json

import pytest
from playwright.sync_api import expect

from builder import SINGLE_FILE
from builder.checks.chromium import SCHOOL_HOST, launch_options
from e2e.conftest import USUAL
from e2e.games.wars import NEAR, play_trick
from e2e.pages.test_worker import HEAR, heard_until_the_end, small_job, start_work
from e2e.site.test_downloads import DEAL, TEXTS, expect_failure
from e2e.tablet import Tablet
from e2e.tour import Tour
from getsmart_app.worker.work import answer

WATCH_DEVICE = """
window.locks = [];
navigator.wakeLock.request = async () => {
    const place = locks.push("held") - 1;
    return { release: () => (locks[place] = "released") };
};
navigator.storage.persist = async () => (window.askedToPersist = true);
"""
WAKE_AS_SAFARI = """
[window.locks, window.refusals] = [[], 0];
navigator.wakeLock.request = async () => {
    if (window.event?.type !== "pointerup") throw (refusals++, new DOMException("", "NotAllowedError"));
    return locks[locks.push({ release() {} }) - 1];
};
"""


@pytest.fixture
def with_profile(browser, school, tmp_path):
    """A tablet with a real profile, which has settings of its own and may install apps."""
    tablets = []

    def with_profile(settings):
        (tmp_path / "Default").mkdir()
        (tmp_path / "Default/Preferences").write_text(json.dumps({"profile": settings}))
        chromium = browser.browser_type
        context = chromium.launch_persistent_context(tmp_path, **launch_options(chromium), **USUAL)
        tablets.append(Tablet(context, school.address))
        return tablets[0]

    yield with_profile
    tablets[0].context.close()
    assert tablets[0].troubles == []


def test_the_single_file_is_the_whole_product_and_asks_for_nothing(tablet):
    assert SINGLE_FILE.stat().st_size <= 20_000_000
    page, asked = tablet.page, []
    tablet.address = SINGLE_FILE.as_uri()
    tablet.context.on("request", lambda request: asked.append(request.url))
    play_trick(tablet.open(DEAL))
    expect(page.locator(".rail")).to_contain_text("Stikk 2")
    tablet.ready_for_offline()
    expect(page.locator("html")).to_have_attribute("data-complete", "")

    expect(tablet.open("#play?game=war&deck=powers").page.locator('[data-deck="powers"]')).to_be_visible()

    page.evaluate(HEAR)
    start_work(page, small_job(2))
    assert heard_until_the_end(page)[-1] == f"work done {answer(small_job(2))}"
    assert page.evaluate("site.importFile('decode.js').then((it) => it.codesIn(new ImageData(9, 9)))") == []

    tablet.open("#about").page.get_by_role("link", name="Lisenser").tap()
    expect(page.locator("#notices summary", has_text="sympy")).to_be_visible()
    page.locator("#notices a").tap()
    expect(page.locator("#notices")).to_have_count(0)
    expect(page.locator("#about")).to_be_visible()
    assert asked == [tablet.address]


@pytest.mark.long
@pytest.mark.parametrize("source", ["cache", "file"])
def test_practice_sorting_lines_lessons_classes_and_the_projector_need_no_server(pupil, school, source):
    if source == "file":
        pupil.address = SINGLE_FILE.as_uri()
    pupil.open().ready_for_offline()
    school.__exit__()
    if source == "cache":
        pupil.reload()
    stops = Tour(pupil).of_the_second_download()
    assert [name for name in stops if pupil.page.locator("#message, #mishap").count()] == []


def test_a_single_file_that_was_not_copied_whole_says_so(tablet, tmp_path):
    whole, copy = SINGLE_FILE.read_bytes(), tmp_path / "getsmart.html"
    tablet.address = copy.as_uri()
    copy.write_bytes(whole[: whole.index(b'<script type="text/plain" id="file:python/sympy.bin"')])
    tablet.page.goto(tablet.address)
    expect_failure(tablet.page, TEXTS("boot.damaged", file="python/sympy.bin"))

    inside = whole.index(b'id="file:python/interpreter.bin"') + 1000
    copy.write_bytes(whole[:inside] + b"AAAAAAAA" + whole[inside + 8 :])
    tablet.page.reload()
    expect_failure(tablet.page, TEXTS("boot.damaged", file="python/interpreter.bin"))


def test_the_sites_front_page_opened_from_disk_points_to_the_single_file(tablet, site):
    tablet.address = (site / "index.html").as_uri()
    tablet.page.goto(tablet.address)
    expect_failure(tablet.page, TEXTS("boot.from-disk"))


def test_it_plays_on_plain_http_in_a_folder_of_a_server_that_knows_few_types(pupil, school):
    pupil.address = school.address.replace("127.0.0.1", SCHOOL_HOST)
    play_trick(pupil.open(DEAL))
    page = pupil.page
    assert not page.evaluate("isSecureContext")
    expect(page.locator(".rail")).to_contain_text("Stikk 2")
    fonts = "Promise.all([...document.fonts].map(async (font) => (await font.load()).status))"
    assert set(page.evaluate(fonts)) == {"loaded"}
    die = page.locator(".die").first.evaluate("""async (die) => {
        const picture = new Image();
        picture.src = getComputedStyle(die).backgroundImage.match(/url\\("(.*?)"\\)/)[1];
        await picture.decode();
        return picture.naturalWidth;
    }""")
    assert die > 0
    expect(pupil.open("#about").page.get_by_text(TEXTS("offline.unavailable"))).to_be_visible()


@pytest.mark.long
def test_in_a_learning_platforms_frame_it_offers_a_tab_and_plays_or_says_what_to_allow(pupil, school):
    pupil.address = "http://"
    platform = school.root.replace("127.0.0.1", SCHOOL_HOST)
    usual = "allow-same-origin allow-popups allow-popups-to-escape-sandbox"
    for name, allowed in {"strict": "", "usual": usual}.items():
        source = f'src="{school.address}{DEAL}" sandbox="allow-scripts {allowed}"'
        school.pages[name] = f"<link rel=icon href=data:,><iframe {source} width=999 height=740>"
    frame = pupil.page.frame_locator("iframe")
    pupil.page.goto(f"{platform}strict")
    expect_failure(frame, TEXTS("boot.sandboxed"))
    own_tab = frame.get_by_role("link", name=TEXTS("boot.own-tab"))
    expect(own_tab).to_have_attribute("href", school.address + DEAL)

    pupil.page.goto(f"{platform}usual")
    expect(frame.locator("html")).to_have_attribute("data-state", "ready")
    expect(frame.locator("#framed")).to_contain_text(TEXTS("framed.warning"))
    with pupil.context.expect_page() as opening:
        own_tab.tap()
    pupil.page = opening.value
    dealt = pupil.ready().cards()
    expect(pupil.page.locator("#framed")).to_have_count(0)
    pupil.page.close()

    pupil.page = frame
    pupil.tap("Lukk", "#framed")
    assert pupil.cards() == dealt != []
    play_trick(pupil)
    expect(frame.locator(".rail")).to_contain_text("Stikk 2")


def test_it_plays_where_site_data_is_blocked_and_says_why_it_is_not_kept(with_profile):
    blocked = 2
    pupil = with_profile({"default_content_setting_values": {"cookies": blocked}})
    pupil.open(DEAL).tap("Lukk", ".notice")
    play_trick(pupil)
    expect(pupil.page.locator(".rail")).to_contain_text("Stikk 2")
    words = json.dumps(TEXTS("boot.not-kept.forbidden"), ensure_ascii=False)
    expect(pupil.page.locator("html")).to_have_css("--offline-fault", words)


def test_a_wake_lock_that_was_refused_or_taken_back_is_asked_for_at_the_next_tap(tablet):
    page = tablet.page
    page.add_init_script(WAKE_AS_SAFARI)
    tablet.open(DEAL)
    assert page.evaluate("[refusals > 0, locks.length]") == [True, 0]
    tablet.type("12", NEAR)
    page.wait_for_function("locks.length === 1")
    page.evaluate("locks[0].onrelease()")
    page.locator(".rail").tap(position={"x": 2, "y": 2})
    page.wait_for_function("locks.length === 2")


@pytest.mark.long
def test_it_starts_while_the_browser_samples_its_memory(with_profile):
    # In the whole browser: with the wasm optimiser off, the crash does not come.
    tablet = with_profile({})
    tablet.page.goto(tablet.address + DEAL, wait_until="commit")
    devtools = tablet.context.new_cdp_session(tablet.page)
    devtools.send("Memory.startSampling", {"samplingInterval": 1024})
    assert tablet.ready().cards()
    assert devtools.send("Memory.getSamplingProfile")["profile"]["samples"]


def test_it_is_installable_stays_awake_in_a_game_and_reaches_its_own_origin_only(with_profile, school):
    pupil = with_profile({})
    page = pupil.page
    page.add_init_script(WATCH_DEVICE)
    pupil.open(DEAL).ready_for_offline()
    assert page.evaluate("[locks, askedToPersist]") == [["held"], True]
    pupil.open("#about")
    page.wait_for_function("locks.join() == 'released'")

    devtools = pupil.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], pupil.address)
    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}

    assert pupil.troubles == []
    elsewhere = f"{school.address.replace('127.0.0.1', SCHOOL_HOST)}elsewhere"
    page.evaluate("address => fetch(address, { mode: 'no-cors' }).catch(() => {})", elsewhere)
    assert "elsewhere" not in school.asked
    assert any("Content Security Policy" in trouble for trouble in pupil.troubles)
    pupil.troubles.clear()
