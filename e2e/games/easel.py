"""A page with the site's styles and fonts but no Python, on which any drawing of the app can be measured."""

import json
import re
from base64 import b64encode
from dataclasses import replace
from functools import cache
from pathlib import Path

import htpy as h

from builder import WEB
from builder.site.styles import style_sheet, styles_and_fonts
from getsmart_app.faces.faces import face
from getsmart_app.faces.prose import in_words
from getsmart_app.teaching.answering import worked
from getsmart_core.cards.card import Show
from getsmart_core.cards.question import Throw
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_text import LANGUAGES
from tests.app.pretend import library
from tests.long_decks import LONGEST_TEXTS
from tests.sample_decks import NUMBER_DECKS, built_in

TABLETS = {"tablet": (1024, 768), "upright": (768, 1024), "chromebook": (1366, 650)}
DEVICES = TABLETS | {"projector": (1920, 1080), "phone": (390, 844)}


# A teacher's own, whose points are written under the graph.
CAPTIONED = ("1000·1,05^x", "350000·0,88^x", "100000·2^x", "−4,9x² + 12x + 1,5", "3x + 47")


@cache
def faces(deck):
    texts, cards = library().texts("nb"), [*built_in(deck).cards]
    if deck == "curves":
        cards += [replace(cards[0], text=text, show=Show.GRAPH) for text in CAPTIONED]
    return [{"show": str(card.show), "html": str(h.fragment[face(texts, card)])} for card in cards]


def texts_on_cards():
    proses = [*LONGEST_TEXTS, "2 kg", *(card.prose for card in built_in("stories").cards if card.worded)]
    drawn = (in_words(library().texts(language), prose) for language in LANGUAGES for prose in proses)
    return [{"show": "text", "html": html} for html in dict.fromkeys(map(str, drawn))]


@cache
def workings():
    """Each card's worked solution, on the throws that make it longest."""
    texts, purple = library().texts("nb"), built_in("purple")
    valued = [
        worked(texts, card.question(throw), ())
        for card in built_in("grey").cards
        for throw in (Throw(-9, -8), Throw(-7, 10))
        if card.expression.value(*throw) is not None
    ]
    valued += [
        worked(texts, card.question(Throw()), ())
        for deck in (*NUMBER_DECKS, "equations")
        for card in built_in(deck).cards
    ]
    valued += [worked(texts, card.practice, ()) for card in built_in("inequalities").cards]
    found = [
        worked(texts, card.finding, purple.steps(card)) for card in purple.cards if not card.finding.evident
    ]
    found += [
        worked(texts, card.finding, ()) for card in built_in("stories").cards if not card.finding.evident
    ]
    for card in built_in("curves").cards:
        (valued if card.practice.outset else found).append(worked(texts, card.practice, ()))
    kinds = {"steps": valued, "function-steps": found}
    return [{"kind": kind, "html": str(h.fragment[one])} for kind, each in kinds.items() for one in each]


class Easel:
    def __init__(self, browser):
        files = styles_and_fonts()
        styles = re.sub(
            r"(?<=url\()fonts/[\w.-]+",
            lambda font: f"data:font/woff2;base64,{b64encode(files[font[0]]).decode()}",
            files["styles.css"].decode() + style_sheet("fonts.css"),
        )
        self.page = browser.new_context(reduced_motion="reduce", has_touch=True).new_page()
        self.page.set_content(
            f"<!doctype html><html data-voice><style>{styles}</style>"
            '<div class="felt"></div><div id="screen"></div>'
        )
        self.page.add_script_tag(path=Path(__file__).with_name("flaws.js"))
        self.page.add_script_tag(
            content=(WEB / "runtime/fanning.js").read_text("utf-8").replace("export ", "")
        )
        self.page.evaluate("Promise.all([...document.fonts].map(font => font.load())).then(() => {})")
        # Handed over once, since that takes longer than measuring a drawing does.
        self._faces = {deck: self._held(faces(deck)) for deck in BUILT_IN}
        self._texts = self._held(texts_on_cards())
        self._workings = self._held(workings())

    def _held(self, data):
        return self.page.evaluate_handle("text => JSON.parse(text)", json.dumps(data))

    def resize(self, device):
        self.device = device
        self.page.set_viewport_size(dict(zip(("width", "height"), DEVICES[device], strict=True)))

    def flaws(self, html, longer=0):
        """What is wrong with a drawing, once its words are made `longer` by a share of their length."""
        return self.page.evaluate("asked => flawsOf(...asked)", [html, longer, self.device == "phone"])

    def flaws_of_deck(self, html):
        """What would be wrong with any card of a built-in deck, in the places where a drawing has cards."""
        back = "purple" if re.search(r'class="table [^"]*purple', html) else ""
        worded = bool(re.search(r'class="table [^"]*worded', html))
        return [
            flaw
            for deck, held in self._faces.items()
            if built_in(deck).kind.back == back and built_in(deck).worded == worded
            for flaw in self.page.evaluate("asked => flawsOfDeck(...asked)", [html, held])
        ]

    def flaws_of_texts(self, html):
        """Likewise with the longest texts, and with the stories in every language."""
        return self.page.evaluate("asked => flawsOfDeck(...asked)", [html, self._texts])

    def flaws_of_workings(self, html):
        """What would be wrong with any other card's worked solution, where a drawing has one."""
        if "sheet solution" not in html:
            return []
        return self.page.evaluate("asked => flawsOfWorkings(...asked)", [html, self._workings])
