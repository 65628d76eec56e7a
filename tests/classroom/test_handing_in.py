"""What a table hands in, and the text that carries it."""

import re
import textwrap

import pytest

from getsmart_core.classroom.hand_ins import SLIPS, hand_ins_in, write_hand_in
from getsmart_core.faults import Fault
from getsmart_core.play.match import accuracy
from getsmart_core.play.registry import GAMES
from getsmart_text.catalogues import read_catalogue
from tests.app.pretend import actions, opened, reloaded, tap, words
from tests.classroom.classroom import code_on, end_and_hand_in, hand_in, handed_out, joined, made_up, play


def read(text):
    [found] = hand_ins_in(text)
    return found


def seated(keys="game=war", *choices):
    pupil = joined(code := code_on(handed_out(keys)))
    for choice in (*choices, "start"):
        pupil.act(choice)
    return pupil, code


def test_a_hand_in_that_has_been_made_keeps_its_meaning():
    text = (
        "GETSMART1-AGAKJJ62A2E47FM2CIEEOQSRGZIEOMBWAICMGAMFAFZWKAABAIDQUAIBARCW22LMAEAAECIJAAAACAAD"
        "AIUQEFZKBEAQAAJJBEA4FSNWGY-END"
    )
    assert read(text) == made_up(code="GBQ6PG06", deck="0123456789")


def test_a_hand_in_can_carry_every_slip():
    keys = {text.id for text in read_catalogue("en") if not text.pluralizable}
    assert {key.removeprefix("slip.") for key in keys if re.fullmatch(r"slip\.[\w-]+", key)} == {*SLIPS}


def test_hand_ins_are_found_amid_other_text_and_across_line_breaks():
    first, second, third = (write_hand_in(made_up(table)) for table in (1, 2, 3))
    quoted = "\r\n> ".join(textwrap.wrap(second, 30, break_on_hyphens=False))
    text = f"Nora 09:41\n«{first}»takk! getSmart er gøy\n{third[:40]} {quoted}{third.lower()}"
    assert [*hand_ins_in(text)] == [made_up(1), Fault("hand-in.damaged"), made_up(2), made_up(3)]


def test_a_hand_in_that_is_cut_or_changed_anywhere_is_refused():
    text = write_hand_in(made_up())
    # The last letter holds bits that are only padding.
    for at in range(len("GETSMART1-"), len(text) - len("A-END")):
        changed = text[:at] + ("A" if text[at] != "A" else "B") + text[at + 1 :]
        assert {read(text[:at]).cause, read(text[:at] + "-END").cause, read(changed).cause} == {
            "hand-in.damaged"
        }
    assert read(text.replace("GETSMART2", "GETSMART3")) == Fault("hand-in.newer")


@pytest.mark.parametrize("game", GAMES)
def test_any_game_is_handed_in_as_it_stands(game):
    pupil, _ = seated(f"game={game}&time=none")
    match, match_id = play(pupil), pupil.live.id
    counts = [accuracy(match.answers, seat) for seat in range(len(match.players))]
    assert [(each.right, each.asked) for each in read(hand_in(pupil)).pupils] == counts
    assert pupil.matches.load(match_id).ending


def test_it_can_be_handed_in_from_the_pause_before_any_move():
    pupil, _ = seated()
    tap(pupil, "cover pause", f"go #hand-in?id={pupil.live.id}&same=yes", "finish", "copy")
    assert [each.asked for each in read(pupil.device.copied).pupils] == [0, 0]
    assert 'class="qr"' in pupil.draw()


def test_handing_in_says_that_the_game_will_end_and_asks():
    pupil, _ = seated()
    match_id = pupil.live.id
    tap(pupil, "cover pause", f"go #hand-in?id={match_id}&same=yes")
    assert "you cannot play on" in words(pupil)
    assert reloaded(pupil).matches.load(match_id).ending is None
    tap(pupil, f"go #match?id={match_id}&same=yes")
    assert not pupil.live.match.over


