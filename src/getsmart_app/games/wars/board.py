"""What lies before a side in the wars: its piles, its dice, and the cards that it has laid."""

from itertools import dropwhile

import htpy as h

from getsmart_app.actions.table import Half
from getsmart_app.faces.cards import card, die, pile
from getsmart_app.table.pad import Pad, pencil
from getsmart_app.table.scene import Scene
from getsmart_app.widgets.controls import speaker
from getsmart_app.widgets.people import team
from getsmart_core.cards.card import Card
from getsmart_core.cards.question import Throw
from getsmart_core.games.wars.sides import AnyCard, SideView
from getsmart_core.games.wars.trick import BattleView
from getsmart_core.play.table import Back
from getsmart_text import Texts


def board(scene: Scene[BattleView], own: SideView, numbers: h.Node, ribbon: h.Node = None) -> h.Element:
    """`numbers` are what goes into the card, such as the dice. A `ribbon` lies on the card's edge."""
    ruling = scene.view.ruling
    taker = won_pile(ruling.winner) if ruling and ruling.winner is not None else None
    texts, name = scene.texts, occasion(scene, own)
    deciding = card(texts, own.card) if own.card else h.div(".slot")[texts("war.no-cards")]
    # In a war the style sheet lays the cards, one after another.
    source = not own.stake and f"#side-{own.index} .piles .heap"
    dealt = h.div(f"#deciding-{name}.deciding.framed", data_from=source)[deciding, ribbon]
    return h.div(".board")[
        belongings(scene, own),
        numbers,
        h.div(f"#spread-{name}.spread", data_to=taker)[bool(own.stake) and stake(texts, own.stake), dealt],
    ]


def won_pile(index: int) -> str:
    return f"#side-{index} .pile + .pile .heap"


def occasion(scene: Scene[BattleView], own: SideView) -> str:
    """For ids. A new id makes a new element, which is what turns a card and rolls the dice."""
    return f"{own.index}-{scene.view.trick}-{scene.view.wars}"


def belongings(scene: Scene[BattleView], own: SideView) -> h.Node:
    texts, half = scene.texts, scene.half(own.seat)
    # The pad opens over the side's own keypad, so that the card and the dice stay in view.
    near_corner = "bottom-right" if scene.facing or own.index == 1 else "bottom-left"
    corner = "top-left" if half is Half.FAR else near_corner
    pad = Pad("".join(map(str, own.seats)), occasion(scene, own), corner, half)
    writing = any(map(scene.is_person, own.seats)) and [pencil(texts, pad), speaker(texts, ".side")]
    who = h.h2(class_={"shared": len(own.seats) > 1})[team(texts, scene.players, own.seats)]
    score = h.span(".score")[texts("score.cards", count=scene.standings[own.index].score)]
    piles = pile(texts("pile.draw"), own.draw, tidy=True), pile(texts("pile.won"), own.won, tidy=False)
    return [h.div(".who")[who, score, writing], h.div(".piles")[piles]]


def thrown(scene: Scene[BattleView], own: SideView) -> h.Node:
    return dice(f"{occasion(scene, own)}-{own.throws}", own.row or (own.card,), own.throw)


def dice(name: str, cards: tuple[AnyCard | None, ...], throw: Throw | None) -> h.Node:
    """Each die stands beside the letters that it gives on these cards."""
    faces = [shown for shown in cards if isinstance(shown, Card)]
    if not all(shown.dice for shown in faces):
        return None
    letters = {pair for shown in faces for pair in shown.expression.letters.items()}
    return h.div(f"#dice-{name}.dice")[
        [
            die("".join(sorted(letter for letter, own in letters if own == colour)) or colour, colour, shows)
            for colour, shows in (throw._asdict() if throw else {}).items()
            if all(colour in shown.dice for shown in faces)
        ]
    ]


def stake(texts: Texts, under: tuple[AnyCard | Back, ...]) -> h.Element:
    """The card that tied last, and the face-down cards partly over it. Earlier wars lie in a heap below."""
    latest = len(list(dropwhile(lambda laid: isinstance(laid, Back), reversed(under)))) - 1
    tied, *down = under[latest:]
    return h.div(".stake")[
        h.div(".tied")[[h.div(".card.back")] * min(latest, 2), card(texts, tied)],
        h.div(".down")[[card(texts, back) for back in down]],
    ]
