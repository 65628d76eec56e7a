"""axe-core on every screen, and every screen at 200%."""

import pytest

from builder import NODE_MODULES
from e2e.tour import Tour

# axe cannot measure contrast on a gradient, so each becomes its least favourable colour.
# It also takes a choice that is half scrolled under the button that deals or starts for a small one.
FLATTEN = """() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`
        .felt { display: none }
        body, .picture { background: var(--felt-light) !important }
        .box.choices > .primary, .page .onward { position: static !important }
        .table { background-image: none !important }
        .card:not(.back) { background: #f6f2e7 !important }
    `);
    document.adoptedStyleSheets = [sheet];
}"""
# A lens or a pad lies over other controls until Escape or a tap puts it away.
AXE = """async () => {
    const rules = { "target-size": { enabled: !document.querySelector(".lens, .pad") } };
    const { violations } = await axe.run({ resultTypes: ["violations"], rules });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
OUT_OF_REACH = """() => {
    const faults = document.documentElement.scrollWidth > innerWidth ? ["it scrolls sideways"] : [];
    const shrunk = (card) => card.getClientRects().length && card.offsetWidth < 10;
    if ([...document.querySelectorAll("#screen .card")].some(shrunk)) faults.push("a card has no size");
    if (document.querySelector(".lens, .pad")) return faults;
    for (const control of document.querySelectorAll("#screen button:enabled:not([tabindex='-1'])")) {
        // In a narrow tray, the second card of a trick lies on the first, which takes no tap by then.
        if (!control.getClientRects().length || control.matches(".held:has(~ .taken), [inert] *")) continue;
        control.scrollIntoView({ block: "center", inline: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const hit = (down) => control.contains(document.elementFromPoint(x + width / 2, y + height * down));
        if (![0.1, 0.5, 0.9].some(hit)) faults.push(`${control.dataset.do ?? control.id} is hidden`);
    }
    return faults;
}"""
TYPE_SIZE = "parseFloat(getComputedStyle(document.querySelector('main')).fontSize)"


def faults_on(screens, page):
    return [f"{name}: {fault}" for name in screens for fault in page.evaluate(AXE)]


def test_axe_finds_nothing_on_any_screen(new_tablet, sample):
    for language, width, height in sample([("nb", 1024, 768)], [("nb", 1024, 768), ("en", 390, 844)]):
        tablet = new_tablet(viewport={"width": width, "height": height}).open(f"#?lang={language}")
        page = tablet.page
        page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text("utf-8"))
        page.evaluate(FLATTEN)
        assert faults_on(Tour(tablet).everything(), page) == []

        page.evaluate("document.querySelector('[data-do]').replaceWith(document.createElement('button'))")
        assert any(fault.startswith("button-name") for fault in page.evaluate(AXE))


def out_of_reach(new_tablet, width, height, type_size):
    tablet = new_tablet(viewport={"width": width, "height": height})
    page = tablet.page
    tablet.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": type_size}})
    tablet.open()
    for name in Tour(tablet).everything():
        # At 100% on these screens, no table's type is larger than the browser's own.
        if page.evaluate(TYPE_SIZE) < type_size:
            yield f"{name}: the type is too small"
        yield from (f"{name}: {fault}" for fault in page.evaluate(OUT_OF_REACH))


@pytest.mark.long
def test_at_200_percent_the_text_doubles_and_every_control_can_be_reached(new_tablet, sample):
    zoomed_chromebook, tablet_with_large_type = (1366 // 2, 650 // 2, 16), (1024, 768, 32)
    for screen in sample([zoomed_chromebook], [zoomed_chromebook, tablet_with_large_type]):
        assert list(out_of_reach(new_tablet, *screen)) == [], screen


@pytest.mark.long
@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1366, 650)])
def test_a_tables_text_grows_with_each_step_of_zoom_and_fits_again_after(new_tablet, width, height):
    tablet = new_tablet(viewport={"width": width, "height": height}).open("#play?game=war&seed=7")
    page, browser = tablet.page, tablet.context.new_cdp_session(tablet.page)

    def type_at(zoom):
        size = {"width": round(width / zoom), "height": round(height / zoom)}
        browser.send(
            "Emulation.setDeviceMetricsOverride", size | {"deviceScaleFactor": zoom, "mobile": False}
        )
        page.wait_for_function("width => innerWidth === width", arg=size["width"])
        page.evaluate("dispatchEvent(new Event('resize'))")
        assert [fault for fault in page.evaluate(OUT_OF_REACH) if "hidden" in fault] == []
        return page.evaluate(TYPE_SIZE) * zoom

    usual = type_at(1)
    # The phone's layout has larger type than a low screen gives a table.
    for zoom in 1.1, 1.25, 1.33, 1.5, 1.75, 2:
        assert 0.99 <= type_at(zoom) / usual / zoom <= 1.35, zoom
    assert type_at(1) == usual
    type_at(0.8)
    assert type_at(1) == usual
    assert page.evaluate("document.documentElement.scrollHeight") == height
