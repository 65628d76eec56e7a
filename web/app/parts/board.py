"""What lies before a side in the wars: its piles, its dice, and the cards that it has laid."""

from itertools import dropwhile

import htpy as h

from app.parts.cards import card, die, pile
from app.parts.people import team
from app.parts.remembering import remembered
from app.parts.scene import Scene
from getsmart_core.decks.cards import Card
from getsmart_core.games.sides import AnyCard, Throw
from getsmart_core.games.table import Back
from getsmart_core.games.trick import BattleView
from getsmart_core.record import Player
from getsmart_text import Texts


def board(scene: Scene[BattleView], index: int) -> h.Element:
    texts, view = scene.texts, scene.view
    own = view.sides[index]
    # New ids make new elements, which is what turns the card and rolls the dice.
    laid = f"{index}-{view.trick}-{view.wars}"
    return h.div(".board")[
        who(texts, scene.players, own.seats, scene.standings[index].score),
        piles(texts, own.draw, own.won),
        dice(f"{laid}-{own.throws}", own.card, own.throw),
        spread(texts, laid, own.stake, own.card),
    ]


@remembered
def who(texts: Texts, players: tuple[Player, ...], seats: tuple[int, ...], cards: int) -> h.Node:
    return h.h2(".who")[team(texts, players, seats), h.span(".score")[texts("score.cards", count=cards)]]


@remembered
def piles(texts: Texts, draw: int, won: int) -> h.Node:
    return h.div(".piles")[
        pile(texts("pile.draw"), draw, tidy=True), pile(texts("pile.won"), won, tidy=False)
    ]


@remembered
def dice(name: str, turned: AnyCard | None, throw: Throw | None) -> h.Node:
    thrown = throw._asdict() if throw else {}
    letters = turned.expression.letters if isinstance(turned, Card) else {}
    letter_of = {colour: letter for letter, colour in letters.items()}
    return h.div(f"#dice-{name}.dice")[
        [die(letter_of.get(colour, colour), colour, thrown[colour]) for colour in thrown]
    ]


@remembered
def spread(texts: Texts, name: str, under: tuple[AnyCard | Back, ...], turned: AnyCard | None) -> h.Node:
    deciding = card(texts, turned) if turned else h.div(".slot")[texts("war.no-cards")]
    return h.div(f"#spread-{name}.spread")[
        bool(under) and stake(texts, under), h.div(".deciding.framed")[deciding]
    ]


def stake(texts: Texts, under: tuple[AnyCard | Back, ...]) -> h.Element:
    """The card that tied last, and the face-down cards partly over it. Earlier wars lie in a heap below."""
    latest = len(list(dropwhile(lambda laid: isinstance(laid, Back), reversed(under)))) - 1
    tied, *down = under[latest:]
    return h.div(".stake")[
        h.div(".tied")[[h.div(".card.back")] * min(latest, 2), card(texts, tied)],
        h.div(".down")[[card(texts, back) for back in down]],
    ]
