"""A10: every game plays itself, with every deck, and leaves no trace."""

import re
from copy import deepcopy

import pytest

from getsmart_app.widgets.remembering import draw_ahead
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.play.match import Match, carries
from getsmart_core.play.registry import GAMES
from tests.app.pretend import PretendDevice, actions, finish_work, opened, tap, wait, words
from tests.classroom.classroom import WAR_CODE
from tests.sample_decks import AWKWARD, built_in

# Markup, and what a card says itself.
NO_WORDS_OF_ITS_OWN = r'<span class="face-text.*?</span>|<\w+ class="unit[^<]*|<[^>]+>'
PAIRINGS = [(game, deck) for game in GAMES for deck in BUILT_IN if carries(built_in(deck), GAMES[game])]


def watching(keys, *choices):
    app = opened(f"#setup?game={keys}")
    for choice in choices:
        app.act(choice)
    tap(app, "demonstrate")
    return app


def beats(app):
    while (nap := app.page.wake_in()) is not None:
        yield app.page.beat
        wait(app, nap)


@pytest.mark.parametrize(("game", "deck"), PAIRINGS)
def test_a10_plays_the_chosen_deck_rightly_by_the_rules_without_a_word(game, deck):
    app = watching(f"{game}&deck={deck}")
    seen = list(beats(app))
    match = app.page.stage.match
    assert match.table.deck == built_in(deck)
    own = [answer for answer in match.answers if not match.players[answer.seat].computer]
    assert own
    assert all(answer.right for answer in own)
    assert not Match(match.record, match.table.deck).refused
    assert any(beat.thought for beat in seen)
    assert not any(re.search(r"[^\W\d]{4}", re.sub(NO_WORDS_OF_ITS_OWN, " ", beat.thought)) for beat in seen)
    assert sum(beat.ms for beat in seen) < 45_000
    if "war" in game:
        assert match.standings[0].score == match.standings[1].score + 2


@pytest.mark.parametrize("game", GAMES)
def test_a10_is_saved_and_counted_nowhere(game):
    app = opened(f"#setup?game={game}")
    stored, address = deepcopy(app.device.storage), app.device.address
    tap(app, "demonstrate")
    list(beats(app))
    tap(app, "cancel")
    assert (app.device.storage, app.device.address) == (stored, address)


@pytest.mark.parametrize("address", ["#setup?game=war", f"#lesson?code={WAR_CODE}"])
def test_a10_leads_back_to_the_seats_as_they_were(address):
    app = opened(address)
    for choice in ("choose players 3", "name 0 Amal", "support 1", "fold settings"):
        app.act(choice)
    before = app.draw()
    tap(app, "demonstrate")
    wait(app, 9000)
    assert "Amal" not in app.draw()
    tap(app, "cancel")
    assert app.draw() == before


def test_a10_can_be_stopped_and_seen_again():
    app = watching("memory")
    first = list(beats(app))
    assert "freeze" not in actions(app)
    tap(app, "demonstrate", "freeze")
    wait(app, 60_000)
    assert app.page.stage.match.moves_made == 0
    tap(app, "freeze")
    app.page.hide(True)
    assert app.page.wake_in() is None
    app.page.hide(False)
    assert [beat.hand for beat in beats(app)] == [beat.hand for beat in first]


def test_a10_takes_no_move_from_whoever_watches():
    app = watching("war")
    app.act("move 0 answer 999")
    assert app.page.stage.match.moves_made == 0


def test_a10_shows_the_usual_deck_where_the_chosen_one_cannot_play_the_game():
    assert watching("war", "choose deck purple").page.stage.match.table.deck == built_in("grey")


@pytest.mark.parametrize(
    ("game", "key", "choice"), [("function-war", "x", "dice"), ("memory", "faceup", "on")]
)
def test_a10_follows_a_setting_that_changes_what_there_is_to_learn(game, key, choice):
    app = watching(game, f"choose {key} {choice}")
    list(beats(app))
    assert app.page.stage.match.table.settings[key] == choice


OWN_DECKS = AWKWARD | {
    "one pair": "x + x\n2x\ny\n3y\n4y\n5y\n6y\n7y",
    "curved": "x² = 9\nx² − 9 = 0\nx + 1 = 4\n2x = 6\nx² = 4\n2x² = 8\nx² = 0\n3x = 0",
}


@pytest.mark.parametrize("text", OWN_DECKS.values(), ids=OWN_DECKS)
@pytest.mark.long(every=4)
def test_a10_plays_to_its_end_whatever_deck_a_teacher_has_made(text):
    app = opened()
    deck = app.decks.lend(text)
    for game in GAMES:
        app.go(f"#setup?game={game}&deck={deck}")
        tap(app, "demonstrate")
        if app.device.work:
            finish_work(app)
        assert "cancel" in actions(app), words(app)
        list(beats(app))
        assert app.page.stage.match.moves_made


def test_what_is_drawn_between_taps_can_be_drawn_for_an_inequality():
    watching("practice&deck=inequalities").draw()
    assert list(draw_ahead())


def test_a10_waits_for_the_second_download():
    device = PretendDevice()
    device.complete = False
    app = opened("#setup?game=war", device)
    tap(app, "demonstrate")
    assert "<progress" in app.draw()
    device.complete = True
    app.act("arrived")
    assert 'id="demonstration"' in app.draw()
