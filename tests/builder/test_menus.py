"""The menus that the build draws are those that the app would draw on such a device."""

import json
import re

import pytest

from builder.site.menus import menus
from getsmart_app.storage.decks import OwnDeck
from getsmart_app.storage.matches import MATCHES
from getsmart_app.storage.saved_match import SavedMatch
from tests.app.pretend import PretendDevice, actions, opened
from tests.games.random_play import golden_match

OWN_TAB = r"choose deck (?:own|[0-9a-f]{8,})"
THE_MATCH = rf'<h3[^>]*>[^<]*</h3><p class="who-played">[^<]*|go #match[^"]*|go-on|{OWN_TAB}'


@pytest.fixture(scope="module")
def built():
    return json.loads(menus()["menus.bin"])


def layout_of(built, device):
    def has(start, words):
        return any(key.startswith(start) and words in text for key, text in device.storage.items())

    plain = built["layout"]["plain"]
    return " ".join(
        next((name for name, *sign in signs if has(*sign)), plain) for signs in built["layout"]["signs"]
    )


def drawing(built, *state):
    return "".join(built["pieces"][piece] for piece in built["drawings"][" ".join(state)])


def with_a_deck():
    app = opened()
    app.decks.keep(OwnDeck("Ours", "x + 1"))
    return app.device


def having_played():
    app, match = opened(), golden_match("war")
    app.matches.keep(SavedMatch("old", match.record, "", 0, 0, match.standings, match.state.ending, ()))
    return app.device


def in_mid_match():
    app = opened("#play?game=memory&seed=7", having_played())
    app.open("")
    return app.device


@pytest.mark.parametrize(
    ("make_device", "layout"),
    [
        (PretendDevice, "plain plain"),
        (having_played, "played plain"),
        (in_mid_match, "unfinished plain"),
        (with_a_deck, "plain own-decks"),
    ],
)
def test_each_choice_leads_to_the_drawing_that_the_app_makes(built, make_device, layout):
    app, shown = opened(device=make_device()), {"language": "en", "deck": built["anyDeck"]}
    assert layout_of(built, app.device) == layout
    for action, choice in built["choices"].items():
        app.act(action)
        shown |= choice
        early = drawing(built, *shown.values(), layout)
        assert re.sub(THE_MATCH, "", early) == re.sub(THE_MATCH, "", app.draw())
        # The script keeps only the last of the other taps, and knows no shortcuts.
        assert all(each in built["choices"] or re.match(f"go #|{OWN_TAB}", each) for each in actions(app))
        assert "data-key" not in early
    assert app.device.storage[built["keys"]["deck"]] == shown["deck"]
    assert app.device.storage[built["keys"]["language"]] == shown["language"]


def test_the_drawn_tab_of_own_decks_chooses_the_first_and_the_usual_one_if_they_have_gone(built):
    assert 'data-do="choose deck own"' in drawing(built, "nb", "any", "plain own-decks")
    for app in opened(device=with_a_deck()), opened():
        app.act("choose deck own")
        assert app.device.storage[built["keys"]["deck"]] == [*app.decks.own(), built["anyDeck"]][0]


def test_the_blank_match_goes_on_with_the_last_one_and_does_nothing_if_that_has_gone(built):
    assert 'data-do="go-on"' in drawing(built, "nb", "any", "unfinished plain")
    app = opened(device=in_mid_match())
    saved = app.matches.last_unfinished()
    app.act("go-on")
    assert app.device.address == f"#match?id={saved.id}"
    app.open("")
    app.store.delete(MATCHES, saved.id)
    app.act("go-on")
    assert 'id="home"' in app.draw()
