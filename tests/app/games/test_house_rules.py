"""A7, A8, W11 and V13 as pupils meet them, and that no released link, code or match meets them."""

import json
import re

import pytest

from getsmart_app.actions import read
from getsmart_app.pages.starting import starting_deal
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.play.registry import GAMES
from tests.app.pretend import actions, cards, library, opened, reloaded, tap, wait, words
from tests.games.eights import lay_out
from tests.games.spies.crazy_eights import right_answer
from tests.sample_decks import compiled

RELEASED_WAR = (
    "#play?game=war&deck=grey&players=2&check=practice&level=3&dice=-9to10&time=20&jokers=off&seed=7"
)


def chosen(app, *keys):
    return [app.live.match.table.settings[key] for key in keys]


def test_a7_a_first_game_is_gentle_and_the_set_up_then_stays_as_it_was_played():
    app = opened("#setup?game=war")
    for _ in range(2):
        tap(app, "start")
        assert chosen(app, "level", "dice", "earn", "warmup") == ["1", "-5to5", "on", "on"]
        app.act("finish")
        app.go("#setup?game=war")


def finish_a_trick(app, *, right=True):
    for seat, side in enumerate(app.live.match.state.sides):
        app.act(f"move {seat} answer {side.question.value if right or seat else 977}")
    app.act("finish")


def test_a7_a_gentle_game_that_went_well_leads_on_to_the_usual_level_and_the_set_up_follows():
    app = opened("#setup?game=war")
    tap(app, "start")
    for level in "23":
        finish_a_trick(app)
        assert f"Try level {level}" in words(app)
        app = reloaded(app)
        tap(app, "step-up")
        assert chosen(app, "level", "dice", "earn") == [level, "-9to10", "on"]
    finish_a_trick(app)
    assert "step-up" not in actions(app)
    app.go("#setup?game=war")
    assert app.page.deal.settings["level"] == "3"


def test_a7_no_harder_level_is_offered_where_one_struggled_or_a_link_chose_it():
    struggled, linked = opened("#setup?game=war"), opened("#play?game=war&level=1")
    tap(struggled, "start")
    finish_a_trick(struggled, right=False)
    finish_a_trick(linked)
    for app in (struggled, linked):
        assert ("rematch" in actions(app), "step-up" in actions(app)) == (True, False)


def test_a7_a_device_that_has_played_the_game_starts_at_its_usual_level():
    app = opened("#play?game=war")
    app.act("finish")
    app.go("#setup?game=war")
    tap(app, "start")
    assert chosen(app, "level", "dice", "earn") == ["3", "-9to10", "on"]


@pytest.mark.parametrize("deck", BUILT_IN)
def test_a7_every_game_can_be_dealt_as_the_menu_starts_it_and_with_hard_cards(deck):
    for game in library().listed[deck].games:
        for choices in ((), ("fold settings", "choose level hard")):
            app = opened(f"#setup?game={game}&deck={deck}")
            tap(app, *choices, "start")
            assert not choices or {card.level for card in app.live.match.table.cards} == {2, 3}


def test_a7_a_deck_with_too_few_easy_cards_starts_as_usual():
    app = opened()
    rows = "".join(f"{n}x,2\n{n - 1}x + x,2\n" for n in range(2, 8))
    app.decks.named = lambda _: compiled(f"expression,level\n{rows}")
    assert starting_deal(app, {"game": "memory", "deck": "own"}).settings["level"] == "2"


def test_the_published_rules_are_one_tap_away_and_ours_are_marked():
    app = opened("#setup?game=war")
    assert "Our rule: You have two tries" in words(app)
    tap(app, "choose earn off")
    assert "Our rule" not in words(app)
    app = reloaded(app)
    tap(app, "start")
    assert chosen(app, "earn") == ["off"]


def test_v13_is_what_a_teacher_hands_out_but_not_what_the_menu_deals():
    keys, app = {"game": "crazy-eights"}, opened()
    assert [starting_deal(app, keys, handing_out=out).settings["work"] for out in (True, False)] == [
        "on",
        "off",
    ]
    assert GAMES["crazy-eights"].settings[0].key == "work"


