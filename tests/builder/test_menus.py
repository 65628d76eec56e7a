"""The menus that the build draws are those that the app would draw on such a device."""

import json
import re

import pytest

from builder.site.menus import menus
from getsmart_app.storage.decks import DECKS
from getsmart_app.storage.matches import MATCHES
from getsmart_app.storage.saved_match import SavedMatch
from tests.app.pretend import PretendDevice, actions, opened
from tests.games.random_play import golden_match

THE_MATCH = r'<h3[^>]*>[^<]*</h3><p class="who-played">[^<]*|go #match[^"]*|go-on'


@pytest.fixture(scope="module")
def built():
    return json.loads(menus()["menus.bin"])


def layout_of(built, device):
    stored = device.storage.items()
    found = (
        layout
        for layout, start, words in built["layout"]["signs"]
        if any(key.startswith(start) and words in text for key, text in stored)
    )
    return next(found, built["layout"]["usual"])


def drawing(built, *state):
    return "".join(built["pieces"][piece] for piece in built["drawings"][" ".join(state)])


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
    [(PretendDevice, "new"), (having_played, "played"), (in_mid_match, "unfinished")],
)
def test_each_choice_leads_to_the_drawing_that_the_app_makes(built, make_device, layout):
    app, shown = opened(device=make_device()), {"language": "en", "deck": built["deck"]["usual"]}
    assert layout_of(built, app.device) == layout
    for action, choice in built["choices"].items():
        app.act(action)
        shown |= choice
        early = drawing(built, *shown.values(), layout)
        assert re.sub(THE_MATCH, "", early) == re.sub(THE_MATCH, "", app.draw())
        # The script keeps only the last of the other taps, and knows no shortcuts.
        assert all(each in built["choices"] or each.startswith("go #") for each in actions(app))
        assert "data-key" not in early
    assert app.device.storage[built["deck"]["key"]] == shown["deck"]


def test_no_menu_is_drawn_for_a_device_with_decks_of_its_own(built):
    device = in_mid_match()
    device.storage[f"{DECKS.prefix}name"] = "{}"
    assert f"nb any {layout_of(built, device)}" not in built["drawings"]


def test_the_blank_match_goes_on_with_the_last_one_and_does_nothing_if_that_has_gone(built):
    assert 'data-do="go-on"' in drawing(built, "nb", "any", "unfinished")
    app = opened(device=in_mid_match())
    saved = app.matches.last_unfinished()
    app.act("go-on")
    assert app.device.address == f"#match?id={saved.id}"
    app.open("")
    app.store.delete(MATCHES, saved.id)
    app.act("go-on")
    assert 'id="home"' in app.draw()
