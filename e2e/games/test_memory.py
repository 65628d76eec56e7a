"""Memory on the built site, by a pupil who remembers what the screen has shown."""

import re

import pytest
from playwright.sync_api import expect

from e2e.tablet import A_BREATH_MS
from tests.sample_decks import built_in

GREY = built_in("grey")
# Stands in for the pupil's algebra.
GROUP = {card.code: GREY.group(card) for card in GREY.cards}


def turn(tablet, place):
    tablet.tap(f"Kort {place}")
    return GROUP[tablet.cards(f"#large-{place}")[0]]


def face_down(tablet):
    return tablet.page.locator("[data-back]").evaluate_all("all => all.map(card => card.dataset.back)")


@pytest.mark.warm
def test_a_game_alone_is_played_to_its_result(tablet):
    page = tablet.open("#play?game=memory&players=1&size=6&seed=7").page
    known, turns = {}, 0

    def partner(place):
        return next((other for other in known if other != place and known[other] == known[place]), None)

    while lying := face_down(tablet):
        unknown = (place for place in lying if place not in known)
        first = next(filter(partner, known), None) or next(unknown)
        known[first] = turn(tablet, first)
        second = partner(first) or next(unknown)
        known[second] = turn(tablet, second)
        equal = known[first] == known[second]
        tablet.tap("Ja" if equal else "Nei", "#memory-talk")
        expect(page.locator("#memory-status")).to_contain_text("Riktig")
        if equal:
            del known[first], known[second]
        turns += 1
    tablet.tap("Se resultatet")
    expect(page.locator("#result")).to_contain_text(f"{turns} turer")


@pytest.mark.warm
def test_a_face_down_card_is_nowhere_in_the_page(tablet):
    page = tablet.open("#play?game=memory&players=1&seed=7").page
    tablet.stop_the_clock()

    def table():
        return re.sub(r"\d+:\d\d", "", page.locator("#screen").inner_html())

    one_deal = table()
    page.locator("#place-C2").tap()
    tablet.think(A_BREATH_MS)
    (turned,) = set(tablet.cards())
    assert (len(face_down(tablet)), page.locator(".face").count(), page.locator(".maths").count()) == (
        41,
        2,
        2,
    )

    # Another deal draws the very same page, so no attribute or order can tell what lies where.
    tablet.open("#play?game=memory&players=1&seed=8")
    expect(page.locator("[data-back]")).to_have_count(42)
    assert page.evaluate(
        "([one, other]) => Object.assign(document.createElement('div'), {innerHTML: one})"
        ".isEqualNode(Object.assign(document.createElement('div'), {innerHTML: other}))",
        [one_deal, table()],
    )
    tablet.tap("Kort C2")
    assert set(tablet.cards()) - {turned}
