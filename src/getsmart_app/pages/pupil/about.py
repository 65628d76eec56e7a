"""Whose games these are, what is stored, and the licences."""

import htpy as h

from getsmart_app.pages.page import Page
from getsmart_app.widgets.page import offline_mark, page
from getsmart_text import Texts


class About(Page):
    def draw(self) -> h.Node:
        return about(self.shell.texts)


def about(texts: Texts) -> h.Element:
    return page(
        texts,
        "about",
        texts("about.title"),
        h.section(".box")[
            [h.p[paragraph] for paragraph in texts("about.text").splitlines()],
            offline_mark(texts),
            h.a(".button.light", href="notices.html")[texts("about.notices")],
        ],
    )
