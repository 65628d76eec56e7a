"""Practice on a device: the menu, the table, and what it knows of a pupil (P5, P6)."""

from dataclasses import replace

import pytest

from getsmart_app.pages.pupil.match.history import MATCHES_READ
from getsmart_app.storage.matches import MatchFormat
from getsmart_core.decks.stored import to_json
from getsmart_core.play.record import AFRESH, Player
from tests.app.pretend import actions, idle, opened, reloaded, tap, words
from tests.app.writing import open_lines
from tests.classroom.classroom import code_on, handed_out, joined
from tests.games.spies.practice import right_answer
from tests.sample_decks import deck_of


def right(app, cards=1):
    for _ in range(cards):
        state = app.live.match.state
        app.act(f"move 0 {state.attempt.asked.verb} {right_answer(state, 0)}")


def begun(name, device=None, keys=""):
    app = opened(f"#setup?game=practice{keys}", device)
    app.act(f"name 0 {name}")
    tap(app, "choose goal 10", "start")
    return app


def finished(name):
    app = begun(name)
    right(app, 10)
    return app


def test_a_pupil_is_practising_a_topic_of_the_menu_after_three_taps():
    app = opened()
    tap(app, "choose deck equations")
    first = next(action for action in actions(app) if action.startswith("go #setup"))
    tap(app, first, "start")
    assert (app.live.match.game.id, app.live.match.table.settings["level"]) == ("practice", "3")
    assert all(part in words(app) for part in ("0 of 20", "Level 1", "Solve the equation"))


@pytest.mark.parametrize("page", ["setup", "hand-out"])
def test_no_topic_and_level_can_be_chosen_that_have_no_cards_together(page):
    app = opened(f"#{page}?game=practice")
    tap(app, next(action for action in actions(app) if action.startswith("fold")), "choose level 1")
    assert "choose topic square-identities" not in actions(app)
    tap(app, "choose topic terms", "choose level 3", "choose topic square-identities")
    assert ("choose level 1" in actions(app), "choose level hard" in actions(app)) == (False, True)
    tap(app, "choose topic all", "choose level 1")


def test_the_set_up_offers_no_robot_says_what_a_name_is_for_and_frightens_nobody_with_level_3():
    app = opened("#setup?game=practice")
    assert not [action for action in actions(app) if action.startswith("choose seat")]
    assert ("With a name" in words(app), "Level: 3" in words(app)) == (True, False)


@pytest.mark.parametrize(("level", "promised"), [("1", False), ("2", True)])
def test_harder_cards_are_promised_only_where_they_can_come(level, promised):
    app = opened(f"#play?game=practice&level={level}&seed=7")
    right(app, 2)
    assert ("harder cards" in words(app)) is promised
    tap(app, "cover rules table")
    assert ("harder cards" in words(app)) is promised


def test_p2_the_way_is_in_sight_and_the_end_is_celebrated():
    app = begun("")
    right(app, 3)
    assert all(part in words(app) for part in ("3 of 10", "Up to level 2"))
    right(app, 7)
    assert "You made it!" in words(app)
    tap(app, "finish")
    assert "icon-trophy" in app.draw()
    assert ("See how it went" in words(app), "Tap your name" in words(app)) == (True, False)


def test_the_next_card_has_an_empty_field_and_whoever_writes_lines_goes_on_in_lines():
    app = opened("#play?game=practice&seed=7")
    tap(app, "type 0 7")
    right(app)
    assert not [action for action in actions(app) if action.startswith("move")]
    open_lines(app)
    app.act(f"move 0 line {right_answer(app.live.match.state, 0)}")
    assert ("2 of 20" in words(app), "for-lines" in app.draw()) == (True, True)


@pytest.mark.parametrize("face", ["√2 · √8", "√(x² + y²)", "1/(x − y)"])
def test_a_teachers_card_with_roots_gets_its_hint_and_its_working(face):
    app = opened()
    deck = app.decks.add_compiled(to_json(deck_of(face, "x + √3", *(f"x + {n}π" for n in range(2, 8)))))
    app.go(f"#play?game=practice&deck={app.decks.lend(deck.text)}&seed=1")
    for _ in range(3):
        app.act("move 0 answer 3977")
        assert "Try again" in words(app)
        app.act("move 0 answer 3978")
        tap(app, "move 0 next")


