"""What the printer gets, and the deck maker in the browser's own Python."""

import json
import re

import pytest
from playwright.sync_api import expect

from getsmart_core.chance import Chance
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.decks.maker.drafting import draft
from getsmart_core.decks.maker.plans import order
from getsmart_core.decks.stored import deck_hash, to_json
from getsmart_core.play.registry import GAMES
from getsmart_text.catalogues import load_texts
from tests import long_decks
from tests.sample_decks import compiled

MILLIMETRE = 96 / 25.4
# Whatever comes within 2 mm of a cut, or runs into its neighbour on a card or out of its row on a joker.
MISFITS = """(margin) => [...document.querySelectorAll(".paper-card")].flatMap((card) => {
  const box = (element) => element.getBoundingClientRect();
  const all = (selector) => [...card.querySelectorAll(selector)];
  const within = (a, b, gap) =>
    a.left >= b.left + gap && a.right <= b.right - gap && a.top >= b.top + gap && a.bottom <= b.bottom - gap;
  const apart = (a, b) => a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
  const clear = (faces, others) => faces.every((a) => others.every((b) => apart(box(a), box(b))));
  const fits =
    all("math, .graph, .drawing, .face-text, table, .index, li")
      .every((part) => within(box(part), box(card), margin)) &&
    all("li math, li b").every((part) => within(box(part), box(part.closest("li")), -1)) &&
    clear(all(".middle :is(math, .graph, .drawing, .face-text, table)"), all(".end > *, .level")) &&
    clear(all("li math"), all("li b"));
  return fits ? [] : [card.dataset.card];
})"""


def show(tablet, address, sign):
    tablet.page.evaluate("address => { location.hash = address }", address)
    expect(tablet.page.locator(".paper").first).to_contain_text(sign)
    tablet.page.evaluate("document.fonts.ready")


def pages(tablet):
    """The width and height of each page of the PDF, in millimetres."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", tablet.page.pdf(prefer_css_page_size=True))
    return [tuple(round(float(points) * 25.4 / 72) for points in box) for box in boxes]


def shelve(tablet, name, text):
    entries = {
        f"getsmart:deck:{name}": json.dumps({"format": 1, "title": name, "text": text}),
        f"getsmart:compiled:{deck_hash(text)}": to_json(compiled(text)),
    }
    tablet.page.evaluate("entries => { Object.assign(localStorage, entries) }", entries)


@pytest.mark.warm
def test_cards_and_rules_fit_their_pages(tablet, sample):
    tablet.open().page.emulate_media(media="print")
    shelve(tablet, "long", long_decks.LONG_FACES)
    shelve(tablet, "lines", long_decks.ODD_LINES)
    shelve(tablet, "alone", long_decks.NO_TWO_EQUAL)
    shelve(tablet, "uneven", long_decks.ONE_LARGE_GROUP)
    shelve(tablet, "texts", long_decks.LONG_TEXTS)
    sheets = {"grey": 6, "long": 2}
    own = "long", "lines", "alone", "uneven", "texts"
    for name in (*sample(("grey", "purple", "fractions"), BUILT_IN), *own):
        show(tablet, f"#printing?deck={name}", load_texts("nb").get(f"deck.{name}") or name)
        assert (name, tablet.page.evaluate(MISFITS, 2 * MILLIMETRE)) == (name, [])
        if name in sheets:
            assert pages(tablet) == [(210, 297)] * sheets[name]
    card = tablet.page.locator(".paper-card").first.bounding_box()
    assert [card["width"], card["height"]] == pytest.approx([63 * MILLIMETRE, 88 * MILLIMETRE], abs=0.1)

    # A page of rules is as wide as the paper, so it is measured at that width.
    tablet.page.set_viewport_size({"width": int(198 * MILLIMETRE), "height": 1000})
    signs = {"nb": "Med kort på bordet", "en": "With printed cards", "nn": "Med kort på bordet"}
    for language, sign in signs.items():
        show(tablet, f"#printing?rules=all&lang={language}", sign)
        spilling = "all => all.filter((sheet) => sheet.scrollHeight > sheet.clientHeight).length"
        assert tablet.page.locator(".paper").evaluate_all(spilling) == 0
    assert pages(tablet) == [(210, 297)] * len(GAMES)


@pytest.mark.long
def test_a_number_gives_the_same_deck_in_the_browser_and_it_opens_in_the_editor(tablet):
    tablet.open("#maker")
    tablet.tap("Potenser")
    tablet.page.get_by_role("textbox", name="Nummer").fill("7")
    tablet.tap("Lag kortstokken")
    expect(tablet.page.locator("#editor")).to_be_visible()
    text = draft(order(["terms", "brackets", "powers"], 2), Chance(7, "deck"))
    stored = tablet.page.evaluate("key => localStorage[key]", f"getsmart:compiled:{deck_hash(text)}")
    assert json.loads(stored)["text"] == text
