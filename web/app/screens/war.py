"""The table of war: two sides, each with its piles, dice, card and keypad."""

import htpy as h

from app.parts import answering
from app.parts.board import board
from app.parts.cards import pictured
from app.parts.controls import button, playing
from app.parts.maths import value
from app.parts.people import avatar
from app.parts.rail import rail
from app.parts.remembering import remembered
from app.parts.scene import GameScreens, Scene
from app.parts.table import table
from getsmart_core.decks.cards import Card
from getsmart_core.games.sides import SideView
from getsmart_core.games.trick import NEXT, BattleView, Reason
from getsmart_core.games.war import THROW
from getsmart_text import Texts

WarScene = Scene[BattleView]


def draw(scene: WarScene) -> h.Element:
    texts, view = scene.texts, scene.view
    news = texts("war.last-trick" if scene.time_up else "war.highest-wins")
    if view.wars:
        news = war_cry(texts, view.at_stake)
    top = rail(scene, texts("war.trick", number=view.trick), news)
    return table(scene, "wars at-war" if view.wars else "wars", top, side(scene, 0), side(scene, 1))


@remembered
def war_cry(texts: Texts, at_stake: int) -> h.Node:
    return [h.b(".cry")[texts("war.cry")], texts("war.at-stake", count=at_stake)]


def side(scene: WarScene, index: int) -> h.Element:
    view = scene.view
    own = view.sides[index]
    winner = view.ruling.winner if view.ruling else None
    classes = {
        "side": True,
        "takes": winner == index,
        "loses": winner == 1 - index,
        "turned": scene.facing and index == 1,
    }
    return h.section(f"#side-{index}", class_=classes, aria_label=scene.names(*own.seats))[
        board(scene, index),
        h.div(class_={"panel": True, "typist": scene.typist in own.seats})[panel(scene, index)],
    ]


def panel(scene: WarScene, index: int) -> h.Node:
    texts, view = scene.texts, scene.view
    own, other = view.sides[index], view.sides[1 - index]
    turn = (
        len(own.seats) > 1
        and h.p(".turn")[avatar(scene.players, own.seat), texts("war.answers", who=scene.names(own.seat))]
    )
    if not isinstance(own.card, Card) or not own.throw:
        return ruling(scene, index)
    task = own.card.expression, own.throw
    if not own.question:
        throw = button(texts("war.throw-again"), playing(own.seat, THROW), "primary", "again", key="Enter")
        return [turn, answering.no_value(texts, *task), ruling(scene, index) if view.ruling else throw]
    if own.question.settled:
        waiting = h.p(".waiting")[texts("waiting-for", who=scene.names(other.seat))]
        return [
            answering.settled(texts, own.question, *task),
            ruling(scene, index) if view.ruling else waiting,
        ]
    return (
        ruling(scene, index)
        if view.ruling
        else [turn, answering.asking(texts, own.seat, scene.drafts.get(own.seat, ""), own.question, *task)]
    )


def ruling(scene: WarScene, index: int) -> h.Node:
    texts, view = scene.texts, scene.view
    assert view.ruling
    winner, reason = view.ruling
    own, other = view.sides[index], view.sides[1 - index]
    if winner is not None:
        seats = view.sides[winner].seats
        headline = texts("war.takes", who=scene.names(*seats), count=view.at_stake)
    else:
        headline = texts("result.shared" if scene.over else "war.cry")
    why = (
        comparison(scene, own, other)
        if reason in (Reason.HIGHER, Reason.EQUAL)
        else texts(f"reason.{reason}")
    )
    if scene.over:
        onward = button(texts("to-result"), "finish", "primary", "flag", key="Enter")
    elif own.ready:
        onward = button(texts("waiting-for", who=scene.names(other.seat)), None)
    else:
        label = texts("war.to-war" if winner is None else "war.next-trick")
        onward = button(
            label, playing(own.seat, NEXT), "danger" if winner is None else "primary", "next", "Enter"
        )
    return [
        h.div(class_={"ruling": True, "tie": winner is None}, role="status")[h.h3[headline], h.p[why]],
        onward,
    ]


def comparison(scene: WarScene, own: SideView, other: SideView) -> h.Node:
    """The side's own value first, since −9 against −2 is itself a lesson."""
    mine, theirs = (side.question.value if side.question else None for side in (own, other))
    assert mine is not None
    assert theirs is not None
    sign = "=" if mine == theirs else ">" if mine > theirs else "<"
    return h.span(".comparison")[value(scene.texts, mine), h.math[h.mo[sign]], value(scene.texts, theirs)]


def picture(texts: Texts) -> h.Node:
    cards = pictured(texts, "7", "hearts", "x²y"), pictured(texts, "Q", "spades", "x − y")
    return [cards, h.span(".die.x")["−3"], h.span(".die.y")["4"]]


SCREENS = GameScreens(draw, picture, facing=True)