def test_it_covers_every_match_of_the_lesson_and_no_other():
    pupil, _ = seated()
    finished = play(pupil)
    tap(pupil, "cover stop", "finish", "rematch")
    unfinished, left = play(pupil, 25), pupil.live.id
    pupil.go("#play?game=war")
    play(pupil)
    pupil.go(f"#hand-in?id={next(key for key, label in pupil.matches.labels.items() if label.finished)}")
    tap(pupil, "finish", "copy")
    first = read(pupil.device.copied).pupils[0]
    assert first.matches == 2
    assert (first.right, first.asked) == accuracy([*finished.answers, *unfinished.answers], 0)
    assert first.asked > accuracy(finished.answers, 0)[1] > 0
    assert pupil.matches.load(left).ending == "stopped"


def test_a_later_hand_in_is_from_the_same_table_but_the_next_class_is_another():
    pupil, code = seated()
    play(pupil)
    first_id, first = pupil.live.id, read(hand_in(pupil))
    pupil.device.now -= 3_600_000
    tap(joined(code, pupil), "same-table", "start")
    later = read(hand_in(pupil))
    assert (later.table, later.pupils[0].matches) == (first.table, 2)
    assert later.made > first.made

    tap(joined(code, pupil), "new-table", "start")
    next_class = read(hand_in(pupil))
    assert next_class.table != first.table
    assert (next_class.pupils[0].matches, next_class.pupils[0].asked, next_class.parts[0].missed) == (
        1,
        0,
        {},
    )

    pupil.go(f"#hand-in?id={first_id}")
    tap(pupil, "copy")
    assert read(pupil.device.copied)._replace(made=0) == later._replace(made=0)


def test_computer_players_and_names_that_were_not_asked_for_are_left_out():
    pupil, _ = seated("game=war", "choose players 3", "choose seat2 medium", "name 0 Nora", "support 2")
    play(pupil)
    pupils = read(hand_in(pupil)).pupils
    assert [(each.label, each.seat, each.support) for each in pupils] == [("", 0, False), ("", 2, True)]


def test_two_pupils_with_one_name_are_two():
    pupil, _ = seated("game=war&ask=name", "name 0 Emma", "name 1 emma")
    assert [each.label for each in read(hand_in(pupil)).pupils] == ["Emma (1)", "emma (2)"]


@pytest.mark.parametrize(
    ("ask", "typed", "labels"), [("name", [1], ["Nora", "<b>"]), ("number", [0, 1], ["<b> (1)", "<b> (2)"])]
)
def test_what_the_teacher_asks_for_must_be_given(ask, typed, labels):
    pupil, _ = seated(f"game=war&ask={ask}", "name 0 Nora")
    end_and_hand_in(pupil)
    tap(pupil, "make")
    assert "copy" not in actions(pupil)
    assert "Fill in one for everyone" in words(pupil)
    for place in typed:
        pupil.act(f"label {place}  <b> ")
    tap(pupil, "make", "copy")
    assert [each.label for each in read(pupil.device.copied).pupils] == labels
    assert f"From: {', '.join(labels)}" in words(pupil)
    assert "<b>" not in pupil.draw().partition("From")[2]


def test_numbers_are_remembered_for_the_same_table_only():
    pupil, code = seated("game=sort&ask=number")
    end_and_hand_in(pupil)
    pupil.act("label 0 17")
    tap(pupil, "make")
    assert "From: 17" in words(reloaded(pupil))
    tap(joined(code, pupil), "new-table", "start")
    end_and_hand_in(pupil)
    assert "copy" not in actions(pupil)


def test_a_name_that_is_forgotten_is_nowhere_on_the_device():
    pupil, _ = seated("game=sort&ask=name", "name 0 Nora")
    hand_in(pupil)
    pupil.matches.forget_name("Nora")
    assert "nora" not in str(pupil.device.storage).lower()


def test_a_match_from_the_menu_is_not_ended_by_the_address_for_handing_in():
    pupil = opened("#play?game=war")
    pupil.go(f"#hand-in?id={(match_id := pupil.live.id)}")
    assert "No teacher handed out this game" in words(pupil)
    assert pupil.matches.load(match_id).ending is None
