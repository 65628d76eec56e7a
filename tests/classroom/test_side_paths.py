"""Results stay true when pupils do not follow the instructions."""

import json

import pytest

from getsmart_app.links import AWAY, PUT_DOWN, Deal
from getsmart_app.pages.pupil.match.dealing import dealt
from getsmart_app.pages.teacher.guide import FIRST_LESSON
from getsmart_app.storage.pupil_groups import GROUPS, Part, PupilGroup
from getsmart_core.classroom.hand_ins import fingerprint, write_hand_in
from getsmart_core.classroom.hand_ins.data import total
from getsmart_core.classroom.overview import overview
from getsmart_core.play.match import accuracy
from getsmart_core.play.record import Player
from getsmart_core.progress.summary import summarise
from tests.app.pretend import actions, opened, reloaded, tap, words
from tests.classroom.classroom import (
    DAY,
    WAR,
    WAR_CODE,
    code_on,
    end_and_hand_in,
    ended,
    follow,
    handed_in,
    handed_out,
    joined,
    on_with_the_lesson,
    paste,
    play,
    tablet,
    taking_in,
    visit_class,
    with_class,
)


def at_war(*names, keys="ask=name", pupil=None, code=None):
    pupil = joined(code := code or code_on(handed_out(f"game=war&{keys}")), pupil)
    if "new-table" in actions(pupil):
        tap(pupil, "new-table")
    for seat, name in enumerate(names):
        pupil.act(f"choose seat{seat + 1} person")
        pupil.act(f"name {seat} {name}")
    tap(pupil, "start")
    return pupil, code


def tries(*matches):
    return [accuracy([each for match in matches for each in match.answers], seat) for seat in (0, 1)]


def first_tries(hand_in):
    return [each.first_try for each in hand_in.pupils]


def labels(hand_in):
    return [each.label for each in hand_in.pupils]


@pytest.mark.parametrize(
    "way_back", ["the menu", "the saved games", "the open table", "the pause", "a locked screen", "a reload"]
)
def test_the_next_class_is_asked_before_it_plays_on_in_a_rematch_that_was_left(way_back):
    pupil, _ = at_war(keys="ask=nothing")
    play(pupil)
    first = handed_in(pupil)
    tap(follow(pupil, "#match"), "rematch", "same-table")
    left = play(pupil, 4).record.moves, pupil.live.id
    if way_back in ("the menu", "the saved games"):
        pupil.go("" if way_back == "the menu" else "#matches")
        tap(pupil, f"go #match?id={left[1]}")
    else:
        if way_back != "the pause":
            pupil.act("cover")
        pupil.page.hide(way_back == "a locked screen")
        pupil.device.now += AWAY if way_back == "the open table" else PUT_DOWN
        pupil = reloaded(pupil) if way_back == "a reload" else pupil
        if way_back == "a locked screen":
            pupil.page.hide(False)
        else:
            pupil.act("cover")
    assert "Was it you?" in words(pupil)
    tap(pupil, "new-table", "start")
    own = play(pupil, 8)
    second = handed_in(pupil)
    assert (second.table != first.table, first_tries(second)) == (True, tries(own))
    assert pupil.matches.load(left[1]).record.moves == left[0]


def test_a_match_that_runs_out_by_itself_leaves_no_rematch_for_the_next_class():
    pupil, _ = at_war(keys="time=5")
    left = pupil.device.date()
    pupil.device.now += 5 * 60_000
    pupil.page.tick()
    assert "Was it you?" in words(pupil)
    assert f"Last played {left}" in words(pupil)


def test_pupils_who_think_for_two_minutes_are_not_asked():
    pupil, _ = at_war()
    pupil.device.now += 2 * 60_000
    tap(pupil, "cover pause", "cover")
    assert pupil.live


def test_those_who_left_a_match_get_it_back_in_one_tap_and_a_reload_asks_nothing():
    pupil, _ = at_war()
    match_id = pupil.live.id
    assert reloaded(pupil).live.id == match_id
    pupil.go("")
    tap(follow(pupil, "#match"), "same-table")
    assert reloaded(pupil).live.id == match_id


def test_an_earlier_tables_rematch_is_its_own():
    pupil, code = at_war("Kari", "Lars")
    earlier = ended(pupil).live.id
    later = ended(at_war("Eli", "Finn", pupil=pupil, code=code)[0]).live.id
    pupil.go(f"#match?id={earlier}")
    tap(pupil, "rematch")
    hand_in = handed_in(pupil)
    assert (labels(hand_in), hand_in.pupils[0].matches) == (["Kari", "Lars"], 2)
    pupil.go(f"#match?id={later}")
    hand_in = handed_in(pupil)
    assert (labels(hand_in), hand_in.pupils[0].matches) == (["Eli", "Finn"], 1)


def test_the_guides_two_games_leave_three_tables_and_six_pupils():
    code = code_on(handed_out("&".join(map("=".join, FIRST_LESSON.items()))))
    hand_ins = []
    for _ in range(3):
        tap(pupil := joined(code), "start")
        tap(on_with_the_lesson(ended(pupil)), "start")
        hand_ins.append(handed_in(pupil))
    assert overview(hand_ins, {})[:2] == (3, 6)
    assert {work.matches for each in hand_ins for pupil in each.pupils for work in pupil.work} == {1}


