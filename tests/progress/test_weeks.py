"""First tries by topic and week, and how a slip is going."""

import pytest

from getsmart_core.progress.summary import Count
from getsmart_core.progress.weeks import Band, Course, Progress, Work, band


def week(number, right, asked, times=0, topic="powers"):
    return Work(f"{number:02}", [("grey", topic, 1, right, asked)], {"zero-power": times} if times else {})


@pytest.mark.parametrize(
    ("right", "asked", "expected"),
    [(0, 4, "few"), (4, 4, "few"), (2, 5, "weak"), (3, 6, "fair"), (5, 7, "fair"), (6, 8, "sure")],
)
def test_fewer_than_five_tries_make_no_colour(right, asked, expected):
    assert band(Count(right, asked)) is Band(expected)


@pytest.mark.parametrize(
    ("works", "course"),
    [
        ([week(1, 2, 10, 4)], None),
        ([week(1, 2, 10, 4), week(2, 10, 10)], Course.STOPPED),
        ([week(1, 2, 10, 4), week(2, 9, 10, 1)], Course.FADING),
        ([week(1, 2, 10, 4), week(2, 6, 10, 3)], Course.RECURRING),
        # Fewer times, but only because there were fewer tries.
        ([week(1, 20, 40, 8), week(2, 5, 10, 2)], Course.RECURRING),
        # Too few tries, on either side.
        ([week(1, 2, 10, 4), week(2, 4, 4)], None),
        ([week(1, 0, 4, 4), week(2, 10, 10)], None),
        # Nothing has invited it since.
        ([week(1, 2, 10, 4), week(2, 30, 30, topic="terms")], None),
        # Once is no habit, and a rare one would not have come again yet.
        ([week(1, 2, 10, 1), week(2, 50, 50)], None),
        ([week(1, 90, 100, 2), week(2, 10, 10)], None),
    ],
)
def test_how_a_slip_is_going(works, course):
    assert [each.course for each in Progress(works).trends()] == ([course] if course else [])


def test_a_slip_that_is_made_often_is_told_of_before_it_has_a_trend():
    def repeated(*works):
        progress = Progress(works)
        return [each[1:] for each in progress.repeated(progress.trends())]

    assert repeated(first := week(1, 2, 10, 3)) == [(3, first.week)]
    assert repeated(week(1, 2, 10, 2)) == repeated(first, week(2, 2, 10, 3)) == []


def test_a_trend_sets_the_last_three_weeks_against_those_since_the_slip_began():
    works = [week(1, 9, 10), *(week(number, 5, 10, 9 - number) for number in range(2, 10))]
    ((_, _, before, lately),) = Progress(works).trends()
    assert (before, lately) == ((25, 50), (3, 30))


def test_a_weak_topic_is_judged_by_its_last_weeks():
    mended = [week(1, 0, 50), *(week(number, 9, 10) for number in (2, 3, 4))]
    others = [week(1, 3, 5, topic="terms"), week(2, 1, 5, topic="roots"), week(4, 0, 4, topic="brackets")]
    assert Progress(mended + others).weakest(3) == [(("grey", "roots"), (1, 5)), (("grey", "terms"), (3, 5))]
