"""What makes a tap quick must change nothing that is drawn or kept."""

import re
import sys
from random import Random

import htpy as h
import pytest
from markupsafe import Markup

from getsmart_app.actions import read
from getsmart_app.quick_html import SHORT_CUTS
from getsmart_core.play.registry import GAMES
from tests.app.pretend import actions, opened, wait


@pytest.fixture
def short_cuts(monkeypatch):
    return lambda: [monkeypatch.setattr(*short_cut) for short_cut in SHORT_CUTS]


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
    assert played(game, lambda app, action: app.page.rehearse(read(action))) == played(game)


def test_a_stand_in_has_made_the_move():
    live = opened("#play?game=war&seed=7").live
    assert (live.after(read("move 0 answer 64")).match.moves_made, live.match.moves_made) == (1, 0)


@pytest.mark.parametrize("game", GAMES)
def test_a_table_is_drawn_as_plain_htpy_draws_it(game, short_cuts):
    plain = played(game)
    short_cuts()
    forget_parts()
    assert played(game) == plain


def test_text_is_still_escaped_and_a_wrong_child_still_refused(short_cuts):
    short_cuts()
    drawn = [str(h.p(title=text, hidden=flag)[text]) for text, flag in ((Markup("<i>"), True), ("<i>", 1))]
    assert drawn == ['<p title="&lt;i&gt;" hidden><i></p>', '<p title="&lt;i&gt;" hidden="1">&lt;i&gt;</p>']
    with pytest.raises(TypeError):
        str(h.p[1.5])