def test_a_card_that_a_pair_misplaces_is_one_miss():
    tap(pupil := joined(code_on(handed_out("game=sort"))), "choose players 2", "start")
    match = play(pupil, 150)
    one = summarise(match.table.deck, match.answers, 0)
    [part] = handed_in(pupil).parts
    assert part.missed == {card.code: times for card, times in one.missed.items()} != {}
    assert sum(part.confused.values()) == one.confused.total()


def test_the_same_code_on_a_second_day_holds_that_day_alone_and_the_first_can_still_be_handed_in():
    pupil, code = at_war("Kari", "Lars")
    first, match_id = play(pupil), pupil.live.id
    pupil.go("")
    pupil.device.now += DAY
    assert "same-table" not in actions(follow(pupil, "#match"))
    second = play(at_war("Kari", "Lars", pupil=pupil, code=code)[0], 9)
    today = handed_in(pupil)
    pupil.go(f"#hand-in?id={match_id}")
    yesterday = handed_in(pupil)
    assert (today.day, first_tries(today)) == ("2027-01-16", tries(second))
    assert (yesterday.day, first_tries(yesterday)) == ("2027-01-15", tries(first))
    assert today.table != yesterday.table


def test_names_typed_at_the_hand_in_are_remembered_and_stay_two_pupils():
    pupil, code = at_war()
    end_and_hand_in(pupil)
    pupil.act("label 0 Kari")
    pupil.act("label 1 Lars")
    tap(pupil, "make")
    assert "From: Kari, Lars" in words(reloaded(pupil))
    tap(joined(code, pupil), "same-table")
    pupil.act("name 0 Eli")
    tap(pupil, "start")
    hand_in = handed_in(pupil)
    assert [(each.label, each.matches) for each in hand_in.pupils] == [("Kari", 2), ("Lars", 2)]
    pupil.matches.forget_name("Kari")
    assert "kari" not in str(pupil.device.storage).lower()


@pytest.mark.parametrize(("ask", "typed"), [("name", "Kari"), ("number", "1")])
def test_two_at_a_table_who_say_that_they_are_one_pupil_are_asked_about(ask, typed):
    pupil, _ = at_war(keys=f"ask={ask}")
    end_and_hand_in(pupil)
    for place in (0, 1):
        pupil.act(f"label {place} {typed}")
    tap(pupil, "make", "copy")
    paste(teacher := with_class("Kari\nLars"), pupil.device.copied)
    assert "0 of 2 have handed in" in words(teacher)
    assert words(teacher).count("Who is") == 2


def test_having_said_we_are_new_can_be_taken_back_before_playing():
    pupil, code = at_war("Kari", "Lars")
    first = handed_in(pupil)
    tap(joined(code, pupil), "new-table", "who-are-we", "same-table", "start")
    assert handed_in(pupil).supersedes(first)


def test_having_said_we_are_new_can_be_mended_after_playing():
    pupil, code = at_war("Kari", "Lars")
    one = play(pupil)
    first = handed_in(pupil)
    two = play(at_war("lars", "Kari", pupil=pupil, code=code)[0], 9)
    tap(on_with_the_lesson(ended(pupil)), "who-are-we", "same-table", "agree")
    both = handed_in(pupil)
    assert both.supersedes(first)
    assert [each.asked for each in both.pupils] == [
        tries(one)[at][1] + tries(two)[1 - at][1] for at in (0, 1)
    ]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 1)])
@pytest.mark.parametrize("days_between", [0, 1])
def test_having_said_we_are_new_can_be_mended_after_both_have_handed_in(order, days_between):
    pupil, code = at_war("Kari", "Lars", keys="ask=name" + "&where=home" * days_between)
    play(pupil)
    hand_ins = [handed_in(pupil)]
    pupil.device.now += days_between * DAY
    play(at_war("Kari", "Lars", pupil=pupil, code=code)[0], 9)
    hand_ins.append(handed_in(pupil))
    tap(joined(code, pupil), "same-table", "who-are-we", "same-table", "agree")
    hand_ins.append(handed_in(reloaded(pupil)))
    teacher = taking_in()
    for at in order:
        paste(teacher, write_hand_in(hand_ins[at]))
    right, asked = total(count for each in hand_ins[:2] for count in first_tries(each))
    assert f"1 table · {right} of {asked} " in visit_class(teacher, "lessons")
    assert sum(len(teacher.results.load(each).hand_ins) for each in teacher.results.labels) == 1


def test_two_tables_that_have_handed_in_under_other_names_are_not_put_together():
    pupil, code = at_war("Kari", "Lars")
    handed_in(pupil)
    handed_in(at_war("Eli", "Finn", pupil=pupil, code=code)[0])
    tap(joined(code, pupil), "same-table")
    assert "who-are-we" not in actions(pupil)


