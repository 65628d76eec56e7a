"""Links, menus and set-up."""

from dataclasses import replace
from random import Random

import pytest

from getsmart_app.storage.decks import OwnDeck, kept_name
from getsmart_core.decks.stored import to_json
from getsmart_core.play.registry import GAMES
from getsmart_text import LANGUAGES
from tests.app.pretend import actions, cards, opened, reloaded, tap, wait, words
from tests.sample_decks import built_in

DEAL = "#play?game=war&deck=grey&players=2&seed=7&lang=nb"


def test_a_link_deals_at_once_with_defaults_for_the_rest():
    app = opened(DEAL)
    defaults = {"check": "practice", "level": "3", "dice": "-9to10", "time": "20", "jokers": "off"}
    defaults |= {"earn": "off", "warmup": "off"}
    assert (app.live.match.record.settings, app.texts.language) == (defaults, "nb")


@pytest.mark.parametrize("same", [DEAL, "#play?seed=7&game=war", "#PLAY?Game=War&seed=07&level=3&lang=en"])
def test_a_link_resumes_an_unfinished_match_made_from_it(same):
    app = opened(DEAL)
    assert opened(same, app.device).live.id == app.live.id


def test_a_link_deals_anew_once_its_match_is_finished_or_where_it_differs():
    app = opened(DEAL)
    first, dealt = app.live.id, cards(app)
    assert opened(f"{DEAL}&time=5", app.device).live.id != first
    tap(app, "cover pause", "cover stop", "finish")
    again = opened(DEAL, app.device)
    assert again.live.id != first
    assert cards(again) == dealt


@pytest.mark.parametrize("by_itself", [False, True])
def test_a_match_from_a_link_is_still_there_at_a_reload_once_it_has_ended(by_itself):
    app = opened("#play?game=lightning&time=2&lang=nn")
    wait(app, 121_000) if by_itself else app.act("finish")
    assert app.device.address == f"#match?id={app.live.id}&lang=nn"
    assert "rematch" in actions(reloaded(app))
    assert len(app.matches.labels) == 1


def test_two_players_with_one_name_are_told_apart():
    app = opened("#setup?game=war")
    for action in ("choose players 3", "name 0 Emma", "name 1 Ali", "name 2 emma", "start"):
        app.act(action)
    assert "1 3 Emma (1) and emma (3)" in words(app)
    assert "A Ali " in words(app)


@pytest.mark.parametrize(
    ("address", "message"),
    [
        ("#play?game=chess", "There is no game “chess”"),
        ("#play", "There is no game"),
        ("#play?game=war&deck=green", "There is no deck “green”"),
        ("#play?game=war&players=999999999999", "The game is for 2 to 4 players"),
        ("#play?game=war&seed=²", "“seed” must be a whole number"),
        ("#play?game=war&time=7", "“time” cannot be “7”"),
        ("#play?game=war&colour=red", "no setting “colour”"),
        ("#play?game=<img src=x onerror=alert(1)>", "<img src=x"),
        pytest.param("#play?game=" + "x" * 20_000, "longer than 20000", id="long"),
        ("#match?id=none", "not saved on this device"),
        ("#elsewhere", "does not exist"),
    ],
)
def test_a_bad_link_names_its_fault_and_stores_nothing(address, message):
    app = opened(address)
    assert message in words(app)
    assert "<img" not in app.draw()
    assert app.device.storage == {}


@pytest.mark.parametrize("game", GAMES)
def test_two_taps_deal_a_game(game):
    app = opened()
    tap(app, f"go #setup?game={game}", "start")
    assert reloaded(app).live.match.game.id == game


def test_set_up_remembers_the_settings_but_not_the_names():
    app = opened("#setup?game=war")
    app.act("name 0 Nora")
    tap(app, "choose players 3", "fold settings", "choose dice 1to6", "start")
    later = opened("#setup?game=war", app.device)
    tap(later, "start")
    record = later.live.match.record
    assert (record.settings["dice"], [player.name for player in record.players]) == ("1to6", ["", "", ""])


def test_a_name_stays_text():
    app = opened("#setup?game=war")
    app.act('name 0   <i>"{who}  &')
    for action in ("fold settings", "start", "cover pause", "cover stop", "finish", "go #matches"):
        app.act(action)
        assert "<i>" not in app.draw()
    assert '<i>"{who} &' in words(app)


def test_a_rematch_keeps_names_and_settings_and_deals_new_cards():
    app = opened("#setup?game=war")
    app.act("name 1 Emil")
    tap(app, "fold settings", "choose level 1", "start")
    first = app.live.match.record
    tap(app, "cover pause", "cover stop", "finish")
    app = reloaded(app)
    tap(app, "rematch")
    second = app.live.match.record
    assert (second.players, second.settings) == (first.players, first.settings)
    assert second.seed != first.seed


def test_a_language_chosen_in_mid_game_survives_a_reload_of_the_link():
    app = opened(DEAL)
    tap(app, "cover pause", "language en")
    assert "Trick 1" in words(reloaded(app))


@pytest.mark.parametrize(("deck", "title"), [("powers", "Potenser og røtter"), ("own", "Uke 12")])
def test_a_saved_game_names_its_deck(deck, title):
    app = opened(language="nb")
    text = built_in("integers").text + "\n"
    app.decks.keep(OwnDeck("Uke 12", text))
    app.decks.add_compiled(to_json(replace(built_in("integers"), text=text)))
    app.open(f"#setup?game=war&deck={kept_name(text) if deck == 'own' else deck}")
    tap(app, "start")
    app.open("#matches")
    assert f"Krig {title} " in words(app)


def test_a_saved_game_is_deleted_only_at_a_yes():
    app = opened(DEAL)
    match = app.live.id
    app.open("#matches")
    tap(app, f"delete {match}")
    assert "Trekkene, svarene og resultatet blir borte" in words(app)
    tap(app, "decline")
    app.act("agree")
    assert len(app.device.storage) == 1
    tap(app, f"delete {match}", "agree")
    assert app.device.storage == {}


@pytest.mark.parametrize("game", GAMES)
def test_random_taps_reach_the_result_of_every_game(game, sample):
    for seed in range(sample(2, 12)):
        luck, language = Random(seed), [*LANGUAGES][(seed + len(game)) % len(LANGUAGES)]
        app = opened(f"#setup?game={game}", language=language)
        tap(app, "fold settings")
        for _ in range(12):
            app.act(
                luck.choice([action for action in actions(app) if action.startswith(("choose", "seating"))])
            )
        tap(app, "choose time 5", "start")
        for taps in range(5000):
            if "rematch" in (offered := actions(app)):
                break
            # Leaving or ending the game early would test little. But random keys may never make a line.
            shunned = ("go ", "language", *["cover stop"] * (taps < 1000))
            offered = [action for action in offered if not action.startswith(shunned)]
            verb = luck.choice(sorted({action.split()[0] for action in offered}))
            app.act(luck.choice([action for action in offered if action.split()[0] == verb]))
            wait(app, luck.choice((100, 1000, 3000)))
        assert "rematch" in actions(app)
        assert app.live.match.over
