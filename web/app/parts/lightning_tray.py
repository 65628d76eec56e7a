"""A player's tray in Lightning: the loose card or the latest trick, and the seconds that they have left."""

import htpy as h

from app.parts.cards import card
from app.parts.controls import playing
from app.parts.people import team
from app.parts.remembering import remembered
from app.parts.scene import Scene
from getsmart_core.games.lightning import LOOSE_MS, WAIT_MS, RaceView, Tray, put_back
from getsmart_core.record import Player
from getsmart_text import Texts
from getsmart_text.wording import name


def tray(scene: Scene[RaceView], seat: int) -> h.Node:
    view = scene.view
    own, spent = view.trays[seat], view.spreads[seat % len(view.spreads)].spent
    seconds = 0 if own.until is None else scene.seconds_until(own.until)
    shares = len(view.spreads) == 1 and sum(not player.computer for player in scene.players) > 1
    return _tray(scene.texts, scene.players, seat, own, seconds, spent, shares, scene.typist == seat)


@remembered
def _tray(
    texts: Texts,
    players: tuple[Player, ...],
    seat: int,
    own: Tray,
    seconds: int,
    spent: bool,
    shares: bool,
    typist: bool,
) -> h.Node:
    person, who = not players[seat].computer, name(texts, players, seat)
    stage = "spent" if spent else "waiting" if own.waiting else "holding" if own.loose else "ready"
    keyboard = (
        shares
        and person
        and h.button(
            f"#keyboard-{seat}.keyboard",
            data_do=f"draft {seat}",
            data_key=str(seat + 1),
            aria_pressed=str(typist).lower(),
            aria_label=texts("lightning.keyboard", who=who),
        )[h.kbd[seat + 1]]
    )
    left = seconds * 1000 / (LOOSE_MS if own.loose else WAIT_MS)
    timer = (
        stage in ("waiting", "holding")
        and h.p(f"#timer-{seat}-{stage}.timer", role="timer")[
            h.b[seconds], h.span(style=f"--left:{left:.2f}")
        ]
    )
    takes = person and stage in ("ready", "holding")
    prompt = "holding" if own.loose else "ready.shared" if shares else "ready"
    score = h.b[texts("score.tricks", count=len(own.tricks))]
    return h.section(
        f"#tray-{seat}",
        class_=["tray", f"seat-{seat}", f"is-{stage}", typist and "typist", not person and "computer"],
        data_drop=f"move {seat}" if takes else None,
        aria_label=who,
    )[
        h.div[
            h.h2[team(texts, players, [seat]), keyboard],
            h.div(".count")[
                won(len(own.tricks)),
                h.div[h.p(role="status")[score, h.small[texts(f"lightning.{stage}")]], timer],
            ],
            slots(texts, seat, own, texts(f"lightning.prompt.{prompt}") if takes else "", person),
        ]
    ]


def won(tricks: int) -> h.Element:
    return h.div(class_=["heap", "loose" if tricks else "empty"])[[h.div(".card.back")] * min(tricks, 3)]


@remembered
def slots(texts: Texts, seat: int, own: Tray, prompt: str, person: bool) -> h.Node:
    first: h.Node = h.div(".slot")[prompt]
    second: h.Node = h.div(".slot")
    if own.waiting:
        first, second = (h.div(".taken")[card(texts, shown)] for shown in own.tricks[-1])
    elif own.loose and not person:
        first = h.div(".held")[card(texts, own.loose)]
    elif own.loose:
        back = put_back(own.loose)
        first = h.button(
            f"#held-{seat}.held",
            data_do=playing(seat, back),
            data_key="Backspace",
            data_drag=f"{seat} {back}",
            data_drag_to=".places",
            title=texts("lightning.put-back"),
        )[card(texts, own.loose)]
        second = h.div(".slot")[prompt]
    return h.div(".slots")[first, h.span(".equals", aria_hidden="true")["="], second]
