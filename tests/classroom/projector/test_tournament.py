"""A tournament, from the class list to the table."""

import re
from collections import Counter
from itertools import combinations

import pytest

from getsmart_app.storage.backups import read_backup, restore, write_backup
from getsmart_app.storage.classes import SavedClasses
from getsmart_app.storage.results import SavedResults
from getsmart_app.storage.tournaments import TOURNAMENTS
from getsmart_core.classroom.classes import Member, SchoolClass
from getsmart_core.classroom.hand_ins import UNSORTED, Pupil, Work, hand_ins_in, write_hand_in
from getsmart_core.classroom.projector.pairings import most_rounds, pairings
from getsmart_core.classroom.projector.tournament import TEAMS, Outcome, Tournament, usual_count
from getsmart_core.classroom.term.roll import Roll
from getsmart_core.progress.summary import Count
from tests.app.pretend import actions, opened, reloaded, tap, words
from tests.classroom.classroom import (
    WAR_CODE,
    class_called,
    joined,
    made_up,
    paste,
    play,
    tablet,
    taking_in,
    tap_on,
    with_class,
)
from tests.classroom.classroom import hand_in as hand_in_from

NAMES = ["Åse", "Emil", "Kari", "Lars", "Nora", "Omar", "Siri", "Tuva", "Vetle", "Yusuf", "Ida"]


@pytest.mark.parametrize("teams", TEAMS)
def test_nobody_meets_twice_or_sits_out_twice_and_in_the_end_all_have_met(teams):
    met, byes = Counter(), Counter()
    for number in range(most_rounds(teams)):
        pairs, bye = pairings(teams, number)
        sitting_out = [] if bye is None else [bye]
        assert sorted([*(team for pair in pairs for team in pair), *sitting_out]) == [*range(teams)]
        assert len(sitting_out) == teams % 2
        met.update(pairs)
        byes.update(sitting_out)
    assert met == Counter(combinations(range(teams), 2))
    assert byes == Counter(range(teams) if teams % 2 else ())


def drawn():
    teacher = with_class("\n".join(NAMES))
    teacher.go("#teacher")
    tap(teacher, "go #tournament", f"choose class {class_called(teacher, '9B')}")
    return teacher


def begun():
    """Five teams of two, with Ida absent."""
    teacher = drawn()
    tap_on(teacher, "Ida")
    tap(teacher, "place-member", "draw-teams 5", "start")
    return teacher


def visit(teacher, view):
    tap(teacher, f"go {teacher.page.address(view)}")


def names_in(teacher, team):
    return [teacher.page.called[each] for each in teacher.page.tournament.teams[team]]


def handed_in(teacher, table, *seats, number=0, joined=()):
    """A seat is a name, a place, and the right answers."""
    pupils = tuple(
        Pupil(name, seat, False, (Work(1, {UNSORTED: Count(right, right + 1)}, 0, place),))
        for seat, (name, place, right) in enumerate(seats)
    )
    return write_hand_in(
        made_up(table, code=teacher.page.tournament.code_of(number), pupils=pupils, joined=joined)
    )


def points(teacher):
    return {each.team: each.points for each in teacher.page.tournament.standings() if each.points}


def test_the_absent_are_left_out_and_on_no_projected_page():
    teacher = begun()
    assert sorted(name for team in range(5) for name in names_in(teacher, team)) == sorted(NAMES[:-1])
    for view in ("round", "results", "table"):
        visit(teacher, view)
        assert "Ida" not in teacher.draw()
        assert all(name in teacher.draw() for name in NAMES[:-1])


def test_a_pupil_who_comes_late_joins_a_team_and_an_empty_team_stops_the_start():
    teacher = begun()
    visit(teacher, "teams")
    tap_on(teacher, "Ida")
    tap(teacher, "place-member 2")
    assert "Ida" in names_in(reloaded(teacher), 2)
    teacher = drawn()
    for count in range(6, 13):
        tap(teacher, f"draw-teams {count}")
    assert "start" not in actions(teacher)


def test_two_taps_give_a_result_and_two_more_correct_it():
    teacher = begun()
    tap(teacher, "ask-result 0", "give-result first")
    # The fifth team sits out, which counts as a draw.
    assert points(teacher) == {0: 2, 4: 1}
    tap(teacher, "ask-result 0", "give-result second")
    assert points(reloaded(teacher)) == {3: 2, 4: 1}
    tap(teacher, "ask-result 0", "give-result open")
    assert points(teacher) == {}


