"""A term, played through the app. Every number that it shows must equal what the pupils really answered."""

import io
import re
from collections import Counter, defaultdict
from datetime import datetime, time

import pytest
from openpyxl import load_workbook

from getsmart_app.links import link
from tests.app.pretend import actions, cards, idle, opened, tap, words
from tests.classroom.classroom import class_called, heat_rows, plain, tap_on, visit_class
from tests.classroom.school import School


@pytest.fixture(scope="module")
def school(sample):
    school = School(*sample((6, 4), (28, 12)))
    school.teacher = opened("", idle(school.teacher).device.another_tab())
    return school


def count(tries):
    return sum(each.right for each in tries), len(tries)


def grouped(tries, key):
    groups = defaultdict(list)
    for each in tries:
        groups[key(each)].append(each)
    return groups


def titles(texts, each):
    return texts(f"deck.{each.deck}"), texts(f"topic.{each.topic}")


def check_heat_map(app, tries, *, levels):
    rows = grouped(tries, lambda each: titles(app.texts, each)) | {("", "All topics"): tries}
    cells = {
        row: grouped(its, lambda each: f"Week {each.week}") | {"In all": its} for row, its in rows.items()
    }
    assert heat_rows(app) == {
        row: {week: count(its) for week, its in weeks.items()} for row, weeks in cells.items()
    }

    shown = re.findall(r'<td class="band-(\w+)"[^>]*>(.*?)</td>', app.draw())
    expected = []
    for (deck, _), weeks in cells.items():
        for its in weeks.values():
            right, asked = count(its)
            colour = (
                "few"
                if asked < 5
                else "weak"
                if right / asked < 0.5
                else "fair"
                if right / asked < 0.75
                else "sure"
            )
            span = "–".join(map(str, sorted({pick(each.level for each in its) for pick in (min, max)})))
            expected.append((colour, f"{right} /{asked}" + (f" L{span}" if levels and deck else "")))
    assert Counter((colour, plain(cell)) for colour, cell in shown) == Counter(expected)


