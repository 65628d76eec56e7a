"""A teacher and tables of pupils, each on a pretend device."""

import os
import re
from collections import Counter
from html import unescape
from itertools import count, islice
from zlib import crc32

from getsmart_app.storage.classes import SavedClasses
from getsmart_core.cards.question import Throw
from getsmart_core.classroom.choices import Activity, Ask, Choices
from getsmart_core.classroom.codes import write_code
from getsmart_core.classroom.hand_ins import UNSORTED, HandIn, Part, Pupil, Work, fingerprint, hand_ins_in
from getsmart_core.progress.summary import Count
from tests.app.pretend import PretendDevice, actions, finish_work, opened, tap, words
from tests.games.random_play import random_moves
from tests.sample_decks import built_in

WAR = {"check": "practice", "level": "1", "dice": "1to6", "time": "20", "jokers": "off"}
WAR_LESSON = Choices((Activity("war", "grey", WAR),), Ask.NAME, False, 7)
WAR_CODE = write_code(WAR_LESSON)
DAY = 24 * 3_600_000
_handed_to = Counter()


def tablet():
    """Each has luck of its own, which does not depend on the tests that ran before."""
    test = os.environ.get("PYTEST_CURRENT_TEST", "")
    _handed_to[test] += 1
    device = PretendDevice()
    device._numbers = count(1000 * (crc32(test.encode()) % 500_000 + _handed_to[test]))
    return device


def handed_out(keys="game=war&level=1&dice=1to6", teacher=None):
    teacher = teacher or opened(device=tablet())
    teacher.go(f"#hand-out?{keys}")
    if teacher.device.work:
        finish_work(teacher)
    tap(teacher, "hand-out", "copy")
    return teacher


def joined(text, pupil=None):
    pupil = pupil or opened(device=tablet())
    pupil.go("#join")
    pupil.act(f"write {text}")
    tap(pupil, "join")
    if pupil.device.work:
        finish_work(pupil)
    return pupil


def code_on(teacher):
    return re.search(r'class="code box"[^>]*>([^<]+)', teacher.draw())[1]


def play(pupil, moves=40):
    """Some moves at random, with some wrong answers among them."""
    live = pupil.live
    pupil.act("cover pause")
    for _ in islice(random_moves(live.match, seed=3), moves):
        pass
    live.clock.stop_at(live.match.at)
    live.save()
    return live.match


def follow(app, start):
    """The first way on whose address begins so."""
    tap(app, next(action for action in actions(app) if action.startswith(f"go {start}")))
    return app


def ended(pupil):
    pupil.live.finish()
    return pupil


def on_with_the_lesson(pupil):
    return follow(pupil, "#lesson?match")


def handed_in(pupil):
    """From wherever the pupils are, and as the teacher reads it."""
    if pupil.live:
        pupil.go(f"#hand-in?id={pupil.live.id}")
    elif pupil.address.page != "hand-in":
        follow(pupil, "#hand-in")
    tap(pupil, *["finish"] * ("finish" in actions(pupil)), "copy")
    [found] = hand_ins_in(pupil.device.copied)
    return found


def end_and_hand_in(pupil):
    over = pupil.live.match.over
    pupil.go(f"#hand-in?id={pupil.live.id}")
    if not over:
        tap(pupil, "finish")


def hand_in(pupil):
    end_and_hand_in(pupil)
    tap(pupil, "copy")
    return pupil.device.copied


def taking_in(teacher=None, name="9B"):
    teacher = teacher or opened(device=tablet())
    teacher.go("#take-in")
    if class_id := class_called(teacher, name):
        tap(teacher, f"go #take-in?class={class_id}")
    else:
        teacher.act(f"write {name}")
        tap(teacher, "make")
    return teacher


def class_called(teacher, name):
    return next((id for id, each in SavedClasses(teacher.store).all().items() if each.name == name), None)


def with_class(names, teacher=None, name="9B"):
    """A teacher who has pasted the class's list, and is ready to take in."""
    teacher = taking_in(teacher, name)
    visit_class(teacher, "pupils", name)
    teacher.act(f"write {names}")
    tap(teacher, "add-pupils")
    return taking_in(teacher, name)


def visit_class(teacher, view="progress", name="9B"):
    teacher.go(f"#class?id={class_called(teacher, name)}&view={view}")
    return words(teacher)


def tap_on(app, label):
    """The one button whose words begin so."""
    buttons = re.findall(r'<button[^>]*data-do="([^"]*)"[^>]*>(.*?)</button>', app.draw())
    found = {action for action, inner in buttons if plain(inner).startswith(label)}
    assert len(found) == 1, f"{len(found)} buttons say {label!r}"
    app.act(unescape(found.pop()))


def plain(html):
    return " ".join(unescape(re.sub(r"<[^>]+>", " ", html)).split())


def paste(teacher, text):
    teacher.act(f"write {text}")
    tap(teacher, "take")


def pupil_with(label, seat=0, support=False, matches=1, right=2, asked=3, solutions=1, slip=None):
    work = Work(matches, {UNSORTED: Count(right, asked)}, solutions)
    return Pupil(label, seat, support, (work,), {slip: 1} if slip else {})


def made_up(table=1, **changes):
    """Of one activity. The changes may be to its part too."""
    part = Part(
        deck=fingerprint(built_in("grey").text),
        missed={"3S": 2, "10H": 1},
        throws={"3S": Throw(-9, 10)},
        confused={("3S", "10H"): 1},
    )
    usual = HandIn(
        table=table,
        made=1_800_000_000,
        day="2027-01-15",
        code=WAR_CODE,
        pupils=(
            pupil_with("Åse", 0, True, 2, 7, 10, 1, "negative-power"),
            pupil_with("Emil", 1, False, 2, 9, 9, 0, None),
        ),
        parts=(part._replace(**{key: changes.pop(key) for key in Part._fields if key in changes}),),
        slips={"negative-power": 3},
    )
    return usual._replace(**changes)


def heat_rows(app):
    """The heat map as it is shown. By deck and topic, and then by column: right and asked."""
    rows, deck, headings = {}, "", []
    for row in re.findall(
        r"<tfoot>|<tr.*?</tr>", app.draw().partition('class="heat')[2].partition("</table>")[0]
    ):
        title, *cells = [plain(cell) for cell in re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row)] or [""]
        if not headings:
            headings = cells
        elif not cells:
            deck = title
        else:
            counts = zip(headings, (re.match(r"(\d+) /(\d+)", cell) for cell in cells), strict=True)
            rows[deck, title] = {
                heading: (int(found[1]), int(found[2])) for heading, found in counts if found
            }
    return rows