def test_a_hand_in_counts_once_for_its_own_round_and_is_filed_for_the_class():
    teacher = begun()
    (a, b), (c, d) = names_in(teacher, 1), names_in(teacher, 2)
    text = handed_in(teacher, 1, (a.upper(), 2, 3), (c, 1, 4), (b, 2, 5), (f" {d}", 1, 6))
    tap(teacher, "turn-to-round 1")
    visit(teacher, "results")
    for _ in range(2):
        teacher.act(f"scanned {text}")
        assert points(teacher) == {2: 2, 4: 1}
        assert "18 of 150 right" in words(teacher)
    assert "already counted" in words(teacher)
    (filed,) = SavedResults(teacher.store).of_class(class_called(teacher, "9B")).values()
    assert filed.tables == [1]


def test_a_fuller_hand_in_replaces_its_tables_earlier_one_in_any_order():
    for order in (1, -1):
        teacher = begun()
        visit(teacher, "results")
        a, b = names_in(teacher, 0)[0], names_in(teacher, 3)[0]
        texts = [handed_in(teacher, 1, (a, 1, 2), (b, 2, 1)), handed_in(teacher, 1, (a, 1, 5), (b, 1, 5))]
        for text in texts[::order]:
            teacher.act(f"scanned {text}")
        assert (points(teacher), teacher.page.tournament.right) == ({0: 1, 3: 1, 4: 1}, 10)


def test_a_table_that_began_anew_and_was_put_together_again_counts_once_in_any_order():
    for order in (1, -1):
        teacher = begun()
        visit(teacher, "results")
        a, b = names_in(teacher, 0)[0], names_in(teacher, 3)[0]
        part, whole = ((a, 1, 2), (b, 2, 1)), ((a, 2, 4), (b, 1, 5))
        for text in [handed_in(teacher, 1, *part), handed_in(teacher, 2, *whole, joined=(1,))][::order]:
            teacher.act(f"scanned {text}")
        assert (points(reloaded(teacher)), teacher.page.tournament.right) == ({3: 2, 4: 1}, 9)


def test_the_teachers_word_goes_before_a_hand_in():
    teacher = begun()
    visit(teacher, "results")
    tap(teacher, "ask-result 0", "give-result second")
    teacher.act(f"scanned {handed_in(teacher, 1, (names_in(teacher, 0)[0], 1, 2), ('Misspelt', 2, 1))}")
    assert points(teacher) == {3: 2, 4: 1}
    tap(teacher, "ask-result 0", "give-result open")
    assert points(teacher) == {0: 2, 4: 1}


def test_names_that_fit_no_match_give_no_result_and_are_not_shown():
    teacher = begun()
    visit(teacher, "results")
    strangers = (("Zorro", 1, 2), ("Xena", 2, 1))
    not_paired = ((names_in(teacher, 0)[0], 1, 2), (names_in(teacher, 1)[0], 2, 1))
    teacher.act(f"scanned {handed_in(teacher, 1, *strangers)} {handed_in(teacher, 2, *not_paired)}")
    assert (points(teacher), teacher.page.tournament.right) == ({}, 6)
    assert "The names in 2 hand-ins fit no match" in words(teacher)
    assert "Zorro" not in teacher.draw()


@pytest.mark.parametrize(
    ("seats", "result"),
    [
        # There is an Emil in the first team and in the last, and he won.
        ({"Emil": 1, "Kari": 4, "Siri": 2, "Tuva": 3}, (0, Outcome.FIRST)),
        ({"Misspelt": 1, "Kari": 4, "Siri": 2, "Tuva": 3}, (0, Outcome.FIRST)),
        ({"Emil og Kari": 2, "siri+tuva": 1}, (0, Outcome.SECOND)),
        ({"Lag 4": 1, "Lars & Nora": 1}, (2, Outcome.DRAW)),
        ({"Misspelt": 1, "Kari": 4, "Siri": 2, "Unknown": 3}, (-1, Outcome.OPEN)),
        ({"Emil": 1, "Misspelt": 2}, (-1, Outcome.OPEN)),
        ({"Kari": 1}, (-1, Outcome.OPEN)),
    ],
)
def test_a_name_in_doubt_gives_the_one_possible_result_or_none(seats, result):
    teams = (("Emil A", "Kari"), ("Siri", "Tuva"), ("Lars", "Nora"), ("Emil B", "Omar"))
    members = (Member(name, number, name) for number, name in enumerate(sum(teams, ()), 1))
    pupils = tuple(Pupil(name, at, False, (Work(1, {}, 0, seats[name]),)) for at, name in enumerate(seats))
    roll = Roll(SchoolClass("9b", "9B", tuple(members)))
    entry = Tournament("9b", teams, code=WAR_CODE).entry_of(made_up(pupils=pupils), roll)
    assert (entry.team, entry.outcome) == result


