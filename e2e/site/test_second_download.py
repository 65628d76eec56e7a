"""What a pupil can do while the second download is still on its way."""

import json

from playwright.sync_api import expect

from e2e.games.wars import NEAR
from getsmart_app.storage.decks import OwnDeck, kept_name
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.decks.stored import to_json
from getsmart_core.play.registry import GAMES
from tests.app.pretend import opened
from tests.sample_decks import deck_of


def test_the_pictures_are_drawn_and_a_teachers_equations_wait_and_then_play(tablet):
    deck, app = deck_of(*["2x = 6", "x + 4 = 7"] * 4), opened()
    app.decks.keep(OwnDeck("Uke 3", deck.text))
    app.decks.add_compiled(to_json(deck))
    tablet.context.add_init_script(f"Object.assign(localStorage, {json.dumps(app.device.storage)})")
    page, held = tablet.page, []
    page.route("**/python/soon.bin*", lambda route: held.append(route))

    tablet.open(f"#play?game=war&deck={kept_name(deck.text)}&seed=7")
    expect(page.locator("#message progress")).to_be_visible()
    for name in BUILT_IN:
        tablet.open(f"#setup?game=memory&deck={name}")
        expect(page.locator(f'.about-game[data-deck="{name}"] .picture .face')).to_have_count(2)
    tablet.open(f"#play?game=war&deck={kept_name(deck.text)}&seed=7")
    expect(page.locator("#message progress")).to_be_visible()

    (route,) = held
    route.continue_()
    tablet.answer("3", NEAR)
    expect(page.locator(f"{NEAR} .sheet.right")).to_be_visible()


def hold_what_taps_need(tablet):
    held = []
    tablet.page.route("**/python/soon.bin*", lambda route: held.append(route))
    return held


def test_every_game_deals_at_once_and_a_miss_waits_for_its_hint_and_counts_once(new_tablet):
    tablet = new_tablet(service_workers="block")
    page, held = tablet.page, hold_what_taps_need(tablet)
    for game in GAMES:
        expect(tablet.open("#about").page.locator("#about")).to_be_visible()
        expect(tablet.open(f"#play?game={game}&seed=7").page.locator("#table")).to_be_visible()
    tablet.open("#play?game=war&deck=grey&players=2&seed=7").answer("999", NEAR)
    expect(page.locator("#message progress")).to_be_visible()
    held.pop().continue_()
    expect(page.locator(f"{NEAR} .entry.hinted")).to_contain_text("999")
    tablet.answer("998", NEAR)
    expect(page.locator(f"{NEAR} .steps")).to_be_visible()


def test_a_saved_match_with_lines_waits_and_then_stands_as_it_was(new_tablet):
    app = opened("#play?game=war&deck=grey&players=2&seed=7")
    app.act("move 0 line 999")
    assert app.live.match.moves_made
    tablet = new_tablet(service_workers="block")
    tablet.context.add_init_script(f"Object.assign(localStorage, {json.dumps(app.device.storage)})")
    page, held = tablet.page, hold_what_taps_need(tablet)
    tablet.open(f"#match?id={app.live.id}")
    expect(page.locator("#message progress")).to_be_visible()
    held.pop().continue_()
    expect(page.locator(NEAR)).to_contain_text("999")
    expect(page.locator(".notice")).to_have_count(0)


def test_a_rare_sign_is_taken_from_the_whole_maths_font(tablet):
    page = tablet.open("#play?game=war&seed=7").complete().page
    tools = tablet.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<math><mo id=rare>∰</mo></math>')")
    page.evaluate("document.fonts.load('1em Maths', '∰').then(() => document.body.offsetHeight)")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    rare = tools.send("DOM.querySelector", {"nodeId": root, "selector": "#rare"})
    (font,) = tools.send("CSS.getPlatformFontsForNode", rare)["fonts"]
    assert (font["familyName"], font["isCustomFont"]) == ("STIX Two Math", True)
