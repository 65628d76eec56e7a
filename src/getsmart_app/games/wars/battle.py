"""The table that the three wars share: the rail, two sides, and the ruling on a trick."""

from collections.abc import Callable
from fractions import Fraction

import htpy as h
from markupsafe import Markup

from getsmart_app.actions.table import Half
from getsmart_app.games.wars.typist import keyboard_tag, person_of
from getsmart_app.table.felt import rail, table, to_result
from getsmart_app.table.scene import Scene
from getsmart_app.teaching.answering import Answerer, Panel, asking, settled
from getsmart_app.teaching.comparing import show_steps
from getsmart_app.teaching.number_line import number_line
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.people import avatar
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.games.wars.sides import SideView
from getsmart_core.games.wars.trick import NEXT, BattleView, Reason
from getsmart_text import Texts

WarScene = Scene[BattleView]
# What a side has before it: its cards, and the panel beside them.
Side = tuple[h.Node, Panel | None]


def battle(scene: WarScene, tip: str, contents: Callable[[WarScene, SideView], Side]) -> h.Element:
    """`contents` draws what one side has before it, and `tip` is the key of what to do before the ruling."""
    texts, view = scene.texts, scene.view
    news: h.Node = texts("war.last-trick" if scene.time_up else "war.highest-wins")
    if view.wars:
        cry = texts("war.cry" if view.wars == 1 else "war.cry-again")
        news = [h.b(".cry")[cry], texts("war.at-stake", count=view.at_stake)]
    winner = view.ruling.winner if view.ruling else None
    sides = [
        h.section(
            f"#side-{own.index}",
            class_=[
                {
                    "side": True,
                    "takes": winner == own.index,
                    "loses": winner == view.against(own).index,
                    "turned": scene.half(own.seat) is Half.FAR,
                    "typist": scene.tabletop.typist in own.seats,
                },
                panel.room if panel else None,
            ],
            data_typist=person_of(scene, own),
            aria_label=scene.names(*own.seats),
        )[cards, h.div(".panel")[panel.content] if panel else None, keyboard_tag(scene, own)]
        for own in view.sides
        for cards, panel in [contents(scene, own)]
    ]
    top = rail(scene, texts("war.trick", number=view.trick), news, tip=tip_now(scene, tip), pad=None)
    return table(scene, "wars at-war" if view.wars else "wars", top, sides)


def tip_now(scene: WarScene, playing: str) -> str:
    view = scene.view
    if view.ruling:
        return "war.tip.tie" if view.ruling.winner is None else "war.tip.taken"
    if any(side.valueless for side in view.sides):
        return "war.tip.no-value"
    return "war.tip.war" if view.wars else playing


def task(scene: WarScene, own: SideView) -> Panel:
    """The side's question while it is open, and then how it and the trick went."""
    texts, attempt, ruled = scene.texts, own.attempt, scene.view.ruling is not None
    if attempt and attempt.settled:
        # Only once the trick is over, since the working covers the table.
        throw = own.throw if own.question else None
        more = show_steps(texts, [own.deciding], throw, half=scene.half(own.seat)) if ruled else Markup()
        sheet = settled(texts, attempt, more, () if own.question else scene.steps(own.deciding))
        other = scene.names(scene.view.against(own).seat)
        after = ruling(scene, own) if ruled else h.p(".waiting")[texts("waiting-for", who=other)]
        return sheet.among(after=after)
    if ruled:
        return Panel(ruling(scene, own))
    assert attempt
    if not scene.is_person(own.seat):
        thinking = texts("war.thinking", who=scene.names(own.seat))
        return Panel(h.div(".waiting.thinking")[avatar(scene.players, own.seat), h.p[thinking]])
    who = Answerer(own.seat, scene.tabletop.draft(own.seat), scene.players[own.seat].support)
    return asking(texts, who, attempt).among(before=whose_turn(scene, own))


def whose_turn(scene: WarScene, own: SideView) -> h.Node:
    """W1: in a team, the one who answers."""
    words = scene.texts("war.answers", who=scene.names(own.seat))
    return len(own.seats) > 1 and h.p(".turn")[avatar(scene.players, own.seat), words]


def ruling(scene: WarScene, own: SideView) -> h.Node:
    texts, view = scene.texts, scene.view
    assert view.ruling
    winner, reason = view.ruling
    if winner is not None:
        headline = texts("war.takes", who=scene.names(*view.sides[winner].seats), count=view.at_stake)
    else:
        headline = texts("result.shared" if scene.over else "war.cry")
    by_value = reason in (Reason.HIGHER, Reason.EQUAL)
    return h.div(class_={"ruling": True, "tie": winner is None})[
        h.h3(data_read=True)[headline],
        comparison(scene, own) if by_value else h.p[texts(f"reason.{reason}", who=losers(scene))],
        onward(scene, own, tie=winner is None),
    ]


def losers(scene: WarScene) -> str:
    """Who answered for the side that lost the trick."""
    ruled = scene.view.ruling
    return "" if not ruled or ruled.winner is None else scene.names(scene.view.sides[1 - ruled.winner].seat)


def onward(scene: WarScene, own: SideView, *, tie: bool) -> h.Node:
    texts = scene.texts
    if scene.over:
        return to_result(texts)
    if not scene.is_person(own.seat):
        return None
    if own.ready:
        return button(texts("waiting-for", who=scene.names(scene.view.against(own).seat)), None)
    label = texts("war.to-war" if tie else "war.next-trick")
    return button(label, scene.action(own.seat, NEXT), "danger" if tie else "primary", "next", "Enter")


def comparison(scene: WarScene, own: SideView) -> h.Node:
    """Both values on a number line, since −9 against −2 is itself a lesson."""
    (mine, my_label), (theirs, their_label) = (
        _valued(scene.texts, side) for side in (own, scene.view.against(own))
    )
    return number_line(scene.texts, mine, theirs, (my_label, their_label))


def _valued(texts: Texts, side: SideView) -> tuple[Fraction, str]:
    assert side.question
    value = side.question.value
    assert value is not None
    return value, one_line(side.question.asked.written(value), texts.decimal_sign)
