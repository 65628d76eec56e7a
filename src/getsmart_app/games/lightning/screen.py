"""The table of Lightning: the cards that lie out, and a tray for each player."""

from collections.abc import Sequence

import htpy as h

from getsmart_app.actions.table import Cover, Sheet
from getsmart_app.faces.samples import Sample
from getsmart_app.games.lightning.history import history, to_beat
from getsmart_app.games.lightning.review import review
from getsmart_app.games.lightning.spread import spread
from getsmart_app.games.lightning.tray import tray
from getsmart_app.table.felt import clock, rail, table
from getsmart_app.table.scene import GameScreens, Scene
from getsmart_app.widgets.controls import icon_button, speaker
from getsmart_core.games.lightning.rules import RaceView
from getsmart_text import Texts

RaceScene = Scene[RaceView]


def draw(scene: RaceScene) -> h.Element:
    view = scene.view
    if view.key is not None:
        return review(scene, view.key)
    looks = [f"waits-{seat}" for seat, own in enumerate(view.trays) if own.waiting]
    if sum(not player.computer for player in scene.players) > 1:
        looks.append("jostling")
    if len(view.spreads) == 1:
        return table(scene, " ".join([f"lightning one-deck for-{len(view.trays)}", *looks]), one_deck(scene))
    top = not scene.facing and rail(scene, "", tip=tip(scene))
    return table(
        scene, " ".join(["lightning deck-each", *looks]), top, own_half(scene, 0), own_half(scene, 1)
    )


def tip(scene: RaceScene) -> str:
    trays = [own for seat, own in enumerate(scene.view.trays) if scene.is_person(seat)]
    if any(own.loose for own in trays):
        return "lightning.tip.second"
    return "lightning.tip.checked" if any(own.tricks for own in trays) else "lightning.tip.first"


def one_deck(scene: RaceScene) -> h.Node:
    seats = range(len(scene.players))
    cards = spread(scene, 0, seats)
    if scene.facing:
        return [cards, edge(scene, seats[::2]), edge(scene, seats[1::2], far=True)]
    stock = scene.texts("lightning.stock", count=scene.view.spreads[0].stock)
    return [rail(scene, stock, tip=tip(scene)), cards, edge(scene, seats)]


def own_half(scene: RaceScene, seat: int) -> h.Element:
    return h.div(
        class_={"own-half": True, "computer": not scene.is_person(seat), "turned": scene.facing and seat == 1}
    )[spread(scene, seat, [seat]), edge(scene, [seat])]


def edge(scene: RaceScene, seats: Sequence[int], *, far: bool = False) -> h.Element:
    """The trays along one side. Facing players have no rail, so each side has its own clock and pause."""
    dial = h.div(".dial")[
        clock(scene.seconds, time_up=False),
        h.small[scene.texts("lightning.stock", count=scene.view.spread_of(seats[0]).stock)],
        h.div(".tools")[
            speaker(scene.texts, ".edge"),
            icon_button(scene.texts("pause"), Cover(Sheet.PAUSE), "pause", key="Escape"),
        ],
    ]
    trays = [tray(scene, seat) for seat in seats]
    return h.div(class_=["edge", f"of-{len(seats)}", far and "turned"])[trays, scene.facing and dial]


def picture(texts: Texts, sample: Sample) -> h.Node:
    pair = sample.card(texts, "K", "spades", 0, 0), sample.card(texts, "4", "hearts", 0, 1)
    return [pair, h.i(".speed")]


SCREENS = GameScreens(
    draw,
    picture,
    facing=True,
    review="result.review",
    history=history,
    to_beat=to_beat,
    keys=("take", "seat", "put-back"),
)
