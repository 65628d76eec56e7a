"""P1–P6 in the core. What needs a device is in tests/app/games/test_practice_table.py."""

import json
from collections import Counter

import pytest

from getsmart_core.cards.kinds.equation.topics import SOLVING_TOPICS
from getsmart_core.cards.kinds.number.topics import NUMBER_CARD_TOPICS
from getsmart_core.cards.kinds.topics import TOPICS
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import BadInput
from getsmart_core.games.practice.topics import USUAL, choice_for
from getsmart_core.play.match import Match, accuracy
from getsmart_core.play.posing import dice_of
from getsmart_core.play.record import FIRST_STEPS, Record, Start
from getsmart_core.play.settings import MINUTE
from getsmart_core.progress.knowledge import MatchTries, known_from, start_from
from getsmart_core.progress.summary import Count
from tests.games.practice.pupils import answer, practising, right, wrong
from tests.games.rigging import open_moves, play, scores
from tests.sample_decks import built_in, compiled, deck_of

OWN_TOPICS = "expression,topic,level\n" + "\n".join(
    f"{n} + {n},{'Uke 3' if n < 4 else 'Uke 4'},{3 if n < 4 else 1}" for n in range(1, 9)
)


def levels(match, marks):
    return "".join(answer(match, mark) and str(match.state.level) for mark in marks)


@pytest.mark.parametrize(
    ("deck", "topic", "question"),
    [
        ("grey", "terms", "Value"),
        ("fractions", "percent", "NumberValue"),
        ("equations", "two-steps", "Solution"),
        ("inequalities", "one-step", "AllSolutions"),
        ("purple", "graphs", "WhichLine"),
        ("purple", "functions", "FunctionValue"),
    ],
)
def test_p1_a_card_asks_for_its_value_its_solution_or_its_line(deck, topic, question):
    asked = answer(practising(deck, topic=topic), "+++")
    assert {(each.card.topic, type(each.question).__name__) for each in asked} == {(topic, question)}


def test_p1_a_right_answer_brings_the_next_card_and_a_worked_solution_waits():
    match = practising()
    right(match)
    assert (match.view().number, open_moves(match, 0)) == (2, ["answer …", "line …", "step …"])
    wrong(match)
    assert (match.view().number, match.view().attempt.value) == (2, None)
    wrong(match)
    assert (match.view().attempt.needs_working, open_moves(match, 0)) == (True, ["next"])


def test_p1_a_card_with_no_exact_answer_is_passed_over_and_a_deck_of_them_is_refused():
    match = practising(deck_of("π", "2π/2", "√2", "√8/2", "√2 · √8", "4", "1 + 2", "3"), goal="10")
    assert {each.question.truth for each in answer(match, "+-" * 8)} == {3, 4}
    with pytest.raises(BadInput, match=r"practice\.no-answers"):
        practising(deck_of(*(f"{n}π" for n in range(2, 10))))


@pytest.mark.parametrize("goal", [10, 20, 30])
def test_p2_only_a_right_first_try_is_won_and_the_goal_ends_the_game(goal):
    match = practising(**({} if goal == 20 else {"goal": str(goal)}))
    answer(match, "-" + "+" * (goal - 1))
    assert (scores(match), match.over) == ([goal - 1], False)
    right(match)
    assert (match.state.ending, accuracy(match.answers, 0)) == ("practice.goal", (goal, goal + 1))


def test_p2_being_shown_or_a_wrong_line_wins_no_card():
    match = practising(support=True)
    for move in ("show", "next", "line 977"):
        play(match, 0, move)
    right(match)
    assert (scores(match), match.view().number) == ([0], 3)


def test_p2_at_the_agreed_time_the_card_under_way_is_finished():
    match = practising(time="2")
    match.advance(2 * MINUTE)
    assert not match.over
    right(match)
    assert (match.state.ending, scores(match)) == ("time", [1])


@pytest.mark.parametrize("deck", BUILT_IN)
def test_p3_a_missed_card_comes_back_soon_and_later_with_another_answer(deck, sample):
    for seed in range(sample(3, 20)):
        match = practising(deck, seed, goal="30")
        (missed,), returns = answer(match, "-"), {}
        for others in range(25):
            returns |= {others: match.state.posed} if match.state.returning is not None else {}
            right(match)
        (soon, first), (later, second) = returns.items()
        assert (2 <= soon <= 4, later > 6) == (True, True)
        assert missed.question.truth != first.question.truth != second.question.truth
        # A topic may have but one card at a level.
        kin = [each for each in built_in(deck).cards if (each.topic, each.level) == (missed.card.topic, 1)]
        assert not kin[1:] or {first.card, second.card} <= {*kin}


def test_p3_with_dice_it_is_the_same_card_and_misses_in_a_row_all_come_back_in_time():
    for seed in range(10):
        asked = answer(practising(seed=seed), "---+++++")
        for place, missed in enumerate(asked[:3]):
            assert missed.card in [each.card for each in asked[place + 3 : place + 6]]


def test_p4_up_after_three_right_in_a_row_and_no_higher_than_is_set():
    assert levels(practising(), "+" * 10) == "1122233333"
    assert levels(practising(level="2"), "+" * 8) == "11222222"
    assert levels(practising(level="hard"), "--") == "22"
    assert levels(practising(), "++-++") == "11111"


