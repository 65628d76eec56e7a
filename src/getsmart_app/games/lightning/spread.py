"""The cards that lie out in Lightning.

Anyone can drag a card to their tray. A tap must say whose it is even while others tap, so each person has a
grip of their own on every card: all of it, the half on their side, or a tab in their colour.
"""

from collections.abc import Sequence
from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

import htpy as h

from getsmart_app.actions.table import MakeMove
from getsmart_app.faces.faces import face
from getsmart_app.table.scene import Scene
from getsmart_app.widgets.icons import suit_icon
from getsmart_app.widgets.people import avatar
from getsmart_app.widgets.remembering import remembered
from getsmart_core.cards.card import Card
from getsmart_core.games.lightning.rules import RaceView, take
from getsmart_core.play.record import Player
from getsmart_text import Texts
from getsmart_text.speech import spoken_card
from getsmart_text.wording import name


class Reach(NamedTuple):
    """The people who can take from a spread, by the edge of a card that their grip is on."""

    players: tuple[Player, ...]
    near: tuple[int, ...]
    far: tuple[int, ...]
    both_ways: bool
    typist: int | None

    @property
    def seats(self) -> tuple[int, ...]:
        return self.near + self.far


def spread(scene: Scene[RaceView], index: int, seats: Sequence[int]) -> h.Node:
    people = tuple(filter(scene.is_person, seats))
    both_ways = scene.facing and len(people) > 1
    near = tuple(seat for seat in people if seat % 2 == 0) if both_ways else people[:2]
    far = tuple(seat for seat in people if seat not in near)
    typist = scene.tabletop.typist if scene.tabletop.typist in people else next(iter(people), None)
    reach = Reach(scene.players, near, far, both_ways, typist)
    resting = bool(people) and all(scene.view.trays[seat].waiting for seat in people)
    texts, places = scene.texts, scene.view.spreads[index].places
    tabs = len(people) > 1 and not both_ways
    looks = {"both-ways": both_ways, "tabs": tabs, "tabs-above": tabs and bool(far), "resting": resting}
    return h.div(f"#spread-{index}", class_=["places", f"of-{len(places)}", looks], data_drop=MakeMove.verb)[
        [place(texts, number, shown, reach) for number, shown in enumerate(places, index * len(places))]
    ]


# A table has at most 24, and a card that has gone seldom comes back to the same one.
@partial(remembered, most=32)
def place(texts: Texts, number: int, shown: Card | None, reach: Reach) -> h.Node:
    """Its grips outlast its cards, so that the keyboard's focus stays where it was."""
    code, key = shown.code if shown else None, ascii_lowercase[number]
    grips = [
        # The far half names the card again, so that a long press there enlarges it toward that side.
        h.div(class_=["grips", edge, turned and "turned"], data_card=code if turned else None)[
            [grip(texts, number, shown, reach, seat) for seat in seats]
        ]
        for edge, seats, turned in (("near", reach.near, False), ("far", reach.far, reach.both_ways))
        if seats
    ]
    trays = ",".join(f"#tray-{seat}" for seat in reach.seats)
    return h.div(
        f"#place-{number}",
        class_=["place", not shown and "vacant"],
        data_card=code,
        data_drag=str(take(shown)) if shown and trays else None,
        data_drag_to=trays,
    )[
        lying(texts, number, shown, reach.both_ways) if shown else h.div(".slot"),
        grips,
        bool(shown and trays) and h.kbd(aria_hidden="true")[key],
    ]


def lying(texts: Texts, number: int, shown: Card, both_ways: bool) -> h.Element:
    corner = h.span(".corner.top", aria_hidden="true")[str(shown.rank), suit_icon(shown.suit)]
    printed, words = (corner, face(texts, shown)), spoken_card(texts, shown)
    return h.div(
        f"#lying-{number}-{shown.code}",
        class_=["card", f"shows-{shown.show}", shown.suit.red and "red"],
        role="img",
        aria_label=words,
        data_from=True,
        data_said=f"{ascii_lowercase[number].upper()}: {words}",
    )[
        both_ways and h.div(".print.turned", aria_hidden="true")[printed],
        h.div(".print")[printed],
    ]


def grip(texts: Texts, number: int, shown: Card | None, reach: Reach, seat: int) -> h.Element:
    button = f"#grip-{number}-{seat}.grip.seat-{seat}"
    if not shown:
        return h.button(button, aria_disabled="true", aria_label=texts("lightning.vacant"))
    who, called = name(texts, reach.players, seat), spoken_card(texts, shown)
    key = ascii_lowercase[number] if seat == reach.typist else None
    return h.button(
        button,
        data_do=MakeMove(seat, take(shown)),
        data_key=key,
        aria_keyshortcuts=key,
        aria_label=texts("lightning.take", who=who, card=called),
    )[len(reach.seats) > 1 and avatar(reach.players, seat)]