def test_after_forgetting_no_hand_in_replaces_the_good_one():
    pupil, code = at_war("Kari", "Lars")
    play(pupil, 9)
    match_id, good = pupil.live.id, handed_in(pupil)
    tap(joined(code, pupil), "same-table", "start")
    since, later_id = play(pupil, 80), pupil.live.id
    ended(pupil).matches.forget_name("Kari")
    pupil.go(f"#hand-in?id={match_id}")
    less = handed_in(pupil)
    assert "deleted since you handed in" in words(pupil)
    assert (labels(less), less.supersedes(good)) == (["Lars"], False)
    pupil.go(f"#hand-in?id={later_id}")
    more = handed_in(pupil)
    assert (more.table != good.table, first_tries(more)) == (True, tries(since)[1:])
    pupil.matches.forget_name("Lars")
    assert "nothing to hand in" in words(reloaded(pupil))


def test_two_computer_players_cannot_play_a_lesson():
    pupil = joined(code_on(handed_out()))
    tap(pupil, "choose seat1 medium", "choose seat2 medium")
    pupil.act("start")
    assert (pupil.live, "At least one of you must play" in words(pupil)) == (None, True)


def test_a_lesson_on_paper_is_handed_in_as_unchecked():
    pupil, _ = at_war(keys="check=paper")
    play(pupil)
    hand_in = handed_in(pupil)
    assert (hand_in.on_paper, first_tries(hand_in)) == ((True,), [(0, 0)] * 2)


def test_the_answer_key_is_closed_unless_the_teacher_opens_it():
    pupil, _ = at_war(keys="")
    for _ in range(2):
        pupil.act("cover pause")
        assert "cover key" not in actions(pupil)
        pupil.act("cover key")
        assert "answer-key" not in pupil.draw()
        tap(ended(pupil), "rematch")
        pupil = reloaded(pupil)
    assert not handed_in(pupil).key_opened


@pytest.mark.parametrize("looks", [False, True])
def test_the_teacher_is_told_when_an_open_key_is_looked_at(looks):
    pupil, _ = at_war(keys="key=open")
    tap(pupil, "cover pause", *["cover key"] * looks)
    assert handed_in(reloaded(pupil)).key_opened == looks


def test_the_first_releases_tables_keep_their_matches_and_their_identity():
    pupil, link = opened(device=tablet()), f"#lesson?code={WAR_CODE}"
    deal, ids = Deal.read({"game": "war", **WAR}), []
    for names in (("Kari", "Lars"), ("Eli", "Finn"), ("Finn", "Eli")):
        pupil.device.now += 1000
        (live := dealt(pupil, deal, tuple(map(Player, names)), link)).finish()
        ids.append(live.id)
    tables = [{"id": at, "handed_in": 0, "numbers": {}, "left": left} for at, left in ((7, ids[:1]), (8, []))]
    pupil.device.write(f"getsmart:tables:{fingerprint(link)}", json.dumps({"format": 1, "tables": tables}))
    found = []
    for match_id in ids[:2]:
        pupil.go(f"#hand-in?id={match_id}")
        hand_in = handed_in(pupil)
        found.append((hand_in.table, labels(hand_in), hand_in.pupils[0].matches))
    assert found == [(7, ["Kari", "Lars"], 1), (8, ["Eli", "Finn"], 2)]
    tap(joined(WAR_CODE, pupil), "same-table", "start", "cover pause", "cover key")


def test_two_tabs_that_were_apart_keep_every_table_and_its_matches():
    part = Part(0, (0, 1))
    ours = [PupilGroup(1, "2027-01-15", matches={"a": part, "b": part})]
    theirs = [
        PupilGroup(1, "2027-01-15", "8a", {"a": part, "c": part}, {0: "7"}, 5, ("a 0",)),
        PupilGroup(2, "2027-01-15", matches={"b": part, "d": part}),
    ]
    both = GROUPS.merge(ours, GROUPS.decode("", GROUPS.encode(theirs)))
    assert [(each.id, "".join(each.matches), each.numbers) for each in both] == [
        (1, "abc", {0: "7"}),
        (2, "d", {}),
    ]


@pytest.mark.parametrize(
    "damage", [('"groups":', ""), ('"day":"2027', '"day":"soon'), ('"tag":""', '"tag":"Å"')]
)
def test_a_damaged_list_of_tables_loses_no_match(damage):
    pupil, _ = at_war("Kari", "Lars")
    match = play(pupil)
    [key] = [key for key in pupil.device.storage if key.startswith("getsmart:groups:")]
    entry = pupil.device.storage[key]
    assert damage[0] in entry
    pupil.device.write(key, entry.replace(*damage))
    assert first_tries(handed_in(pupil)) == tries(match)


def test_a_full_table_swaps_in_its_own_pupils_and_no_fifth():
    tap(pupil := joined(code_on(handed_out("game=war&game2=memory"))), "choose players 4", "start")
    tap(on_with_the_lesson(ended(pupil)), "choose players 2")
    assert [each for each in actions(pupil) if each.startswith("take-turn")] == ["take-turn 2", "take-turn 3"]