def test_p4_down_after_two_misses_in_three():
    assert levels(practising(start=Start(3)), "-++-+-") == "333332"
    assert levels(practising(start=Start(3)), "--") == "32"


def test_p4_a_level_that_was_too_hard_takes_six_and_its_cards_that_come_back_do_not_count():
    match, counted = practising(start=Start(2)), ""
    answer(match, "--")
    while match.state.level == 1:
        mark = "-" if match.state.returning == 2 else "+"
        counted += mark
        answer(match, mark)
    assert (counted.count("+"), counted.count("-") >= 2, match.state.level) == (6, True, 2)
    assert levels(practising(start=Start(1, too_hard=(2,))), "+" * 6) == "111112"


def test_p4_the_first_steps_have_one_letter_small_dice_and_no_negative_value():
    for seed in range(10):
        for card, throw, asked in answer(practising(seed=seed, start=Start(FIRST_STEPS)), "+++"):
            (die,) = dice_of(built_in("grey"), card)
            assert (card.level, 1 <= getattr(throw, die) <= 6, asked.truth >= 0) == (1, True, True)


@pytest.mark.parametrize(("deck", "lowest"), [("integers", 0), ("fractions", 1), ("inequalities", 1)])
def test_p4_a_deck_has_first_steps_only_where_some_cards_are_such(deck, lowest):
    assert levels(practising(deck), "---")[-1] == str(lowest)


@pytest.mark.parametrize("marks", ["+" * 10, "-" * 9 + "+" * 10, "+-" * 9 + "+"])
def test_three_cards_of_one_level_are_played_to_the_goal_and_none_twice_running(marks):
    deck = compiled(OWN_TOPICS)
    match = practising(deck, goal="10", topic=choice_for(deck, "Uke 3"))
    cards = [each.card for each in answer(match, marks)]
    assert (match.over, {card.topic for card in cards}) == (True, {"Uke 3"})
    assert all(card != before for before, card in zip(cards, cards[1:], strict=False))  # noqa: RUF007


def test_one_card_alone_is_played_to_the_goal():
    match = practising("fractions", goal="10", topic="whole-numbers")
    answer(match, "-" + "+" * 10)
    assert match.over


def test_every_topic_of_ours_can_be_chosen_and_one_that_the_deck_lacks_is_refused():
    built = {card.topic for name in BUILT_IN for card in built_in(name).cards}
    ours = {*TOPICS, *NUMBER_CARD_TOPICS, *SOLVING_TOPICS, *built}
    assert {*USUAL} == ours, "A new one goes in `since` too"
    with pytest.raises(BadInput, match=r"practice\.no-such-topic"):
        practising(topic="percent")


@pytest.mark.parametrize(
    ("history", "level"),
    [
        ([], None),
        ([{1: (2, 2)}], None),
        ([{1: (3, 3), 2: (5, 7), 3: (1, 4)}], 2),
        ([{1: (2, 6)}], FIRST_STEPS),
        ([{3: (1, 6)}], 2),
        ([{2: (0, 20)}, {2: (6, 6)}], 2),
        ([{2: (20, 20), 3: (9, 9)}, {2: (1, 6)}], 1),
    ],
)
def test_p5_the_level_is_the_one_last_managed(history, level):
    dated = [
        MatchTries(date, {("terms", each): Count(*count) for each, count in counts.items()})
        for date, counts in enumerate(history)
    ]
    start = start_from(known_from(dated))
    assert (start.level, practising(start=start).state.level) == (level, 1 if level is None else level)


def test_p5_weak_topics_and_those_not_met_for_longest_are_favoured():
    def firsts(*topics):
        start = Start(1, topics)
        return Counter(practising("equations", seed, start).state.posed.card.topic for seed in range(120))

    by_weakness = firsts(("one-step", 10, 10), ("two-steps", 2, 10))
    assert by_weakness["two-steps"] > 1.3 * by_weakness["one-step"]
    for long_ago, lately in (("one-step", "two-steps"), ("two-steps", "one-step")):
        by_wait = firsts((long_ago, 9, 10), (lately, 9, 10))
        assert by_wait[long_ago] > 1.3 * by_wait[lately]


def test_p5_a_replay_needs_only_the_record():
    match = practising(start=Start(2, (("brackets", 1, 9),), (("5H", (-5, -2)),)))
    answer(match, "+-+--+++")
    again = Match(Record.from_data(json.loads(json.dumps(match.record.to_data()))), match.table.deck)
    assert (again.state, again.refused) == (match.state, ())


@pytest.mark.parametrize(
    "damage", [{"level": 9}, {"topics": [["terms", 5, 2]]}, {"topics": [[]]}, {"cards": [["5H", [1, 2, 3]]]}]
)
def test_p5_a_damaged_start_is_refused(damage):
    data = practising(start=Start(2)).record.to_data()
    with pytest.raises(BadInput, match="damaged-record"):
        Record.from_data(data | {"start": data["start"] | damage})


def test_p6_the_cards_to_begin_with_come_first_with_other_answers_than_they_were_missed_on():
    for seed in range(20):
        first, second = answer(practising(seed=seed, start=Start(cards=(("5C", (2, 1)), ("7H", ())))), "++")
        assert (first.card.code, first.question.truth != 4, second.card.code) == ("5C", True, "7H")
