"""The end of any game: who won, and the way to each player's own summary."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Download
from getsmart_app.games.registry import GAME_SCREENS
from getsmart_app.links import is_lesson
from getsmart_app.pages.page import Shell
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button, going, hand_in
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.page import dialog, heading, update_offer
from getsmart_app.widgets.people import score_list
from getsmart_core.later import later
from getsmart_core.play.game import winners
from getsmart_core.play.settings import LEVEL
from getsmart_text import Texts
from getsmart_text.wording import clock_time, name, verdict

with later():
    from getsmart_app.pages.starting import step_up


class Rematch(Action):
    pass


class StepUp(Action):
    """A rematch at the next level."""


class Review(Action):
    """Back to the table as it was at the end."""


def draw(shell: Shell, saved: SavedMatch) -> h.Element:
    texts, record, screens = shell.texts, saved.record, GAME_SCREENS[saved.record.game]
    played = texts("played", time=clock_time(saved.clock // 1000))
    alone = len(saved.standings) == 1
    cut_short = saved.ending in ("stopped", "time") if alone else not winners(saved.standings)
    again, in_lesson = texts("result.again" if alone else "result.rematch"), is_lesson(saved.link)
    harder = step_up(shell, saved).get(LEVEL.key)
    return dialog(
        "result",
        h.div(".medal")[icon("flag" if cut_short else "trophy")],
        heading(texts("result.over") if cut_short else verdict(texts, record.players, saved.standings)),
        h.p[texts(f"ending.{saved.ending}")],
        score_list(texts, record, saved.standings, final=True),
        screens.history and screens.history(texts, saved, shell.matches),
        bool(screens.review and record.moves) and button(texts(screens.review), Review(), "light", "eye"),
        summaries(texts, saved),
        h.div(".pair")[
            hand_in(texts, saved.link, saved.id) or button(texts("to-menu"), going(), "light", "home"),
            button(again, Rematch(), "light" if in_lesson or harder else "primary", "again"),
        ],
        harder and button(texts("result.step-up", level=harder), StepUp(), "primary", "sparkle"),
        in_lesson
        and button(
            texts("result.on-in-lesson"), going("lesson", match=saved.id, same="yes"), "primary", "next"
        ),
        update_offer(texts),
        h.footer[
            h.p[f"{texts(f'game.{record.game}')} · {played}"],
            bool(record.moves) and button(texts("download"), Download(), "plain", "download"),
        ],
    )


def summaries(texts: Texts, saved: SavedMatch) -> h.Node:
    """A6: accuracy is kept apart from who won, and shown only at the player's own tap."""
    players = saved.record.players
    tried = saved.answers + saved.unfinished
    seats = sorted({answer.seat for answer in tried if not players[answer.seat].computer})
    if seats and sum(not player.computer for player in players) == 1:
        own = going("summary", id=saved.id, seat=str(seats[0]))
        return h.section(".summaries")[button(texts("summary.own"), own, "light", "bulb")]
    buttons = [
        button(name(texts, players, seat), going("summary", id=saved.id, seat=str(seat)), "light", "bulb")
        for seat in seats
    ]
    return bool(seats) and h.section(".summaries")[h.h2[texts("summary.invitation")], h.div(".pair")[buttons]]
