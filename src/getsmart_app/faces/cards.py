"""Cards, piles and dice. Each takes its size from the `--card` or `--die` around it."""

from collections.abc import Mapping

import htpy as h
from markupsafe import Markup

from getsmart_app.faces.faces import face
from getsmart_app.widgets.icons import suit_icon
from getsmart_app.widgets.remembering import remembered
from getsmart_core.cards.card import Card, Joker, Rank, Show, Suit
from getsmart_core.play.table import Back
from getsmart_text import Texts
from getsmart_text.speech import spoken_card, spoken_sign
from getsmart_text.wording import signed


@remembered
def card(texts: Texts, shown: Card | Joker | Back) -> h.Node:
    if isinstance(shown, Back):
        return h.div(".card.back", data_back=shown.id)
    if isinstance(shown, Joker):
        corners = [h.span(f".corner.{end}", aria_hidden="true")[texts("joker")] for end in ("top", "bottom")]
        return Markup(
            h.div(".card.joker", data_card=shown.code, role="img", aria_label=texts("joker"))[corners]
        )
    return _face(texts, shown, shown.code)


@remembered
def pictured(
    texts: Texts, kind: type[Card], rank: str, suit: str, text: str, show: Show = Show.FORMULA
) -> h.Node:
    """A card in a picture, which is no card in play."""
    return _face(texts, kind(Suit(suit), Rank(rank), text, show), None)


def between(texts: Texts, kind: type[Card], *, equal: bool) -> h.Element:
    sign = kind.between[not equal]
    return h.math(aria_label=spoken_sign(texts, sign))[h.mo[sign]]


def _face(texts: Texts, shown: Card, code: str | None) -> h.Node:
    index = [str(shown.rank), suit_icon(shown.suit)]
    return h.div(
        class_={"card": True, "face": True, "red": shown.suit.red, "shows-text": shown.worded},
        data_card=code,
        role="img",
        aria_label=spoken_card(texts, shown),
    )[
        h.span(".corner.top", aria_hidden="true")[index],
        face(texts, shown),
        h.span(".corner.bottom", aria_hidden="true")[index],
    ]


@remembered
def pile(label: str, count: int, *, tidy: bool) -> h.Node:
    """A draw pile is squared up; a won pile lies as it was swept in."""
    backs = [h.div(".card.back")] * min(count, 1 if tidy else 3)
    classes = {"heap": True, "thick": tidy and count > 2, "loose": not tidy, "empty": not count}
    return h.div(".pile")[h.div(class_=classes)[backs], h.p[h.span[label], " ", h.b[count]]]


def dice_beside(shown: Card, dice: Mapping[str, int], occasion: int) -> h.Node:
    """For a card that is asked by itself: each die that it needs, with the letter that it gives."""
    if not dice:
        return None
    letters = {colour: letter for letter, colour in shown.expression.letters.items()}
    thrown = [die(letters[colour], colour, shows) for colour, shows in dice.items()]
    return h.div(f"#dice-{occasion}.dice")[thrown]


@remembered
def die(letters: str, colour: str, shows: int) -> h.Node:
    """`colour` is the die's own letter: x for the red die and y for the white."""
    return h.div(".throw", data_read=True)[
        # In a line of its own, or the tail of a y would lift it above the x.
        h.span(".letters")[h.math[[[h.mi[letter], h.mo["="]] for letter in letters]]],
        h.span(f".die.{colour}", data_die=colour)[signed(shows)],
    ]