def check_findings(app, tries, *, of_class=False):
    """Returns how many trends it found to check."""
    page, texts, lately = app.draw(), app.texts, {}
    for row, its in grouped(tries, lambda each: titles(texts, each)).items():
        last = sorted({each.week for each in its})[-3:]
        lately[row] = count([each for each in its if each.week in last])
    weak = re.findall(r"<b>([^<]*)</b><small>([^<]*): (\d+) of (\d+) lately", page)
    assert all(lately[deck, topic] == (int(right), int(asked)) for topic, deck, right, asked in weak)
    shares = sorted(right / asked for right, asked in lately.values() if asked >= 5 and right / asked < 0.75)
    assert [int(right) / int(asked) for *_, right, asked in weak] == shares[:3]

    slipped = [each for each in tries if each.slip and not (of_class and each.shared)]
    for item in re.findall("<li>(.*?)</li>", page):
        if counted := re.search(r"<b>(.*?)</b>.*>(\d+) times, last in week (\d+)", item):
            weeks = [each.week for each in slipped if texts(f"slip.{each.slip}") == plain(counted[1])]
            assert (len(weeks), max(weeks)) == (int(counted[2]), int(counted[3]))

    said = r'data-course="(\w+)".*?<b>(.*?)</b>.*?Before: (\d+) \w+ in (\d+) .*?Now: (\d+) in (\d+)'
    for course, title, *numbers in (trends := re.findall(said, page)):
        made = [each for each in slipped if texts(f"slip.{each.slip}") == plain(title)]
        lessons = {(each.lesson, each.day) for each in made}
        missed = {
            (each.deck, each.topic) for each in tries if (each.lesson, each.day) in lessons and not each.right
        }
        since = [
            each
            for each in tries
            if (each.deck, each.topic) in missed and each.week >= min(it.week for it in made)
        ]
        weeks = sorted({each.week for each in since})
        turn = weeks[-min(3, len(weeks) // 2)]
        before, now = (
            [sum((each.week >= turn) == late for each in its) for its in (made, since)] for late in (0, 1)
        )
        assert [*map(int, numbers)] == [*before, *now]
        assert min(before[1], now[1]) >= 5
        assert (course == "stopped") == (now[0] == 0)
    return len(trends)


def test_the_term_had_all_its_troubles(school):
    assert all(school.troubles[each] for each in School.TROUBLES), school.troubles
    assert {each.week for each in school.handed_in("9B")} == {*range(3, 3 + school.weeks)}


@pytest.mark.parametrize("name", ["9B", "8A"])
def test_the_class(school, name):
    teacher, tries = school.teacher, school.handed_in(name)
    page = visit_class(teacher, "progress", name)
    check_heat_map(teacher, tries, levels=False)
    assert check_findings(teacher, tries, of_class=True) or name == "8A"
    assert not any(re.search(rf"\b{pupil.split()[0]}\b", page) for pupil in school.lists[name])


def test_a_tap_on_a_weak_topic_hands_out_practice(school):
    visit_class(teacher := school.teacher)
    _, deck, topic = (action := next(each for each in actions(teacher) if "practise-topic" in each)).split()
    tap(teacher, action)
    wanted = {"game": "practice", "deck": deck, "topic": topic, "class": class_called(teacher, "9B")}
    assert teacher.address.page == "hand-out"
    assert wanted.items() <= teacher.address.keys.items()
    assert teacher.texts(f"topic.{topic}") in words(teacher)


@pytest.mark.parametrize("name", ["9B", "8A"])
def test_each_pupil(school, name):
    teacher, tries = school.teacher, school.handed_in(name)
    page, lessons = visit_class(teacher, "pupils", name), len({each.lesson for each in tries})
    assert "needs a pupil" not in page
    assert "need a pupil" not in page
    ways = [action for action in actions(teacher) if re.match(r"go #pupil\?.*&id=", action)]
    for number, (pupil, way) in enumerate(zip(school.lists[name], ways, strict=True), 1):
        own = [each for each in tries if each.pupil == pupil]
        present, (right, asked) = len({each.lesson for each in own}), count(own)
        assert f"{number} {pupil} Handed in {present} of {lessons} lessons · {right} of {asked} right" in page
        teacher.act(way)
        assert f"Handed in {present} of {lessons} lessons {right} of {asked} Right" in words(teacher)
        check_heat_map(teacher, own, levels=True)
        check_findings(teacher, own)


def often(tries, key):
    """As the overview counts: misses, and at how many tables. The most tables first."""
    found = {
        thing: (len(its), len({each.table for each in its}))
        for thing, its in grouped(tries, key).items()
        if thing
    }
    return found, sorted(found.values(), key=lambda each: each[::-1], reverse=True)


@pytest.mark.parametrize("name", ["9B", "8A"])
def test_each_lesson(school, name):
    teacher, pupils, rows = school.teacher, school.lists[name], []
    for part in (1, 2):
        teacher.go(f"#class?id={class_called(teacher, name)}&view=lessons&part={part}")
        rows += re.findall(r'data-do="go (#results\?[^"]*)">(.*?)</button>', teacher.draw())
    lessons = sorted(grouped(school.handed_in(name), lambda each: each.lesson).items(), reverse=True)
    for (_, tries), (address, row) in zip(lessons, dict(rows).items(), strict=True):
        tables, by_pupil, (right, asked) = (
            {each.table for each in tries},
            grouped(tries, lambda each: each.pupil),
            count(tries),
        )
        assert plain(row).startswith(f"{min(each.day for each in tries):%d/%m/%Y}")
        assert re.search(
            rf" {len(tables)} tables? · {len(by_pupil)} of {len(pupils)} .* · {right} of {asked} ", plain(row)
        )

        teacher.go(address.replace("&amp;", "&"))
        assert re.search(
            rf" {len(tables)} tables? · {len(by_pupil)} pupils? · {right} of {asked} ", words(teacher)
        )
        shown = [
            (int(a), int(b)) for a, b in re.findall(rf"(\d+) \w+ at (\d+) of {len(tables)} ", words(teacher))
        ]
        misses = [each for each in tries if not (each.right or each.shared)]
        one_by_one = [each._replace(cards=card) for each in misses for card in each.cards]
        missed, worst = often(one_by_one, lambda each: (each.deck, each.cards))
        slips, pairs = (often(misses, key)[1] for key in (lambda it: it.slip, lambda it: it.confused))
        assert shown == worst[:3] + slips[:5] + pairs[:4]
        for card, figures in zip(cards(teacher), shown[:3], strict=False):
            assert figures in [its for (_, code), its in missed.items() if code == card]

        tap(teacher, "view pupils")
        cells = r'<th scope="row">(.*?)</th>.*?"right">(\d+)</td><td data-column="asked">(\d+)<'
        found = sorted(
            (who, int(right), int(asked)) for who, right, asked in re.findall(cells, teacher.draw())
        )
        assert found == sorted((who, *count(its)) for who, its in by_pupil.items())
        missing = re.search(r"not handed in: (.*?)</p>", teacher.draw())
        assert (re.split(", | and ", missing[1]) if missing else []) == [
            each for each in pupils if each not in by_pupil
        ]


@pytest.mark.parametrize("name", ["9B", "8A"])
def test_the_spreadsheet(school, name):
    teacher, tries, texts = school.teacher, school.handed_in(name), school.teacher.texts
    visit_class(teacher, "manage", name)
    tap(teacher, "download")
    book = load_workbook(io.BytesIO(teacher.device.downloads.popitem()[1]))

    def who(each):
        return school.lists[name].index(each.pupil) + 1, each.pupil

    def when(each):
        return each.week, datetime.fromisocalendar(each.day.year, each.week, 1)

    def what(each):
        return *when(each), *titles(texts, each), each.level

    def slip(each):
        return *when(each), texts(f"slip.{each.slip}")

    def rows(tries, key, figures):
        return Counter((*start, *figures(its)) for start, its in grouped(tries, key).items())

    slipped = [each for each in tries if each.slip]
    expected = {
        "Pupils": rows(
            tries, who, lambda its: (len({each.lesson for each in its}), *count(its), "Self-reported")
        ),
        "Topics": rows(tries, lambda each: (*who(each), *what(each)), count),
        "Slips": rows(slipped, lambda each: (*who(each), *slip(each)), lambda its: [len(its)]),
        "Hand-ins": rows(
            tries,
            lambda each: (*who(each), datetime.combine(each.day, time()), each.games),
            lambda its: (*count(its), "No", "No"),
        ),
        "Class topics": rows(tries, what, count),
        "Class slips": rows([each for each in slipped if not each.shared], slip, lambda its: [len(its)]),
    }
    assert {sheet.title: Counter([*sheet.values][1:]) for sheet in book} == expected


def test_my_progress_on_own_and_shared_devices(school):
    """It has all that was played under the name, handed in or not."""
    played = grouped(school.tries, lambda each: (each.device, " ".join(each.typed.casefold().split())))
    assert max(Counter(device for device, _ in played).values()) > 2
    for (device, typed), tries in played.items():
        app = opened("", device)
        tap_on(app, "My progress")
        if "Who are you?" in words(app):
            tap(app, f"go {link('progress', name=typed)}")
        assert "{} of {} Right at the first try".format(*count(tries)) in words(app)
        check_heat_map(app, tries, levels=True)
