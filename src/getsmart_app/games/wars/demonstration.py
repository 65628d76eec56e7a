"""A10: one trick of a war, from the question to the won pile."""

import htpy as h

from getsmart_app.faces.cards import card
from getsmart_app.games.wars.board import won_pile
from getsmart_app.table.demonstrating.script import Beat, Script, Stage, on
from getsmart_app.table.demonstrating.thinking import answering, sign, thought
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import inline
from getsmart_app.widgets.people import avatar
from getsmart_core.games.wars.sides import SideView
from getsmart_core.games.wars.trick import NEXT

OWN, OTHER = "#side-0", "#side-1"


def _value(stage: Stage, side: SideView) -> h.Node:
    assert side.question
    assert side.question.value is not None
    return inline(stage.texts, side.question.asked.written(side.question.value))


def trick(stage: Stage) -> Script:
    own = stage.view.sides[0]
    yield from answering(stage, own.deciding, own.question.asked, OWN)
    stage.wait_until(lambda: stage.view.ruling)
    own, other = sides = stage.view.sides
    mine, theirs = on(own.deciding, OWN), on(other.deciding, OTHER)
    values = {mine: _value(stage, own), theirs: _value(stage, other)}
    yield Beat(rings=dict(reversed(values.items())), ms=2200)
    winner, loser = (
        h.figure[
            h.span[avatar(stage.match.players, side.seat), side is own and icon("trophy")],
            card(stage.texts, side.deciding),
            _value(stage, side),
        ]
        for side in sides
    )
    yield Beat(rings=values, thought=thought([winner, sign(">"), loser]), ms=4000)
    yield from stage.move(NEXT)
    stage.wait_until(lambda: not stage.view.ruling)
    yield Beat(rings={f"{OWN} .score": None, won_pile(0): [icon("trophy"), "+2"]})
