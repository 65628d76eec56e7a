"""The table of five-card war: a row to choose from, and then the table of war."""

import htpy as h

from getsmart_app.actions.table import MakeMove
from getsmart_app.faces.cards import card
from getsmart_app.faces.faces import in_a_line
from getsmart_app.faces.samples import Sample
from getsmart_app.games.war import screen as war
from getsmart_app.games.wars.battle import Side, WarScene, battle, whose_turn
from getsmart_app.games.wars.board import belongings, occasion, thrown, won_pile
from getsmart_app.games.wars.typist import next_typist
from getsmart_app.table.felt import hourglass
from getsmart_app.table.scene import GameScreens
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import formula, inline
from getsmart_core.cards.face import Formula
from getsmart_core.games.five_card_war.rules import CHOOSE, MARK
from getsmart_core.games.wars.sides import SideView, TimeOut
from getsmart_core.play.moves import Move
from getsmart_core.play.settings import HOURGLASS
from getsmart_text import Texts


def draw(scene: WarScene) -> h.Element:
    choosing = any(own.row for own in scene.view.sides)
    return battle(scene, "five.tip.choose" if choosing else "five.tip.value", side)


def side(scene: WarScene, own: SideView) -> Side:
    if not own.row:
        return war.side(scene, own, hindsight(scene.texts, own))
    choosing = scene.is_person(own.seat) and not own.valueless
    # On a phone the other side lies off the screen, and its minute must not run out unseen.
    last = choosing and own.deadline is not None and not scene.view.against(own).row
    writing = any(str(own.seat) in owners for owners in scene.tabletop.pads)
    to_choose_from = h.div(class_={"choosing": True, "writing": writing}, data_urgent=last)[
        belongings(scene, own),
        thrown(scene, own),
        h.div(f"#row-{occasion(scene, own)}.five", data_to=won_pile(own.index))[row(scene, own, choosing)],
        h.div(".panel")[war.no_value(scene, own)] if own.valueless else choice(scene, own),
    ]
    return to_choose_from, None


def row(scene: WarScene, own: SideView, choosing: bool) -> h.Node:
    """Unless a person is `choosing`, the cards can only be looked at. The keys 1 to 5 mark them."""
    marked = own.valueless or own.marked
    return [
        h.button(
            f"#held-{shown.code}",
            data_from=f"#side-{own.index} .piles .heap",
            data_do=MakeMove(own.seat, Move(MARK, shown.code)) if choosing and shown != marked else None,
            data_key=str(key),
            aria_pressed=str(shown == marked).lower(),
        )[card(scene.texts, shown)]
        for key, shown in enumerate(own.row, 1)
    ]


def choice(scene: WarScene, own: SideView) -> h.Element:
    texts, whole = scene.texts, HOURGLASS.chosen(scene.settings)
    if not scene.is_person(own.seat):
        task: h.Node = h.p[texts("five.choosing", who=scene.names(own.seat))]
    else:
        action = MakeMove(own.seat, Move(CHOOSE, own.marked.code)) if own.marked else None
        label = texts("five.choose" if action else "five.mark")
        task = [
            whose_turn(scene, own) or h.p(data_read=True)[texts("five.question")],
            button(label, action, "primary", key="Enter", aim=f"{own.seat} choose"),
        ]
    glass = own.deadline is not None and whole is not None and hourglass(scene, own.deadline, whole)
    return h.div(".choice")[glass, h.div[task]]


def hindsight(texts: Texts, own: SideView) -> h.Node:
    """F4: that the hourglass chose, and after the trick, whether the side held a better card."""
    late = None
    if own.timed_out:
        late = h.p(".ribbon.late")[texts("five.time-out"), h.small[texts(f"five.time-out.{own.timed_out}")]]
    if not (own.best and own.question):
        return late
    if own.best.value == own.question.value:
        praise = h.p(".ribbon.best")[icon("tick"), texts("five.best")]
        return late if own.timed_out is TimeOut.FIRST else praise
    best, value = own.best.card, own.best.card.question(own.dice).written(own.best.value)
    worth: h.Node = best.face != Formula(value) and [h.math[h.mo["="]], inline(texts, value)]
    if called := best.question(own.dice).prompt.label:
        worth = [h.math[h.mo["⇔"]], formula(texts, value, called)]
    better = in_a_line(texts, best), worth
    return h.p(".ribbon.better")[texts("five.better"), h.span[better]]


def picture(texts: Texts, sample: Sample) -> h.Node:
    return [[h.div(".card.back")] * 4, sample.card(texts, "5", "clubs", 0, 1)]


SCREENS = GameScreens(
    draw, picture, facing=True, typist=next_typist, keys=("mark", "answer", "lines", "side")
)