def test_p5_a_name_goes_on_from_where_it_was_with_this_deck_and_nobody_else_does():
    device = finished("Nora").device
    starts = [begun(name, device).live.match.record.start for name in (" nora ", "Emil", "")]
    assert (starts[0].level, starts[1:]) == (3, [AFRESH, AFRESH])
    assert begun("Nora", device, "&deck=integers").live.match.record.start == AFRESH


def test_p5_a_match_that_the_bell_cut_short_counts_too():
    left = begun("Nora")
    right(left, 9)
    assert begun("Nora", left.device).live.match.state.level == 3


def test_p5_a_match_resumes_as_it_was_after_its_history_is_gone():
    first = finished("Nora")
    app = begun("Nora", first.device)
    right(app, 2)
    app.matches.forget(first.live.id)
    assert reloaded(app).live.match.state == app.live.match.state


def test_p5_reads_only_the_pupils_latest_matches_however_many_are_stored(monkeypatch, sample):
    app, read = finished("Nora"), []
    saved = app.live.saved()
    for number in range(sample(40, 2000)):
        record = replace(saved.record, players=(Player("Nora" if number % 2 else "Emil"),), moves=())
        app.matches.keep(replace(saved, id=f"old-{number}", record=record, date=number))
    app.go("#setup?game=practice")
    app.act("name 0 Nora")
    idle(app).draw()
    reading = MatchFormat.read
    monkeypatch.setattr(MatchFormat, "read", lambda *given: read.append(given[1]) or reading(*given))
    app.act("start")
    assert (app.live.match.players[0].name, app.live.match.record.start.level) == ("Nora", 3)
    assert len({*read} - {app.live.id}) == MATCHES_READ


def test_p5_a_forgotten_name_takes_what_was_known_of_it_along():
    app = begun("Nora", finished("Nora").device)
    right(app, 10)
    app.matches.forget_name("Nora")
    assert app.matches.load(app.live.id).record.start == AFRESH


def test_a_topic_is_one_of_the_decks_goes_with_its_deck_and_is_not_remembered():
    app = opened("#setup?game=practice&deck=grey&topic=brackets")
    tap(app, "fold settings")
    assert ("choose topic terms" in actions(app), "choose topic percent" in actions(app)) == (True, False)
    tap(app, "start")
    assert app.live.match.state.posed.card.topic == "brackets"
    app = opened("#setup?game=practice", app.device)
    assert app.page.deal.settings["topic"] == "all"
    tap(app, "fold settings", "choose topic terms", "choose deck integers", "start")
    assert app.live.match.table.settings["topic"] == "all"


def test_p6_one_topic_is_handed_out_by_a_typed_code_and_can_be_handed_in():
    pupil = joined(code_on(handed_out("game=practice&deck=equations&topic=both-sides&goal=10")))
    tap(pupil, "start")
    right(pupil, 10)
    assert {done.card.topic for done in pupil.live.match.state.done} == {"both-sides"}
    tap(pupil, "finish")
    assert any(action.startswith("go #hand-in") for action in actions(pupil))


def test_p6_the_address_of_the_missed_cards_deals_once_and_without_its_match_opens_the_set_up():
    app = opened("#play?game=war&seed=7")
    for action in ("move 0 answer 977", "finish"):
        app.act(action)
    app.go(f"#drill?id={app.live.id}&seat=0")
    assert (app.live.match.state.posed.card.code, reloaded(app).live.id) == ("KS", app.live.id)
    for address in ("#drill", "#drill?id=gone&seat=0"):
        assert opened(address).device.address == "#setup?game=practice"


@pytest.mark.parametrize(("address", "ceiling"), [("#setup?game=war", "3"), ("#play?game=war&level=1", "1")])
def test_p6_the_missed_cards_keep_a_links_level_but_not_a_gentle_first_games(address, ceiling):
    app = opened(address)
    for action in ("start", "move 0 answer 977", "finish"):
        app.act(action)
    app.go(f"#drill?id={app.live.id}&seat=0")
    assert (app.live.match.state.level, app.live.match.table.settings["level"]) == (1, ceiling)
