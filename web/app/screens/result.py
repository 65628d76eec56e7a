"""The end of any game: who won, and apart from that, how the maths went."""

import htpy as h

from app.pages import Shell
from app.parts.controls import button, fold, going, hand_in
from app.parts.icons import icon
from app.parts.people import score_list, team
from app.saves import Saved
from app.screens.tables import TABLES
from getsmart_core.match import accuracy
from getsmart_text import Texts
from getsmart_text.wording import clock_time, verdict


def draw(shell: Shell, saved: Saved) -> h.Element:
    texts, record, screens = shell.texts, saved.record, TABLES[saved.record.game]
    played = texts("played", time=clock_time(saved.clock // 1000))
    return h.main("#result.cover")[
        h.div(".dialog")[
            h.div(".medal")[icon("trophy")],
            h.h1[verdict(texts, record.players, saved.standings)],
            h.p[texts(f"ending.{saved.ending}")],
            score_list(texts, record.game, record.players, saved.standings, final=True),
            screens.history and screens.history(texts, saved, shell.saves.newest_first()),
            screens.review
            and bool(record.moves)
            and button(texts("result.review"), "review", "light", "eye"),
            maths(texts, saved, "accuracy" in shell.unfolded),
            hand_in(texts, saved.link, saved.id),
            h.div(".pair")[
                button(texts("to-menu"), going(), "light", "home"),
                button(texts("result.rematch"), "rematch", "primary", "again"),
            ],
            h.footer[
                h.p[f"{texts(f'game.{record.game}')} · {played}"],
                bool(record.moves) and button(texts("download"), "download", "plain", "download"),
            ],
        ]
    ]


def maths(texts: Texts, saved: Saved, unfolded: bool) -> h.Node:
    """A6: accuracy is kept apart from who won, and shown only when asked for."""
    players = saved.record.players
    counts = {seat: accuracy(saved.answers, seat) for seat in range(len(players))}
    rows = [
        h.li[team(texts, players, [seat]), h.b[texts("result.out-of", right=right, asked=asked)]]
        for seat, (right, asked) in counts.items()
        if asked and not players[seat].computer
    ]
    heading = fold(h.b[texts("result.first-try")], "accuracy", unfolded)
    return bool(rows) and h.section[heading, unfolded and h.ul(".scores")[rows]]
