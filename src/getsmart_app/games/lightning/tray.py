"""A player's tray in Lightning: the loose card or the latest trick, and the seconds that they have left."""

import htpy as h

from getsmart_app.actions.table import MakeMove, Typist
from getsmart_app.faces.cards import card
from getsmart_app.table.scene import Scene
from getsmart_app.widgets.people import team
from getsmart_app.widgets.remembering import remembered
from getsmart_core.games.lightning.rules import HOLD, WAIT_MS, RaceView, put_back
from getsmart_core.play.moves import Move
from getsmart_core.play.record import Player
from getsmart_text import Texts
from getsmart_text.speech import spoken_card
from getsmart_text.wording import name


def tray(scene: Scene[RaceView], seat: int) -> h.Node:
    texts, own, person = scene.texts, scene.view.trays[seat], scene.is_person(seat)
    spent = scene.view.spread_of(seat).spent
    stage = "spent" if spent else "waiting" if own.waiting else "holding" if own.loose else "ready"
    takes = person and stage in ("ready", "holding")
    prompt = "holding" if own.loose else "ready.shared" if shared(scene) else "ready"
    # Facing players have no rail to coach their first game in.
    beginning = scene.first_game and scene.facing and takes and not (own.tricks or own.loose)
    status = h.small(data_said=spent)[texts("lightning.begin" if beginning else f"lightning.{stage}")]
    tally = h.p(".tally")[h.b[texts("score.tricks", count=len(own.tricks))], status]
    backs = [h.div(".card.back")] * min(len(own.tricks), 3)
    looks = {"typist": scene.tabletop.typist == seat, "computer": not person}
    return h.section(
        f"#tray-{seat}",
        class_=["tray", f"seat-{seat}", f"is-{stage}", looks],
        data_drop=MakeMove(seat, Move("")) if takes else None,
        aria_label=scene.names(seat),
    )[
        h.div[
            heading(texts, scene.players, seat, looks["typist"] if person and shared(scene) else None),
            h.div(".count")[
                h.div(".heap.loose" if backs else ".heap.empty")[backs],
                h.div[tally, timer(scene, seat, stage)],
            ],
            slots(scene, seat, texts(f"lightning.prompt.{prompt}") if takes else ""),
        ]
    ]


def shared(scene: Scene[RaceView]) -> bool:
    """Whether several people take from the same cards."""
    return len(scene.view.spreads) == 1 and sum(not player.computer for player in scene.players) > 1


def put_back_key(scene: Scene[RaceView], seat: int) -> str | None:
    """It must never reach another's card. With a deck each, both have keys."""
    if len(scene.view.spreads) > 1 and not any(player.computer for player in scene.players):
        return str(seat + 1)
    return "Backspace" if scene.tabletop.typist == seat else None


def timer(scene: Scene[RaceView], seat: int, stage: str) -> h.Node:
    whole = {"holding": HOLD.chosen(scene.settings), "waiting": WAIT_MS}.get(stage)
    if whole is None:
        return None
    seconds = scene.seconds_until(scene.view.trays[seat].until or 0)
    bar = h.span(style=f"--left:{seconds * 1000 / whole:.2f}")
    return h.p(f"#timer-{seat}-{stage}.timer", role="timer")[h.b[seconds], bar]


@remembered
def heading(texts: Texts, players: tuple[Player, ...], seat: int, typist: bool | None) -> h.Node:
    """`typist` is None where the keyboard cannot be passed to this seat."""
    keyboard = h.button(
        f"#keyboard-{seat}.keyboard",
        data_do=Typist(seat),
        data_key=str(seat + 1),
        aria_pressed=str(typist).lower(),
        aria_label=texts("lightning.keyboard", who=name(texts, players, seat)),
    )[h.kbd[seat + 1]]
    return h.h2[team(texts, players, [seat]), typist is not None and keyboard]


def slots(scene: Scene[RaceView], seat: int, prompt: str) -> h.Node:
    texts, own, person = scene.texts, scene.view.trays[seat], scene.is_person(seat)
    first: h.Node = h.div(".slot")[prompt]
    second: h.Node = h.div(".slot")
    if own.waiting:
        (held, taken), won_pile = own.tricks[-1], f"#tray-{seat} .count > *"
        # The first card keeps its element, and with it the focus.
        kept = h.button if person else h.div
        first = kept(f"#held-{seat}.held", aria_disabled=person and "true", data_to=won_pile)[
            card(texts, held)
        ]
        second = h.div(f"#taken-{seat}.taken", data_from=True, data_to=won_pile)[card(texts, taken)]
    elif own.loose and not person:
        first = h.div(f"#held-{seat}.held")[card(texts, own.loose)]
    elif own.loose:
        back = put_back(own.loose)
        first = h.button(
            f"#held-{seat}.held",
            data_do=MakeMove(seat, back),
            data_from=True,
            data_key=put_back_key(scene, seat),
            data_drag=f"{seat} {back}",
            data_drag_to=".places",
            title=texts("lightning.put-back"),
            aria_label=f"{texts('lightning.put-back')}: {spoken_card(texts, own.loose)}",
        )[card(texts, own.loose)]
        second = h.div(".slot")[prompt]
    return h.div(".slots", data_in_play=person)[
        first, h.span(".equals", aria_hidden="true")[scene.kind.between[0]], second
    ]
