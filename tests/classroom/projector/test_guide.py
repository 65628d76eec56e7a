"""The teacher's guide, and where its buttons lead."""

import re

import pytest

from builder import ROOT
from getsmart_app.pages.teacher.guide import WEEKS
from getsmart_core.classroom.hand_ins import write_hand_in
from getsmart_text import LANGUAGES
from getsmart_text.catalogues import read_catalogue
from tests.app.pretend import PretendDevice, actions, cards, opened, tap, words
from tests.classroom.classroom import class_called, code_on, joined, made_up, paste, with_class


def test_the_message_for_it_has_the_sites_address():
    app = opened("#guide")
    tap(app, "copy")
    assert "https://skole.example/getsmart/" in app.device.copied
    assert " ".join(app.device.copied.split()) in words(app)
    assert "Copied" in words(app)


@pytest.mark.parametrize("site", ["file:///C:/Users/kari/getsmart.html", "http://127.0.0.1:8000/"])
def test_it_is_asked_for_an_address_where_pupils_cannot_reach_this_one(site):
    device = PretendDevice()
    device.site = site
    tap(opened("#guide", device), "copy")
    assert site not in device.copied
    assert "Could you put it at an https address" in device.copied


def test_the_first_lesson_opens_ready_to_hand_out():
    app = opened("#guide")
    tap(app, "go #hand-out?game=war&level=1&dice=1to6&game2=sort&level2=1", "fold activity")
    pressed = re.findall(r'data-do="choose ([^"]*)" aria-pressed="true"', app.draw())
    assert {"game war", "level 1", "dice 1to6"} <= set(pressed)
    tap(app, "hand-out")
    assert "War Grey: expressions Sort the cards Grey" in words(app)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_calls_the_apps_buttons_by_their_names(language):
    texts = {text.id: text.string for text in read_catalogue(language) if not text.pluralizable}
    # That part names the buttons of Safari and Chrome.
    guide = [text for key, text in texts.items() if key.startswith("guide.") and ".install." not in key]
    quoted = set(re.findall(r"[«“](.+?)[»”]", " ".join(guide)))
    assert len(quoted) > 8
    assert quoted - set(texts.values()) == set()


@pytest.mark.long(every=3)
@pytest.mark.parametrize(("week", "way"), [(week, way) for week in WEEKS for way in WEEKS[week]])
def test_each_button_of_the_plan_leads_to_what_it_says(week, way):
    teacher = with_class("Åse\nEmil\nKari\nLars")
    paste(teacher, write_hand_in(made_up()))
    teacher.go("#guide")
    address = WEEKS[week][way].format(class_id := class_called(teacher, "9B"))
    tap(teacher, f"go {address}")
    match way:
        case "starter" if "slip" in address:
            tap(teacher, "start", "step-on", "step-on")
            assert teacher.texts("slip.negative-power") in words(teacher)
        case "starter" if "missed" in address:
            tap(teacher, "start")
            assert cards(teacher)[0] in made_up().parts[0].missed
        case "starter":
            assert len(cards(teacher)) == 1
            assert "step-on" in actions(teacher)
        case "lesson" | "homework":
            tap(teacher, "hand-out")
            assert f"{'Homework' if way == 'homework' else 'lesson'} · 9B" in words(teacher)
            pupil = joined(code_on(teacher))
            for seat in re.findall(r'data-input="name (\d)', pupil.draw()):
                pupil.act(f"name {seat} {('Åse', 'Emil')[int(seat)]}")
            tap(pupil, "start")
            assert pupil.live.match.table.deck.cards
        case "tournament":
            tap(teacher, f"choose class {class_id}", "start")
            assert "Round 1" in words(teacher)
        case "progress":
            assert "Reteach" in words(teacher)
        case _:
            assert all(each in words(teacher) for each in ("Åse", "Emil", "Print"))


@pytest.mark.long
@pytest.mark.parametrize("classes", [0, 2])
def test_with_no_class_or_several_no_button_is_a_dead_end(classes):
    teacher = opened()
    for name in ("8A", "8B")[:classes]:
        with_class("Åse", teacher, name)
    teacher.go("#guide")
    for action in {each for each in actions(teacher) if each.startswith("go #") and each != "go #backup"}:
        teacher.act(action)
        assert {"start", "step-on", "hand-out", "make", "choose class none", "go #guide"} & {
            *actions(teacher)
        }


def test_the_docs_give_the_same_links():
    docs = (ROOT / "docs/teachers.md").read_text("utf-8")
    links = [each for week in WEEKS.values() for each in week.values() if "{}" not in each]
    assert [each for each in links if f"`{each}`" not in docs] == []
