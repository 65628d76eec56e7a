"""The table of Memory: the grid, and a panel where the two turned cards are read and judged."""

from dataclasses import replace

import htpy as h

from getsmart_app.faces.cards import card
from getsmart_app.faces.samples import Sample
from getsmart_app.games.memory.grid import grid
from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.table.felt import rail, table, to_result
from getsmart_app.table.pad import SHARED
from getsmart_app.table.scene import GameScreens, Scene
from getsmart_app.teaching.comparing import show_steps, why
from getsmart_app.widgets.controls import button, focused_group
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.people import team, unfinished
from getsmart_core.games.memory.rules import (
    EQUAL,
    GAME,
    NEXT,
    NO_PAIR_LEFT,
    TURNS_FOR_A_PAIR_LEFT,
    UNEQUAL,
    Ruling,
    SpreadView,
)
from getsmart_text import Texts
from getsmart_text.wording import score_words

MemoryScene = Scene[SpreadView]


def draw(scene: MemoryScene) -> h.Element:
    # A8: a computer player is quick to go on from its miss, which people have yet to read.
    if (cleared := scene.view.cleared) and not scene.is_person(cleared.seat):
        scene = replace(scene, view=replace(scene.view, ruling=cleared))
    texts, view = scene.texts, scene.view
    last_turn = texts("memory.last-turn") if scene.time_up and not scene.over else ""
    top = rail(
        scene,
        texts("memory.pairs-left", count=view.pairs_left),
        last_turn,
        tip=f"memory.tip.{tip(view)}",
        pad=replace(SHARED, corner="top-left"),
    )
    asked = focused_group(question(scene)) if judging(scene) else {}
    seats = [seat_row(scene, seat) for seat in range(len(scene.players))]
    panel = h.section("#memory-panel")[
        two_cards(scene),
        h.div("#memory-talk")[
            h.div("#memory-status", data_said=True)[
                ruling(scene, view.ruling) if view.ruling else task(scene),
            ],
            h.div(".pair", asked)[choices(scene)],
        ],
        h.ul(class_={"seats": True, "crowded": len(seats) > 2})[seats],
    ]
    return table(scene, "memory face-up" if view.face_up else "memory face-down", top, grid(scene), panel)


def tip(view: SpreadView) -> str:
    if view.ruling:
        return "trick" if view.ruling.trick else "aim" if view.face_up else "remember"
    return "judge" if len(view.turned) == 2 else "aim"


def judging(scene: MemoryScene) -> bool:
    view = scene.view
    return len(view.turned) == 2 and scene.is_person(view.seat) and not view.ruling and not scene.over


def question(scene: MemoryScene) -> str:
    return scene.texts("memory.same")


def two_cards(scene: MemoryScene) -> h.Element:
    view = scene.view
    shown = view.ruling.cards if view.ruling else [(place, view.lying[place]) for place in view.turned]
    taker = f".seats .seat-{view.ruling.seat} > b" if view.ruling and view.ruling.trick else None
    classes = {"two-cards": True, "framed": True, "trick": taker}
    large = [
        h.div(f"#large-{place}.large", data_from=f"#place-{place}", data_to=taker)[
            not view.face_up and h.b(".tag")[place], card(scene.texts, face)
        ]
        for place, face in shown
    ]
    slots = [h.div(".slot", aria_hidden="true")[number] for number in range(len(shown) + 1, 3)]
    return h.div("#two-cards", class_=classes)[large, slots]


def task(scene: MemoryScene) -> h.Node:
    texts, view = scene.texts, scene.view
    who = scene.names(view.seat)
    if scene.over:
        return h.h2[texts(f"ending.{NO_PAIR_LEFT}" if not view.pairs_left else "result.over")]
    if len(view.turned) < 2:
        headline = texts("memory.turn-of", who=who)
        verb = "choose" if view.face_up else "turn"
        advice = texts(f"memory.{verb}.{'second' if view.turned else 'first'}")
    else:
        headline = question(scene)
        advice = texts("memory.compare", who=who)
    if not scene.is_person(view.seat):
        advice = texts("memory.thinks", who=who) if len(view.turned) == 2 else texts("memory.watch")
    return [h.h2[headline], h.p[advice]]


def ruling(scene: MemoryScene, ruled: Ruling) -> h.Node:
    texts, view = scene.texts, scene.view
    said = "claimed" if ruled.claimed else "declined"
    outcome = {True: "right", False: "miss", None: "untold"}[ruled.right]
    symbol = {"right": "tick", "miss": "close"}.get(outcome)
    who = scene.names(ruled.seat)
    return [
        h.div(f"#ruling-{ruled.seat}-{view.turns}.ruled.{outcome}")[
            h.h2[symbol and icon(symbol), texts(f"memory.{said}.{outcome}")],
            not scene.is_person(ruled.seat) and h.p[texts(f"memory.{said}.said", who=who)],
            ruled.why and why(texts, ruled.why, ruled.claimed),
        ],
        not scene.over and h.p(".onward")[what_follows(scene, ruled)],
    ]


def what_follows(scene: MemoryScene, ruled: Ruling) -> str | None:
    texts, view = scene.texts, scene.view
    if ruled.miss and not view.cleared:
        return texts("memory.costs-a-turn") if ruled.seat in view.barred else None
    if len(scene.players) == 1:
        return texts("memory.choose.first" if view.face_up else "memory.turn.first")
    return texts(
        "memory.turn-again" if view.seat == ruled.seat else "memory.turn-of", who=scene.names(view.seat)
    )


def choices(scene: MemoryScene) -> h.Node:
    texts, view = scene.texts, scene.view
    ruled = view.ruling
    steps = ruled and ruled.miss and ruled.why and show_steps(texts, ruled.why.cards)
    if scene.over:
        return [steps, to_result(texts)]
    if ruled:
        onward = ruled.miss and scene.action(view.seat, NEXT)
        return [steps, onward and button(texts("memory.next"), onward, "primary", "next", key="Enter")]
    return judging(scene) and [
        button(texts(f"memory.say.{move.argument}"), scene.action(view.seat, move), "light verdict")
        for move in (EQUAL, UNEQUAL)
    ]


def seat_row(scene: MemoryScene, seat: int) -> h.Node:
    texts, view, players = scene.texts, scene.view, scene.players
    score = scene.standings[seat].score if len(players) > 1 else view.turns
    in_turn, barred = seat == view.seat and not scene.over, seat in view.barred
    note = texts("memory.barred") if barred else in_turn and len(players) > 1 and texts("memory.in-turn")
    return h.li(f".seat-{seat}", aria_current=in_turn and "true")[
        team(texts, players, [seat]),
        note and h.small[note],
        h.b(f"#score-{seat}-{score}")[score_words(texts, GAME.counts(len(players)), score)],
    ]


def history(texts: Texts, saved: SavedMatch, _: SavedMatches) -> h.Node:
    cut_short = len(saved.record.players) == 1 and saved.ending != NO_PAIR_LEFT
    return cut_short and unfinished(texts("memory.unfinished", turns=TURNS_FOR_A_PAIR_LEFT))


def picture(texts: Texts, sample: Sample) -> h.Node:
    turned = sample.card(texts, "2", "diamonds", 1, 0), sample.card(texts, "7", "clubs", 1, 1)
    return [[h.div(".card.back")] * 6, turned]


SCREENS = GameScreens(draw, picture, review="memory.review", history=history)
