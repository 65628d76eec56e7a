"""The rail of a table: the clock, a line on the state of play, and the pause."""

from typing import Any

import htpy as h

from app.parts.controls import icon_button
from app.parts.icons import icon
from app.parts.pad import Pad, pencil
from app.parts.remembering import remembered
from app.parts.scene import Scene
from getsmart_text import Texts
from getsmart_text.wording import clock_time


def clock(seconds: int, time_up: bool) -> h.Element:
    return h.span(class_={"clock": True, "up": time_up}, role="timer")[icon("clock"), clock_time(seconds)]


def rail(scene: Scene[Any], progress: str, news: str = "", pad: bool = True) -> h.Node:
    """Between facing players it reads both ways; otherwise it runs along the top.

    Each holder of the tablet has a sheet of their own on the `pad`, since a hand is a secret.
    """
    sheet = f"seat-{scene.viewer}" if pad else None
    return _rail(
        scene.texts, None if scene.facing else scene.game, scene.seconds, scene.time_up, progress, news, sheet
    )


@remembered
def _rail(
    texts: Texts, game: str | None, seconds: int, time_up: bool, progress: str, news: str, sheet: str | None
) -> h.Node:
    pause = icon_button(texts("pause"), "cover pause", "pause", "pause", key="Escape")
    half = [clock(seconds, time_up), h.span(".progress")[progress], h.span(".news")[news]]
    far = h.h1[texts(f"game.{game}")] if game else h.div(".half.far", aria_hidden="true")[half]
    return h.header(".rail")[
        far, h.div(".half")[half], h.div(".tools")[sheet and pencil(texts, (), Pad(sheet)), pause]
    ]
