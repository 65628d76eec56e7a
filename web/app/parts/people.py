"""Players and teams, and their scores."""

from collections.abc import Sequence

import htpy as h

from app.parts.icons import icon
from getsmart_core.games.game import Standing
from getsmart_core.record import Player
from getsmart_text import Texts
from getsmart_text.wording import names, score_words


def avatar(players: Sequence[Player], seat: int) -> h.Element:
    initial = icon("robot") if players[seat].computer else players[seat].name[:1].upper() or str(seat + 1)
    return h.span(f".avatar.seat-{seat}", aria_hidden="true")[initial]


def team(texts: Texts, players: Sequence[Player], seats: Sequence[int]) -> h.Element:
    return h.span(".team")[
        h.span(".avatars")[[avatar(players, seat) for seat in seats]],
        h.span(".name")[names(texts, players, seats)],
    ]


def score_list(
    texts: Texts, game: str, players: Sequence[Player], standings: Sequence[Standing], *, final: bool = False
) -> h.Element:
    rows = sorted(standings, key=lambda standing: standing.place) if final else standings
    return h.ul(".scores")[
        [
            h.li(class_={"first": final and place == 1})[
                team(texts, players, seats),
                final and place == 1 and len(rows) > 1 and icon("trophy"),
                h.b[score_words(texts, game, len(players), score)],
            ]
            for seats, score, place in rows
        ]
    ]