@pytest.mark.parametrize("game", ["war", "five-card-war", "function-war", "crazy-eights", "memory"])
def test_a_link_that_names_nothing_new_gets_nothing_new_even_as_a_first_game(game):
    settings = opened(f"#play?game={game}").live.match.table.settings
    assert {settings.get(key, "off") for key in ("earn", "warmup", "work")} == {"off"}
    assert settings["level"] == ("3" if "war" in game else "2")
    assert settings.get("dice", "-9to10") == "-9to10"


@pytest.mark.parametrize("code", ["GBQ6PG06", "B69NPAED0210"])
def test_a_code_that_names_nothing_new_gets_nothing_new(code):
    app = opened(f"#lesson?code={code}")
    app.act("name 0 Ada")
    tap(app, "start")
    assert chosen(app, "earn", "warmup", "level", "dice") == ["off", "off", "1", "1to6"]


def test_a_link_resumes_the_match_that_the_release_dealt_from_it():
    app = opened("#play?game=war&seed=7")
    (key,) = (key for key in app.device.storage if key.startswith("getsmart:match:"))
    saved = json.loads(app.device.storage[key])
    assert saved["link"] == RELEASED_WAR
    del saved["settings"]["earn"], saved["settings"]["warmup"]
    app.device.storage[key] = json.dumps(saved)
    again = opened("#play?game=war&seed=7", app.device)
    assert (again.live.id, chosen(again, "earn")) == (app.live.id, ["off"])


def test_w11_the_table_warns_of_the_last_try_and_says_why_the_trick_was_lost():
    app = opened("#play?game=war&seed=7&earn=on")
    app.act("move 0 answer 987")
    assert "Last try" in words(app)
    app.act("move 0 answer 987")
    app.act(f"move 1 answer {app.live.match.state.sides[1].question.value}")
    assert words(app).count("Player 1 did not find the answer, and loses the trick.") == 2


def earning(keys=""):
    app = opened(f"#play?game=crazy-eights&work=on&seed=7{keys}")
    lay_out(app.live.match, ("6C 8H", "2S 3S 4S"), "5C")
    app.act("take-over")
    app.act("move 0 play 6C")
    return app


def test_v13_the_question_shows_no_other_card_and_a_call_leaves_what_is_typed():
    app = earning()
    assert cards(app) == ["6C"]
    tap(app, "type 0 7", "move 0 call")
    assert "move 0 answer 7" in actions(app)
    app.act(f"move 0 answer {right_answer(app.live.match.state, 0)}")
    assert ("Answered right" in words(app), cards(app)) == (True, ["6C"])
    assert "take-over" in actions(app)


def test_v13_the_table_says_why_the_turn_was_lost():
    app = earning()
    app.act("move 0 answer 987")
    app.act("move 0 answer 987")
    assert "You draw a card You did not find the answer, so you keep the card." in words(app)
    assert "sheet solution" in app.draw()
    tap(app, "move 0 next")
    assert re.search("Did not find the answer to 6 .* Drew 1 card", words(app))


def test_a8_a_tap_hurries_the_computer_player_that_everyone_waits_for():
    app = opened("#play?game=war&seed=7&seat2=hard")
    assert "hurry" not in actions(app)
    answer = f"move 0 answer {app.live.match.state.sides[0].question.value}"
    assert app.live.after(read(answer)).may_hurry
    app.act(answer)
    tap(app, "hurry")
    assert "move 0 next" in actions(app)


def test_a8_in_memory_a_computer_players_miss_stays_to_be_read():
    app = opened("#play?game=memory&seed=2&seat1=easy&seat2=easy&size=6")
    for _ in range(2000):
        wait(app, 500)
        if app.live.match.state.cleared:
            break
    assert {card.code for _, card in app.live.match.state.cleared.cards} == {*cards(app)}
