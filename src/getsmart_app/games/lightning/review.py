"""L2: after the race, the players go through their tricks together, one trick each to a page."""

from collections.abc import Sequence

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.table import Finish, Mark
from getsmart_app.faces.cards import between, card, pile
from getsmart_app.table.felt import table
from getsmart_app.table.scene import Scene
from getsmart_app.teaching.comparing import show_steps, why
from getsmart_app.widgets.controls import speaker
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.people import team
from getsmart_core.games.lightning.rules import GAME, RaceView, points
from getsmart_core.play.comparing import Comparison
from getsmart_text.wording import score_words

Key = Sequence[Sequence[Comparison]]


class Trick(Mark):
    """The page of the review."""

    number: int


def review(scene: Scene[RaceView], key: Key) -> h.Element:
    """Page 0 shows no verdict and has no way out, since fingers are still flying when time is up."""
    page, seats = (scene.marked(Trick) or Trick(0)).number, range(len(key))
    sides = [seats[::2], seats[1::2]] if scene.facing else [seats]
    return table(
        scene,
        f"lightning-review of-{len(key)}",
        [
            h.div(class_=["bench", side == 1 and "turned"])[
                h.div(".checks")[[check(scene, seat, key[seat], page) for seat in seated]],
                pager(scene, key, page, side),
            ]
            for side, seated in enumerate(sides)
        ],
    )


def pager(scene: Scene[RaceView], key: Key, page: int, side: int) -> h.Element:
    texts, pages = scene.texts, max(map(len, key))

    def turn(name: str, symbol: str, action: Action | None, press: str | None, look: str = "") -> h.Element:
        aim = f"{name} {side}" if name in ("previous", "next") else None
        named: dict[str, h.Attribute] = {
            "data-do": action,
            "data-key": press,
            "data-aim": aim,
            "data-wary": action == Finish(),
        }
        return h.button(f"#{name}-{side}", named, class_=["button", look], disabled=not action)[
            icon(symbol), h.span[texts(f"lightning.review.{name}")]
        ]

    def to(number: int) -> Action | None:
        return Trick(number) if 0 < number <= pages else None

    if page == 0:
        over = (
            "time" if scene.time_up else "no-pairs" if all(s.spent for s in scene.view.spreads) else "stopped"
        )
        onward = turn("start", "key", to(1), "Enter", "primary")
        return h.div(".pager")[
            h.h1(data_said=True)[texts(f"lightning.over.{over}")],
            onward if pages else turn("result", "flag", Finish(), "Enter", "primary"),
        ]
    wrong = (number for tricks in key for number, trick in enumerate(tricks, 1) if not trick.equal)
    last = page == pages
    return h.div(".pager")[
        h.h1[texts("lightning.review.page", number=page, pages=pages)],
        speaker(texts, ".bench"),
        # Far from where the review was begun, which the other side may be about to tap.
        turn("result", "flag", Finish(), "Enter" if last else None, "primary" if last else ""),
        turn("next-wrong", "close", to(min((number for number in wrong if number > page), default=0)), None),
        turn("previous", "back", to(page - 1), "ArrowLeft"),
        turn("next", "forward", to(page + 1), "ArrowRight", "" if last else "primary"),
    ]


def check(scene: Scene[RaceView], seat: int, tricks: Sequence[Comparison], page: int) -> h.Element:
    """The score and the row of marks grow as the pages are turned."""
    texts, seen = scene.texts, tricks[:page]
    score = score_words(
        texts, GAME.counts_at_end(scene.settings, len(scene.players)), points(seen, scene.settings)
    )
    marks = [h.i(class_="right" if trick.equal else "wrong")[mark(trick)] for trick in seen]
    body: h.Node
    if page == 0:
        body = h.div(".unchecked")[pile(texts("lightning.review.taken"), len(tricks), tidy=False)]
    elif page > len(tricks):
        right = sum(trick.equal for trick in tricks)
        summary = texts("lightning.review.all", right=right, count=len(tricks))
        body = h.p(".unchecked")[summary if tricks else texts("lightning.review.none")]
    else:
        body = verdict(scene, f"#verdict-{seat}-{page}", tricks[page - 1])
    return h.section(f"#check-{seat}.check.seat-{seat}", aria_label=scene.names(seat), data_said=True)[
        h.h2[team(texts, scene.players, [seat]), page > 0 and h.b[score]],
        h.p(".marks", aria_hidden="true")[marks, [h.i] * (len(tricks) - len(seen))],
        body,
    ]


def mark(trick: Comparison) -> h.Node:
    return icon("tick" if trick.equal else "close")


def verdict(scene: Scene[RaceView], element: str, trick: Comparison) -> h.Element:
    texts = scene.texts
    first, second = (card(texts, shown) for shown in trick.cards)
    said = {1: "right", 0: "wrong", -1: "costly"}[points([trick], scene.settings)]
    return h.div(element, class_=["checked", "right" if trick.equal else "wrong"])[
        h.div(".two")[first, between(texts, scene.kind, equal=trick.equal), second],
        h.div(".said")[
            h.h3[mark(trick), texts(f"lightning.review.{said}")],
            why(texts, trick),
            show_steps(texts, trick.cards),
        ],
    ]
