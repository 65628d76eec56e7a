"""The felt that every game is played on, with its rail, its clocks and its way to the result."""

from typing import Any

import htpy as h

from getsmart_app.actions.table import Cover, Finish, Sheet
from getsmart_app.table.pad import SHARED, Pad, pencil
from getsmart_app.table.scene import Scene
from getsmart_app.widgets.controls import button, icon_button, speaker
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.remembering import remembered
from getsmart_text import Texts
from getsmart_text.wording import clock_time


def heading(title: str) -> h.Node:
    """For a screen reader, since the rail has no room for its title on every table."""
    return h.h1(".unseen", tabindex=-1)[title]


def table(scene: Scene[Any], look: str, *content: h.Node) -> h.Element:
    classes = ["table", look, "facing" if scene.facing else "beside", scene.kind.back]
    classes += [] if scene.kind.dice else ["no-dice"]
    classes += ["worded"] if scene.worded else []
    title = heading(scene.texts(f"game.{scene.game}"))
    return h.main("#table", class_=[*classes, scene.tabletop.keyed and "keyed"], data_deck=scene.built_in)[
        title, content
    ]


def hourglass(scene: Scene[Any], deadline: int, whole: int) -> h.Element:
    """One that runs out at the playing time `deadline`, and holds `whole` milliseconds."""
    seconds = scene.seconds_until(deadline)
    return h.div(class_={"hourglass": True, "low": seconds <= 10}, role="timer")[
        h.span(".glass", style=f"--left:{seconds * 1000 / whole:.3f}"), h.b[clock_time(seconds)]
    ]


def clock(seconds: int, time_up: bool) -> h.Element:
    return h.span(class_={"clock": True, "up": time_up}, role="timer")[icon("clock"), clock_time(seconds)]


def rail(
    scene: Scene[Any], progress: str, news: h.Node = "", *, tip: str, pad: Pad | None = SHARED
) -> h.Node:
    """Between facing players it reads both ways; otherwise it runs along the top.

    `tip` is the key of the line that a first game shows now, and `pad` is what the pencil opens.
    With no pad, each side draws its own pencil and `speaker`.
    """
    texts, coached = scene.texts, scene.first_game and not (scene.time_up or scene.over)

    def half(*, near: bool) -> h.Element:
        return h.div(class_={"half": True, "far": not near}, aria_hidden=not near and "true")[
            clock(scene.seconds, scene.time_up),
            h.span(".progress")[progress],
            h.span(".news")[news],
            coached and h.p(".tip", data_said=near)[icon("bulb"), h.span[texts(tip)]],
        ]

    return h.header(class_={"rail": True, "coached": coached})[
        half(near=False) if scene.facing else h.h1(aria_hidden="true")[texts(f"game.{scene.game}")],
        half(near=True),
        _tools(texts, pad, scene.facing),
    ]


@remembered
def _tools(texts: Texts, sheet: Pad | None, facing: bool) -> h.Node:
    """Facing players have one button between them, and find the rules in the pause."""
    return h.div(".tools")[
        sheet and speaker(texts),
        not facing and button(texts("rules"), Cover(Sheet.RULES_FROM_TABLE), "to-rules", "book"),
        sheet and pencil(texts, sheet),
        icon_button(texts("pause"), Cover(Sheet.PAUSE), "pause", "pause", key="Escape"),
    ]


def to_result(texts: Texts) -> h.Node:
    return button(texts("to-result"), Finish(), "primary", "flag", key="Enter")
