"""Hints, working, support, the summary and forgetting, on the pretend device."""

import json

import pytest

from getsmart_app.storage.matches import MATCHES
from getsmart_core.play.registry import GAMES
from tests.app.pretend import actions, opened, tap, words
from tests.games.random_play import random_moves
from tests.sample_decks import decks_for

# The near side has (2x + 2y)²/4 at 0 and 8, which is 64. The far side has x + y − 2y at −5 and −2: −3.
DEAL = "#play?game=war&seed=7"


def set_up(*choices, names=("Nora", "Emil"), device=None):
    app = opened("#setup?game=war", device)
    for seat, name in enumerate(names):
        app.act(f"name {seat} {name}")
    app.act("choose seed 7")
    tap(app, "fold settings", *choices, "start")
    return app


def played(app, *moves):
    for move in moves:
        app.act(f"move {move}")
    return app


def ended(app):
    tap(app, "cover pause", "cover stop", "finish")
    return app


def starting(app, start):
    return [action for action in actions(app) if action.startswith(start)]


def test_a_hint_names_the_slip_and_keeps_the_result_back():
    app = played(opened(DEAL), "1 answer 3")
    said = words(app)
    hint = said.partition("Try again")[2].partition("7 8 9")[0]
    assert (app.texts("hint.swapped-dice") in hint, "3" in hint) == (True, False)


def test_the_working_is_offered_after_the_trick_and_not_before():
    app = played(opened(DEAL), "0 answer 64")
    assert starting(app, "show-working") == []
    played(app, "1 answer -3")
    assert app.draw().count('class="number-line"') == 2
    tap(app, "show-working near KS 0,8")
    assert ("Work it out for x = 0 , y = 8" in words(app), "Simplify" in words(app)) == (True, True)
    tap(app, "cover", "move 0 next")


def test_support_puts_the_numbers_in_and_shows_without_a_miss_for_that_seat_only():
    app = set_up("support 1")
    tap(app, "draft 1 ~at-once")
    assert (starting(app, "move"), "upport" in words(app)) == (["move 1 show"], False)
    assert words(app).count("Put in:") == 1
    app.act("move 0 show")
    tap(app, "move 1 show")
    assert [(answer.seat, answer.right) for answer in app.live.match.answers] == [(1, False)]
    assert "solution" in app.draw()


def test_support_gives_no_free_answer_in_a_contest_and_is_not_remembered():
    app = set_up("support 1", "choose check contest")
    assert starting(app, "move") == []
    assert not any(player.support for player in opened("#setup?game=war", app.device).page.players)


def test_in_a_matching_game_support_offers_the_working_of_an_enlarged_card():
    app = opened("#setup?game=sort")
    tap(app, "fold settings", "support 0", "start")
    code = app.draw().partition('data-card="')[2].partition('"')[0]
    app.act(f"enlarge near {code} 0 0")
    tap(app, f"show-working near {code}")


def test_a_side_has_its_own_pad_which_its_own_move_puts_away():
    app = opened(DEAL)
    tap(app, *starting(app, "pad"))
    played(app, "1 answer -3")
    assert starting(app, "no-pad") == ["no-pad 0"]


def test_the_summary_opens_at_the_players_tap_and_leads_to_practice_on_new_throws():
    app = set_up("choose level 3", "choose dice -9to10")
    ended(played(app, "1 answer 3", "1 answer 977", "0 answer 64"))
    assert " of 1" not in words(app)
    tap(app, starting(app, "go #summary")[1])
    assert all(part in words(app) for part in ("How it went for Emil", "0 of 1", "Watch out for", "x = − 5"))
    tap(app, *starting(app, "go #drill"))
    card, throw, question = app.live.match.state.posed
    assert (card.code, throw != (-5, -2), app.live.match.players[0].name) == ("5H", True, "Emil")
    app.act(f"move 0 answer {question.truth}")
    assert "1 of 10" in words(app)


@pytest.mark.parametrize(
    ("game", "deck"), [(game.id, deck) for game in GAMES.values() for deck in decks_for(game)]
)
@pytest.mark.long(every=5)
def test_any_match_can_be_summed_up_and_practised(game, deck):
    app = opened(f"#play?game={game}&deck={deck}&seed=2&time=10", language="nb")
    list(random_moves(app.live.match, seed=2))
    app.live.save()
    tap(app, starting(app, "go #summary")[0])
    assert ("Par som var like" in words(app)) == (game == "memory")
    tap(app, *starting(app, "go #drill"))
    match = app.live.match
    assert (match.game.id, match.state.posed.card.code) == ("practice", match.record.start.cards[0][0])
    assert "0 av 10" in words(app)


def test_a_name_is_forgotten_in_every_match_after_a_warning_about_namesakes():
    first = ended(played(set_up(), "0 answer 6464", "1 answer -3"))
    app = opened("#matches", set_up(names=("Sara", "NORA"), device=first.device).device)
    tap(app, *[action for action in starting(app, "forget-name") if "nora" in action.lower()])
    assert "from 2 games, for everyone called" in words(app)
    assert len(app.matches.names()) == 3
    tap(app, "agree")
    stored = [text for key, text in app.device.storage.items() if key.startswith(MATCHES.prefix)]
    assert not any(trace in text.lower() for text in stored for trace in ("nora", "6464"))
    assert [answer["seat"] for answer in json.loads(stored[0])["answers"]] == [1]
    assert app.matches.names() == ["Emil", "Sara"]


def test_a_summary_deletes_answers_from_its_own_match_only_and_asks_first():
    app = ended(played(set_up(), "0 answer 6464", "1 answer -3"))
    match_id = app.live.id
    namesake = set_up(names=("Sara", "Nora"), device=app.device).live.id
    app.go(f"#summary?id={match_id}&seat=0")
    tap(app, "forget-player")
    assert "Delete the answers of Nora?" in words(app)
    assert "6464" in app.matches.text(match_id)
    tap(app, "agree")
    assert "6464" not in app.matches.text(match_id)
    assert app.matches.load(namesake).record.players[1].name == "Nora"


def test_a_question_is_dropped_with_its_page():
    app = opened("#matches", ended(set_up()).device)
    tap(app, "forget-everything")
    app.open("#about")
    app.act("agree")
    assert app.matches.names() == ["Emil", "Nora"]


def test_everything_is_forgotten_after_asking():
    app = opened("#matches", ended(set_up()).device)
    tap(app, "forget-everything")
    assert app.device.storage
    tap(app, "agree")
    assert app.device.storage == {}
