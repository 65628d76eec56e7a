"""What makes a tap quick must change nothing that is drawn or kept."""

import re
import sys
from importlib.metadata import version
from random import Random

import htpy as h
import pytest
from markupsafe import Markup

from builder.site.styles import sheets
from getsmart_app.actions import read
from getsmart_app.actions.table import Draft, SetDraft, Way
from getsmart_app.games.registry import GAME_SCREENS
from getsmart_app.teaching.answering import worked
from getsmart_app.widgets.remembering import draw_ahead
from getsmart_core.algebra.tutoring import diagnosis
from getsmart_core.algebra.tutoring.slips import SLIPS
from getsmart_core.play.registry import GAMES
from tests.app.pretend import PLAIN_HTPY, actions, opened, wait


def forget_parts():
    for name, module in list(sys.modules.items()):
        for part in vars(module).values() if name.startswith("getsmart_app.") else ():
            if getattr(part, "__module__", None) == "getsmart_app.widgets.remembering" and hasattr(
                part, "cache_clear"
            ):
                part.cache_clear()


def played(game, before_each=lambda app, action: None):
    """Every drawing of some random taps, and what is stored after them."""
    app, luck, drawings = opened(f"#play?game={game}&seed=7"), Random(1), []
    for _ in range(40):
        choices = [
            action for action in actions(app) if re.match(r"move|type \d \d|draft|mark|take-over", action)
        ]
        if choices:
            before_each(app, luck.choice(choices))
            app.act(luck.choice(choices))
        wait(app, 400)
        drawings.append(app.draw())
    assert app.live.match.moves_made
    return drawings, app.device.storage


@pytest.mark.parametrize("game", GAMES)
def test_a_finger_that_goes_down_and_slides_away_changes_nothing(game):
    assert played(game, lambda app, action: app.rehearse(action)) == played(game)


@pytest.mark.parametrize("game", GAMES)
def test_a_rehearsed_drawing_is_the_one_that_the_tap_gives(game):
    app, luck, rehearsed = opened(f"#play?game={game}&seed=7"), Random(1), 0
    for _ in range(25):
        choices = [each for each in actions(app) if re.match(r"move|type \d \d|draft|picked|take-over", each)]
        if choices:
            rehearsal = app.rehearse(action := luck.choice(choices))
            app.act(action)
            if rehearsal and rehearsal.came_true():
                assert rehearsal.screen == app.draw()
                rehearsed += 1
        wait(app, 400)
    assert rehearsed


@pytest.mark.parametrize("between", ["move 1 answer 998", "type 1 5", "cover pause", "go #about"])
def test_a_rehearsal_does_not_come_true_if_something_else_happens_too(between):
    app = opened("#play?game=war&seed=7")
    rehearsal = app.rehearse("move 0 answer 999")
    app.act(between)
    app.act("move 0 answer 999")
    assert not rehearsal.came_true()


def test_nor_if_the_move_cannot_be_saved(monkeypatch):
    app = opened("#play?game=war&seed=7")
    rehearsal = app.rehearse("move 0 answer 999")
    monkeypatch.setattr(app.device, "write", lambda key, value: False)
    app.act("move 0 answer 999")
    assert not rehearsal.came_true()


def test_the_slips_of_an_open_question_are_tried_before_a_miss(monkeypatch):
    forget_parts()
    diagnosis.value_diagnoses.cache_clear()
    app, tried = opened("#play?game=war&seed=7"), []
    app.draw()
    list(draw_ahead())
    where = diagnosis._where
    monkeypatch.setattr(diagnosis, "_where", lambda way, places: tried.append(way) or where(way, places))
    app.act("move 0 answer 997")
    assert "hinted" in app.draw()
    assert 0 < len(set(tried)) < sum(len(slip.ways) for slip in SLIPS.values()) / 5


def test_the_working_of_an_open_question_is_drawn_before_it_is_needed():
    list(draw_ahead())
    forget_parts()
    app = opened("#play?game=war&seed=7")
    app.draw()
    list(draw_ahead())
    before = worked.cache_info()
    app.act("move 0 answer 998")
    app.act("move 0 answer 999")
    assert "sheet solution" in app.draw()
    assert worked.cache_info() == before._replace(hits=before.hits + 1)


def test_the_next_deal_is_drawn_before_a_finger_asks_for_it():
    app = opened("#play?game=war&seed=7")
    for action in ("0 answer 998", "0 answer 999", "1 answer 998", "1 answer 999", "0 next"):
        app.act(f"move {action}")
    (rehearsal,) = app.rehearse_onward(app.draw())
    app.act("move 1 next")
    assert rehearsal.screen == app.draw()


def test_a_stand_in_has_made_the_move():
    live = opened("#play?game=war&seed=7").live
    assert (live.after(read("move 0 answer 64")).match.moves_made, live.match.moves_made) == (1, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_drawn_as_plain_htpy_draws_it(game, monkeypatch):
    quick = played(game)
    for owner, name, plain in PLAIN_HTPY:
        assert getattr(owner, name) is not plain
        monkeypatch.setattr(owner, name, plain)
    forget_parts()
    assert played(game) == quick


def test_text_is_still_escaped_and_a_wrong_child_still_refused():
    drawn = [str(h.p(title=text, hidden=flag)[text]) for text, flag in ((Markup("<i>"), True), ("<i>", 1))]
    assert drawn == ['<p title="&lt;i&gt;" hidden><i></p>', '<p title="&lt;i&gt;" hidden="1">&lt;i&gt;</p>']
    assert str(h.p[0, None, True, [h.br, (each for each in "<'")]]) == "<p>0<br>&lt;&#39;</p>"
    for wrong in (1.5, b"bytes"):
        with pytest.raises(TypeError):
            h.p[wrong]


def test_htpy_is_the_version_that_is_patched():
    assert version("htpy") == "26.5.1", "check quick_html.py"


def test_a_move_with_a_lens_open_draws_the_table_once(monkeypatch):
    app, drawn = opened("#play?game=war&seed=7"), []
    app.act("enlarge near KS 9 9")
    screens = GAME_SCREENS["war"]
    counted = screens._replace(draw=lambda scene: drawn.append(scene) or screens.draw(scene))
    monkeypatch.setattr("getsmart_app.pages.pupil.match.playing.GAME_SCREENS", {"war": counted})
    app.act("move 1 answer 999")
    assert 'id="lens-near-KS"' in app.draw()
    assert len(drawn) == 1


@pytest.mark.parametrize(("game", "holder"), [("war&players=2", "side"), ("practice", "alone")])
def test_what_holds_a_question_says_what_it_must_make_room_for(game, holder):
    def room():
        return re.findall(r"with-\w+", " ".join(re.findall(rf'class="{holder}\b([^"]*)', app.draw())))

    app = opened(f"#play?game={game}&seed=7")
    assert room() == []
    for action, wanted in (
        (SetDraft(0, Draft(way=Way.OPENED)), ["with-lines"]),
        (SetDraft(0, Draft(way=Way.AT_ONCE)), []),
        ("move 0 answer 998", []),
        ("move 0 answer 999", ["with-solution"]),
    ):
        app.act(str(action))
        assert room() == wanted


def test_an_answer_that_is_a_whole_line_gets_the_room_of_lines():
    assert 'class="alone with-lines"' in opened("#play?game=practice&deck=inequalities&seed=7").draw()


def test_no_style_rule_is_for_any_element_that_follows_another():
    """Chromium would then style all of an element anew whenever it gains or loses a child."""
    assert [name for name, path in sheets().items() if re.search(r"[+~] \*", path.read_text("utf-8"))] == []