def test_nobody_is_drawn_into_a_team_alone():
    assert [pupils for pupils in range(4, 41) if pupils // usual_count(pupils) < 2] == []


def test_a_hand_in_that_is_taken_in_on_the_classes_page_counts_too():
    teacher = begun()
    address = teacher.device.address
    text = handed_in(teacher, 1, (names_in(teacher, 0)[0], 1, 2), (names_in(teacher, 3)[0], 2, 1))
    paste(taking_in(teacher), text)
    teacher.go(address)
    assert (points(teacher), teacher.page.tournament.right) == ({0: 2, 4: 1}, 3)
    assert words(teacher).count("Handed in") == 1


def test_the_camera_stays_on_from_round_to_round_and_the_last_is_said_to_be():
    teacher = begun()
    visit(teacher, "results")
    tap(teacher, "camera on", "ask-result 0", *(f"turn-to-round {number}" for number in range(1, 5)))
    assert "data-scan" in teacher.draw()
    assert "Round 5, the last" in words(teacher)
    assert not {"turn-to-round 5", "give-result first"} & {*actions(teacher)}
    teacher.act(f"scanned {handed_in(teacher, 1, (names_in(teacher, 4)[0], 1, 2))}")
    assert "Entered for round 1." in words(teacher)


def test_a_deleted_pupil_leaves_their_team_and_a_deleted_class_takes_its_tournaments():
    teacher = begun()
    address, name, class_id = teacher.device.address, names_in(teacher, 0)[0], class_called(teacher, "9B")
    member = teacher.page.tournament.teams[0][0]
    teacher.go(f"#pupil?class={class_id}&id={member}")
    tap(teacher, "fold pupil")
    tap_on(teacher, "Delete the pupil")
    tap(teacher, "agree")
    teacher.go(address)
    assert name not in teacher.draw()
    assert member not in teacher.store.text(TOURNAMENTS, teacher.page.id)
    teacher.go(f"#class?id={class_id}&view=manage")
    tap(teacher, f"delete {class_id}", "agree")
    assert (SavedClasses(teacher.store).all(), teacher.store.names(TOURNAMENTS)) == ({}, [])


def test_what_is_not_this_tournaments_is_refused():
    teacher = begun()
    visit(teacher, "results")
    for text, said in (
        (write_hand_in(made_up()), "something other than this tournament"),
        (handed_in(teacher, 1, ("Åse", 1, 1), number=5), "something other than this tournament"),
        (handed_in(teacher, 1, ("Åse", 1, 1)).replace("-END", "A-END"), "damaged"),
    ):
        teacher.act(f"scanned {text}")
        assert said in words(teacher)
    assert teacher.page.tournament.entries == {}
    assert not SavedResults(teacher.store).labels


def test_with_no_list_a_real_table_plays_the_rounds_code_as_two_teams():
    teacher = opened("#tournament", tablet())
    tap(teacher, "choose class none", "draw-teams 7", "start", "turn-to-round 1")
    code = re.search(r'class="code"[^>]*>([^<]+)', teacher.draw())[1]
    pair = pairings(7, 1).pairs[0]
    table = joined(code)
    for action in (f"name 0 team {pair[0] + 1}", f"name 1 {pair[1] + 1}", "start"):
        table.act(action)
    play(table)
    text = hand_in_from(table)
    (hand_in,) = hand_ins_in(text)
    visit(teacher, "results")
    teacher.act(f"scanned {text}")
    first, second = (each.work[0].place for each in hand_in.pupils)
    assert [points(teacher).get(team, 0) for team in pair] == [1 + second - first, 1 + first - second]
    assert teacher.page.tournament.right == sum(each.right for each in hand_in.pupils) > 0
    (filed,) = SavedResults(teacher.store).of_class(class_called(teacher, "Tournament")).values()
    assert filed.tables == [hand_in.table]


def test_a_backup_brings_it_to_another_device_and_results_from_both_are_kept():
    teacher, other = begun(), opened(device=tablet())
    restore(other.store, read_backup(write_backup(teacher.store).encode()))
    other.go(teacher.device.address)
    tap(teacher, "ask-result 0", "give-result first")
    tap(other, "ask-result 1", "give-result draw")
    restore(teacher.store, read_backup(write_backup(other.store).encode()))
    assert points(reloaded(teacher)) == {0: 2, 1: 1, 2: 1, 4: 1}


def test_a_damaged_one_is_said_to_be():
    teacher = begun()
    key = f"getsmart:tournament:{teacher.page.id}"
    teacher.device.write(key, teacher.device.read(key).replace('"round":0', '"round":9'))
    assert "cannot be read" in words(reloaded(teacher))


def test_a_tournament_is_one_row_for_the_teacher_however_many_rounds_were_shown():
    teacher = begun()
    way_back = f"go #tournament?id={teacher.page.id}"
    tap(teacher, "turn-to-round 1", "turn-to-round 2")
    teacher.go("#teacher")
    assert teacher.draw().count('class="kept-lesson"') == 1
    tap(teacher, way_back)
    assert "Round 3" in words(teacher)
    teacher.go("#lessons")
    assert "kept-lesson" not in teacher.draw()
