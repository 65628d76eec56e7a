"""V13: while a card is earned, the table gives way to its question, laid out as one side of a war."""

import htpy as h
from markupsafe import Markup

from getsmart_app.actions.table import MakeMove
from getsmart_app.faces.cards import card, dice_beside
from getsmart_app.games.crazy_eights import seats
from getsmart_app.games.crazy_eights.news import EightsScene
from getsmart_app.table.felt import rail, table
from getsmart_app.table.pad import Pad
from getsmart_app.teaching.answering import Answerer, Panel, asking, settled
from getsmart_app.widgets.controls import button
from getsmart_core.games.crazy_eights.turns import NEXT, Earning


def draw(scene: EightsScene, earning: Earning) -> h.Element:
    texts, turn, shown = scene.texts, scene.view.turn, earning.play.top
    seat = turn.seat
    last_turn = texts("crazy-eights.last-turn") if scene.time_up else ""
    whose = texts("crazy-eights.turn", who=scene.names(seat))
    board = h.div(".board")[
        seats.who(scene, seat),
        dice_beside(shown, earning.dice, turn.number),
        h.div(".spread")[h.div(f"#earning-{turn.number}.deciding.framed")[card(texts, shown)]],
    ]
    task = panel(scene, earning)
    return table(
        scene,
        "wars earning",
        rail(scene, whose, last_turn, tip="crazy-eights.tip.earn", pad=Pad("", f"seat-{seat}")),
        h.div(".stakes")[
            h.h2[texts("crazy-eights.earn")],
            seats.shouts(scene, seat, near=seat, caller=seat),
            seats.cry(scene, seat),
        ],
        h.section("#earner", class_=["side typist", task.room], aria_label=scene.names(seat))[
            board, h.div(".panel")[task.content]
        ],
    )


def panel(scene: EightsScene, earning: Earning) -> Panel:
    texts, seat, attempt = scene.texts, scene.view.turn.seat, earning.attempt
    if not attempt.settled:
        return asking(texts, Answerer(seat, scene.tabletop.draft(seat), scene.players[seat].support), attempt)
    onward = button(
        texts("crazy-eights.go-on" if earning.lost else "crazy-eights.lay"),
        MakeMove(seat, NEXT),
        "primary",
        "next",
        "Enter",
    )
    cost = texts("crazy-eights.costs-a-card" if scene.view.may_draw else "crazy-eights.costs-the-turn")
    ruling = h.div(".ruling", data_said=True)[
        earning.lost and [h.h3[cost], h.p[texts("crazy-eights.not-earned")]], onward
    ]
    steps = scene.steps(earning.play.top) if attempt.asked.prompt.boxes else ()
    return settled(texts, attempt, Markup(), steps).among(after=ruling)
