"""The table of practice: the way to the goal, one card with its dice, and the keypad."""

import htpy as h
from markupsafe import Markup

from getsmart_app.faces.cards import card, dice_beside
from getsmart_app.faces.samples import Sample
from getsmart_app.table.felt import rail, table, to_result
from getsmart_app.table.pad import Pad
from getsmart_app.table.scene import GameScreens, Scene
from getsmart_app.teaching.answering import Answerer, Panel, asking, settled
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.people import avatar
from getsmart_app.widgets.remembering import remembered
from getsmart_core.games.practice.rules import NEXT, RoundView
from getsmart_core.play.record import FIRST_STEPS
from getsmart_text import Texts

PracticeScene = Scene[RoundView]


def draw(scene: PracticeScene) -> h.Element:
    texts, view = scene.texts, scene.view
    level = (
        texts("practice.first-steps")
        if view.level == FIRST_STEPS
        else texts("practice.level", level=view.level)
    )
    last = scene.time_up and not scene.over and texts("practice.last-card")
    top = rail(scene, level, last, tip=_tip(view), pad=Pad("0", str(view.number)))
    reached = view.won == view.goal
    # The panel has no id of the card's, so its keys and the focus stay as they are from one card to the next.
    panel = _panel(scene)
    play = h.div(class_=["alone", panel.room])[_board(scene), h.div(".panel.typist")[panel.content]]
    way = _way(texts, view.won, view.goal)
    look = "practice" if scene.agreed else "practice untimed"
    return table(scene, look, top, way, _celebration(texts, view) if reached else play)


def _tip(view: RoundView) -> str:
    if view.attempt.misses or view.attempt.settled or view.last_won is False:
        return "practice.tip.back"
    return "practice.tip.level" if view.number >= 3 and view.may_rise else "practice.tip.goal"


@remembered
def _way(texts: Texts, won: int, goal: int) -> h.Node:
    """P2: the won pile is laid out in a row, with an empty place for each card to go."""
    places = [h.i(class_={"won": place <= won, "latest": place == won}) for place in range(1, goal + 1)]
    return h.div("#way", role="img", aria_label=texts("practice.way", won=won, goal=goal))[
        h.div(".places", style=f"--goal:{goal}")[places],
        icon("trophy"),
        h.b[texts("result.out-of", right=won, asked=goal)],
    ]


def _board(scene: PracticeScene) -> h.Node:
    view, attempt = scene.view, scene.view.attempt
    # It is said beforehand, since a card that is won has left before the next drawing.
    to = not (attempt.misses or attempt.settled) and "#way .latest"
    return h.div(".laid")[
        _cheer(scene.texts, view),
        dice_beside(view.card, view.dice, view.number),
        h.div(f"#deciding-{view.number}.deciding.framed", data_to=to)[card(scene.texts, view.card)],
    ]


def _cheer(texts: Texts, view: RoundView) -> h.Node:
    """A word on the card before, until this one is tried. A step down is not spoken of."""
    words = None
    if view.last_right and not (view.attempt.tries or view.attempt.settled):
        words = "practice.rose" if view.rose else "answer.right" if view.last_won else "practice.comes-back"
    return h.p(f"#cheer-{view.number}.cheer", aria_hidden="true")[
        words and h.span[icon("sparkle" if view.rose else "tick"), texts(words, level=view.level)]
    ]


def _panel(scene: PracticeScene) -> Panel:
    texts, view = scene.texts, scene.view
    if view.attempt.settled:
        onward = button(texts("practice.next"), scene.action(0, NEXT), "primary", "next", "Enter")
        # Only a line is found by simplifying its card.
        steps = scene.steps(view.card) if view.attempt.asked.prompt.boxes else ()
        sheet = settled(texts, view.attempt, Markup(), steps)
        return sheet.among(after=to_result(texts) if scene.over else onward)
    if scene.over:
        return Panel(h.div(".waiting")[to_result(texts)])
    if not scene.is_person(0):
        thinking = texts("war.thinking", who=scene.names(0))
        return Panel(h.div(".waiting.thinking")[avatar(scene.players, 0), h.p[thinking]])
    return asking(texts, Answerer(0, scene.tabletop.draft(0), scene.players[0].support), view.attempt)


def _celebration(texts: Texts, view: RoundView) -> h.Element:
    fan = [h.div(".card.back", style=f"--place:{place}") for place in (-3, 3, -2, 2, -1, 1)]
    return h.div(".reached")[
        h.div(".won-cards")[fan, card(texts, view.card)],
        h.div(data_said=True)[
            h.h2[texts("practice.reached")], h.p[texts("practice.all-won", goal=view.goal)]
        ],
        to_result(texts),
    ]


def picture(texts: Texts, sample: Sample) -> h.Node:
    return [
        h.div(".card.back"),
        h.div(".card.back"),
        sample.card(texts, "A", "hearts", 2, 1),
        h.span(".ticked")[icon("tick")],
    ]


SCREENS = GameScreens(draw, picture, keys=("answer", "lines"))
