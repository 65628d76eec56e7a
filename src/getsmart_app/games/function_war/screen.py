"""The table of function war: each side finds its function, and then its value."""

import htpy as h
from markupsafe import Markup

from getsmart_app.actions.table import Mark
from getsmart_app.faces.cards import die, pictured
from getsmart_app.faces.samples import SAMPLES, Sample
from getsmart_app.games.wars.battle import Side, WarScene, battle, task
from getsmart_app.games.wars.board import board, occasion
from getsmart_app.games.wars.typist import next_typist
from getsmart_app.table.scene import GameScreens
from getsmart_app.teaching.answering import Panel, settled
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import suit_icon
from getsmart_app.widgets.maths import sentence
from getsmart_core.cards.card import Card, Show
from getsmart_core.games.function_war.rules import COURT, GAME, X_FROM_DICE, x_given_by
from getsmart_core.games.wars.sides import SideView
from getsmart_text import Texts
from getsmart_text.wording import signed


class SolutionRead(Mark):
    place: int = 0
    occasion: str = ""


def draw(scene: WarScene) -> h.Element:
    valuing = any(own.question for own in scene.view.sides)
    tip = "find" if not valuing else "die" if X_FROM_DICE.chosen(scene.settings) else "card"
    return battle(scene, f"function.tip.{tip}", side)


def side(scene: WarScene, own: SideView) -> Side:
    panel = unread_solution(scene, own) or task(scene, own)
    return board(scene, own, own_x(scene, own), gives(scene, own)), panel


def x_is(x: int) -> h.Element:
    return h.math[h.mi["x"], h.mo["="], h.mn[signed(x)]]


def gives(scene: WarScene, own: SideView) -> h.Node:
    """T4: every card shows the x that it gives the other side."""
    if X_FROM_DICE.chosen(scene.settings) or not isinstance(own.card, Card):
        return None
    x = x_given_by(own.card, COURT.chosen(scene.settings))
    return h.p(".gives")[sentence(scene.texts, "function.gives", x=Markup(x_is(x)))]


def own_x(scene: WarScene, own: SideView) -> h.Element:
    """Where the side's x comes from, once it has one."""
    source: h.Node = None
    if own.throw and X_FROM_DICE.chosen(scene.settings):
        source = die("x", "x", own.throw.x)
    elif own.throw:
        giver = scene.view.against(own).deciding
        rank = h.b(class_={"red": giver.suit.red})[str(giver.rank), suit_icon(giver.suit)]
        source = h.p(".from-card")[
            h.small[scene.texts("function.other-card")], rank, h.span(data_read=True)[x_is(own.throw.x)]
        ]
    return h.div(f"#dice-{occasion(scene, own)}.dice")[source]


def unread_solution(scene: WarScene, own: SideView) -> Panel | None:
    """The other side may be done already, and must not sweep the worked solution away."""
    finding, read = own.finding, SolutionRead(own.index, occasion(scene, own))
    if not (finding and (finding.failed or finding.needs_working) and scene.is_person(own.seat)):
        return None
    if not own.question or own.question.settled or scene.marked(SolutionRead, own.index) == read:
        return None
    go_on = button(scene.texts("function.go-on"), read, "primary", "next", "Enter")
    return settled(scene.texts, finding, Markup(), scene.steps(own.deciding)).among(after=go_on)


def picture(texts: Texts, sample: Sample) -> h.Node:
    """Its own cards, also where it is shown among games for another deck."""
    kind = SAMPLES[GAME.usual_deck].kind
    return [
        h.div(".purple")[h.div(".card.back")],
        pictured(texts, kind, "5", "diamonds", "y = x + 1", Show.GRAPH),
        pictured(texts, kind, "9", "spades", "y = 2x + 1", Show.TABLE),
    ]


SCREENS = GameScreens(
    draw, picture, facing=True, typist=next_typist, keys=("answer", "fields", "lines", "side")
)
