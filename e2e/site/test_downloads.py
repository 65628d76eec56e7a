"""Every fault of a download ends in a working game, or in a message that names the file."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.games.wars import play_trick
from e2e.school import cached
from getsmart_text.catalogues import load_texts

TEXTS = load_texts("nb")
DEAL = "#play?game=war&seed=7"


def expect_failure(page, message):
    expect(page.locator("#boot-status")).to_have_text(message)
    expect(page.locator("html")).to_have_attribute("data-state", "failed")
    expect(page.get_by_role("button", name=TEXTS("boot.retry"))).to_be_visible()


@pytest.mark.parametrize(
    ("file", "fault", "cause"),
    [
        ("python/library-start.bin", "block_page", "changed"),
        ("start.js", "block_page", "changed"),
        ("vendor/pyodide.asm.bin", "forbidden", "changed"),
        ("python/app.bin", "garbled", "changed"),
        ("vendor/pyodide.js", "cut", "cut"),
        ("python/interpreter.bin", "dropped", "cut"),
        ("python/app.bin", "missing", "missing"),
    ],
)
@pytest.mark.long(every=3)
def test_a_file_that_never_comes_whole_is_tried_three_times_and_named(pupil, school, file, fault, cause):
    school.spoil(file, fault)
    pupil.page.goto(pupil.address)
    expect_failure(pupil.page, TEXTS(f"boot.{cause}", file=file))
    # PyScript goes on starting behind the message, and may come to ask for Pyodide's script once more.
    assert 3 <= school.asked.count(file) <= (6 if file.startswith("vendor/") else 3)
    assert cached(pupil.page) == {}


@pytest.mark.parametrize("fault", ["hung_up", "silent"])
def test_a_server_that_does_not_answer_is_given_up(pupil, school, fault):
    school.spoil("start.js", fault)
    pupil.page.goto(pupil.address)
    pupil.page.wait_for_function("document.querySelector('progress').value > 0.75")
    for _ in range(600):
        if pupil.page.locator("#boot-status", has_text="start.js").count():
            break
        pupil.think(1000)
    expect_failure(pupil.page, TEXTS("boot.no-answer", file="start.js"))


@pytest.mark.long
def test_faults_that_pass_are_never_seen_and_never_cached(pupil, school, site):
    faults = ["block_page", "cut", "dropped", "garbled", "forbidden"]
    files = [
        "python/library-start.bin",
        "start.js",
        "python/app.bin",
        "python/teacher.bin",
        "python/sympy.bin",
    ]
    for file, fault in zip(files, faults, strict=True):
        school.spoil(file, fault, times=2)
    pupil.open(DEAL).ready_for_offline()
    assert not any(school.faults.values())
    (addresses,) = cached(pupil.page).values()
    built = {path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()}
    assert {address.removeprefix(pupil.address) for address in addresses} == built - {"service-worker.js"}

    school.__exit__()
    play_trick(pupil.reload())
    pupil.ready_for_offline()
    pupil.open("#about").page.get_by_role("link", name="Lisenser").tap()
    for shipped in (
        re.compile("^Pyodide"),
        "Emscripten",
        "@pyscript/core",
        "idiomorph",
        "htpy",
        "stix-two-math",
        "sympy",
        "openpyxl",
        "zxing-cpp",
    ):
        expect(pupil.page.locator("summary", has_text=shipped)).to_have_count(1)


@pytest.mark.long
def test_what_is_blocked_after_the_first_screen_is_named_and_fetched_when_it_can_be(pupil, school):
    page, html = pupil.page, pupil.page.locator("html")
    school.spoil("python/teacher.bin", "block_page")
    pupil.open()
    expect(html).to_have_attribute("data-offline", "failed")
    fault = json.dumps(TEXTS("boot.not-kept.file", file="python/teacher.bin"), ensure_ascii=False)
    expect(html).to_have_css("--offline-fault", fault)
    shown = page.locator(".offline .failed").evaluate("mark => getComputedStyle(mark, '::after').content")
    assert shown == fault
    pupil.tap("English")
    expect(html).to_have_css("--offline-fault", re.compile("The file python/teacher.bin"))
    pupil.tap("Bokmål")
    (addresses,) = cached(page).values()
    assert f"{pupil.address}python/teacher.bin" not in addresses

    pupil.open("#teacher")
    expect(page.locator("#message")).to_contain_text("python/teacher.bin")
    page.evaluate("""() => {
        document.addEventListener("getsmart:act", ({ detail }) => (window.last = detail));
        startWork("{}");
    }""")
    page.wait_for_function("window.last == 'work failed python/teacher.bin'")

    school.faults.clear()
    school.asked.clear()
    pupil.open("#about")
    page.evaluate("dispatchEvent(new Event('online'))")
    pupil.ready_for_offline()
    expect(html).to_have_attribute("data-complete", "")
    assert set(school.asked) == {"service-worker.js", "python/teacher.bin"}
    # The worker that refused to install says so in the console.
    pupil.troubles[:] = [trouble for trouble in pupil.troubles if "Not installed" not in trouble]


@pytest.mark.long
def test_a_blocked_service_worker_is_named_and_an_emptied_cache_is_filled_again(pupil, school):
    school.spoil("service-worker.js", "forbidden")
    html = pupil.open().page.locator("html")
    expect(html).to_have_css("--offline-fault", f'"{TEXTS("boot.not-kept.file", file="service-worker.js")}"')
    pupil.troubles[:] = [trouble for trouble in pupil.troubles if "(403)" not in trouble]
    school.faults.clear()
    pupil.page.evaluate("dispatchEvent(new Event('online'))")
    pupil.ready_for_offline()

    ((name, whole),) = cached(pupil.page).items()
    pupil.page.evaluate("name => caches.delete(name)", name)
    pupil.page.evaluate("document.documentElement.dataset.offline = ''; dispatchEvent(new Event('online'))")
    pupil.ready_for_offline()
    assert sorted(cached(pupil.page)[name]) == sorted(whole)


def test_a_start_that_hangs_is_reported_and_may_still_finish(pupil):
    pupil.page.add_init_script("""
        const instantiate = WebAssembly.instantiate;
        WebAssembly.instantiate = (module, imports) => !imports?.env ? instantiate(module, imports)
            : new Promise((go) => (window.goOn = go)).then(() => instantiate(module, imports));
    """)
    pupil.page.goto(pupil.address)
    pupil.page.wait_for_function("'goOn' in window")
    expect(pupil.page.locator("#boot-status")).to_have_text(TEXTS("boot.starting"))
    pupil.context.clock.run_for(61_000)
    expect_failure(pupil.page, TEXTS("boot.stuck"))
    pupil.page.evaluate("goOn()")
    expect(pupil.ready().page.locator("#home")).to_be_visible()


def test_a_device_with_no_memory_for_python_is_told(pupil):
    pupil.page.add_init_script("WebAssembly.instantiate = async () => { throw new RangeError('no memory') }")
    pupil.page.goto(pupil.address)
    expect_failure(pupil.page, TEXTS("boot.failed"))
    pupil.troubles[:] = [trouble for trouble in pupil.troubles if "no memory" not in trouble]


@pytest.mark.parametrize(
    ("lacking", "locale", "cause"),
    [
        ("WebAssembly", "nb-NO", "no-webassembly"),
        ("DecompressionStream", "en-GB", "old-browser"),
        ("MathMLElement", "nb-NO", "old-browser"),
        ("CSS.registerProperty", "nn-NO", "old-browser"),
    ],
)
def test_a_browser_that_cannot_run_it_is_told_in_its_language(new_tablet, school, lacking, locale, cause):
    tablet = new_tablet(locale=locale)
    tablet.address = school.address
    tablet.page.add_init_script(f"delete window.{lacking}")
    tablet.page.goto(tablet.address)
    expect(tablet.page.locator("#boot-status")).to_have_text(load_texts(locale[:2])(f"boot.{cause}"))
    assert school.asked == [""]


@pytest.mark.long
def test_a_page_that_is_cut_or_changed_in_the_files_it_holds_is_named(pupil, school, site):
    whole = (site / "index.html").read_text("utf-8")
    styles = whole.index('id="file:styles.css"')
    spoiled = {"cut": whole[: styles - 40], "changed": whole[: styles + 1000] + whole[styles + 1004 :]}
    for cause, page in spoiled.items():
        school.pages[f"{school.folder}{cause}.html"] = page
        pupil.page.goto(f"{pupil.address}{cause}.html")
        expect_failure(pupil.page, TEXTS(f"boot.{cause}", file="index.html"))


def test_a_page_with_no_script_says_so(pupil, school, site, browser):
    whole = (site / "index.html").read_text("utf-8")
    school.pages[f"{school.folder}cut.html"] = whole[: whole.index("window.boot") + 200]
    pupil.page.goto(f"{pupil.address}cut.html")
    expect(pupil.page.locator("#boot-status")).to_contain_text(TEXTS("boot.no-script"))
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(pupil.address)
        expect(page.locator("#boot-status")).to_contain_text(load_texts("en")("boot.no-script"))
