"""A game's rules on one page: with printed cards, and in the app."""

import htpy as h

from getsmart_app.games.registry import picture
from getsmart_app.games.rules import example, rule_lines
from getsmart_core.play.registry import AnyGame
from getsmart_text import Texts


def rule_sheet(texts: Texts, game: AnyGame) -> h.Element:
    players = texts("home.players", fewest=game.players[0], most=game.players[-1])
    return h.section(".paper.of-rules")[
        h.header[
            h.div[h.h2[texts(f"game.{game.id}")], h.p[texts(f"pitch.{game.id}")], h.b[players]],
            picture(texts, game.id),
        ],
        h.h3[texts("printing.with-cards")],
        h.p[texts(f"printing.needs.{game.id}")],
        h.div(".rules")[
            h.ol[[h.li[rule] for rule in texts(f"printing.rules.{game.id}").splitlines()]],
            example(texts, game.id, {}, players=2),
        ],
        h.h3[texts("printing.in-the-app")],
        h.ul[[h.li[rule] for rule in rule_lines(texts, game.id, {}, players=2)]],
        h.footer[texts("credit")],
    ]
