"""The felt that every game is played on, and the hourglass."""

from typing import Any

import htpy as h

from getsmart_app.table.scene import Scene
from getsmart_app.widgets.remembering import remembered
from getsmart_text.wording import clock_time


@remembered
def heading(title: str) -> h.Node:
    """For a screen reader, since the rail has no room for its title on every table."""
    return h.h1(".unseen", tabindex=-1)[title]


def table(scene: Scene[Any], look: str, *content: h.Node) -> h.Element:
    classes = ["table", look, "facing" if scene.facing else "beside", scene.kind.back]
    title = heading(scene.texts(f"game.{scene.game}"))
    return h.main("#table", class_=[*classes, scene.keyed and "keyed"])[title, content]


def hourglass(scene: Scene[Any], deadline: int, whole: int) -> h.Element:
    """One that runs out at the playing time `deadline`, and holds `whole` milliseconds."""
    seconds = scene.seconds_until(deadline)
    return h.div(class_={"hourglass": True, "low": seconds <= 10}, role="timer")[
        h.span(".glass", style=f"--left:{seconds * 1000 / whole:.3f}"), h.b[clock_time(seconds)]
    ]
