"""The rail of a table: the clock, a line on the state of play, and the pause."""

from typing import Any

import htpy as h

from app.parts.controls import icon_button
from app.parts.icons import icon
from app.parts.scene import Scene
from getsmart_text.wording import clock_time


def clock(scene: Scene[Any]) -> h.Element:
    return h.span(class_={"clock": True, "up": scene.time_up}, role="timer")[
        icon("clock"), clock_time(scene.seconds)
    ]


def rail(scene: Scene[Any], progress: str, news: h.Node) -> h.Element:
    """Between facing players it reads both ways; otherwise it runs along the top."""
    texts = scene.texts
    pause = icon_button(texts("pause"), "cover pause", "pause", "pause", key="Escape")
    half = [clock(scene), h.span(".progress")[progress], h.span(".news")[news]]
    far = h.div(".half.far", aria_hidden="true")[half] if scene.facing else h.h1[texts(f"game.{scene.game}")]
    return h.header(".rail")[far, h.div(".half")[half], pause]
