"""The table of war: two sides, each with its piles, dice, card and keypad."""

import htpy as h

from getsmart_app.faces.samples import Sample
from getsmart_app.games.wars.battle import Side, WarScene, battle, ruling, task, whose_turn
from getsmart_app.games.wars.board import board, thrown
from getsmart_app.games.wars.typist import next_typist
from getsmart_app.table.scene import GameScreens
from getsmart_app.teaching import answering
from getsmart_app.widgets.controls import button
from getsmart_core.games.war.rules import THROW
from getsmart_core.games.wars.sides import SideView
from getsmart_core.play.settings import CHECK, Check
from getsmart_text import Texts


def draw(scene: WarScene) -> h.Element:
    tips = ("war.tip.first", "war.tip.keys", "war.tip.pad", "war.tip.aim")
    typing = scene.settings[CHECK.key] != Check.PAPER
    tip = tips[min(scene.view.trick, len(tips)) - 1]
    return battle(scene, tip if typing or tip != "war.tip.keys" else "war.tip.paper", side)


def side(scene: WarScene, own: SideView, ribbon: h.Node = None) -> Side:
    panel = answering.Panel(no_value(scene, own)) if own.valueless else task(scene, own)
    return board(scene, own, thrown(scene, own), ribbon), panel


def no_value(scene: WarScene, own: SideView) -> h.Node:
    assert own.valueless
    why = answering.no_value(scene.texts, own.valueless.expression, own.dice)
    if scene.view.ruling:
        return [why, ruling(scene, own)]
    again = button(scene.texts("war.throw-again"), scene.action(own.seat, THROW), "primary", "again", "Enter")
    return [why, whose_turn(scene, own), again]


def picture(texts: Texts, sample: Sample) -> h.Node:
    cards = sample.card(texts, "7", "hearts", 1, 0), sample.card(texts, "Q", "spades", 2, 1)
    return [cards, bool(sample.kind.dice) and [h.span(".die.x")["−3"], h.span(".die.y")["4"]]]


SCREENS = GameScreens(draw, picture, facing=True, typist=next_typist, keys=("answer", "lines", "side"))
