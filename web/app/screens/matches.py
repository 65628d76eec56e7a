"""The matches on this device, since the next class may have started others in between."""

from collections.abc import Callable, Collection, Sequence

import htpy as h

from app.parts.controls import button, going
from app.parts.page import page
from app.parts.people import score_list
from app.saves import Saved
from getsmart_text import Texts


def draw(
    texts: Texts, matches: Sequence[Saved], dated: Callable[[int], str], unfolded: Collection[str]
) -> h.Node:
    rows = [
        h.li(f"#match-{index}.box")[
            h.div[h.h2[texts(f"game.{saved.record.game}")], h.p[dated(saved.date)]],
            score_list(
                texts, saved.record.game, saved.record.players, saved.standings, final=bool(saved.ending)
            ),
            h.div(".pair")[actions(texts, saved, asked_to_forget=saved.id in unfolded)],
        ]
        for index, saved in enumerate(matches)
    ]
    return page(texts, "matches", texts("matches.title"), h.ul[rows] if rows else h.p[texts("matches.none")])


def actions(texts: Texts, saved: Saved, *, asked_to_forget: bool) -> h.Node:
    if asked_to_forget:
        return [
            button(texts("matches.forget-for-good"), f"forget {saved.id}", "danger"),
            button(texts("matches.keep"), f"fold {saved.id}", "light"),
        ]
    label, look = (texts("to-result"), "light") if saved.ending else (texts("resume"), "primary")
    return [
        button(label, going("match", id=saved.id), look),
        button(texts("matches.forget"), f"fold {saved.id}", "light"),
    ]
