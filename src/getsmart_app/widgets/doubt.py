"""The question before something that cannot be undone."""

from collections.abc import Callable
from typing import NamedTuple

import htpy as h

from getsmart_app.actions.anywhere import Agree, Decline
from getsmart_app.widgets.controls import button
from getsmart_text import Texts


class Doubt(NamedTuple):
    question: str
    loss: str
    """What will go."""
    deed: Callable[[], None]
    yes: str = ""
    """The red button's words, where it does something else than delete."""


def over_the_page(texts: Texts, doubt: Doubt) -> h.Element:
    """The focus goes to the question and not to a button, so that an Enter too many answers nothing."""
    named = {"aria-modal": "true", "aria-labelledby": "doubt-question", "aria-describedby": "doubt-loss"}
    return h.aside("#doubt.cover")[
        h.div(".dialog", named, role="alertdialog")[
            h.h1("#doubt-question", tabindex=-1, data_focus=True)[doubt.question],
            h.p("#doubt-loss")[doubt.loss],
            h.div(".pair")[
                button(texts("cancel"), Decline(), "light", key="Escape"),
                button(doubt.yes or texts("matches.forget-for-good"), Agree(), "danger"),
            ],
        ]
    ]
