"""What an open match shows: its table, what covers it, or its result."""

from collections.abc import Iterator
from functools import lru_cache

import htpy as h
from markupsafe import Markup

from getsmart_app import shortcuts
from getsmart_app.faces.cards import card
from getsmart_app.games.registry import TABLES
from getsmart_app.pages import message
from getsmart_app.pages.page import Shell
from getsmart_app.pages.pupil.match import pause, result
from getsmart_app.pages.pupil.match.sitting import Sitting
from getsmart_app.table.lens import lens
from getsmart_app.table.news import Announcer
from getsmart_app.table.pad import scratch_pad


def draw(shell: Shell, sitting: Sitting) -> h.Node:
    return [_screen(shell, sitting), sitting.notice and message.notice(shell.texts, sitting.notice)]


def ahead(shell: Shell, sitting: Sitting) -> Iterator[object]:
    """Draws what the next taps may need into the parts' memory. None of it reaches the page."""
    scene = sitting.scene(shell.texts, facing=shell.facing)
    yield from TABLES[scene.game].ahead(scene)
    yield from (card(shell.texts, shown) for shown in sitting.match.table.cards)


def rehearse(shell: Shell, sitting: Sitting, action: str) -> None:
    """Likewise for the table that a finger is about to ask for."""
    scene = sitting.after(action).scene(shell.texts, facing=shell.facing)
    TABLES[scene.game].draw(scene)


def _screen(shell: Shell, sitting: Sitting) -> h.Node:
    if sitting.changed_elsewhere:
        return message.changed_elsewhere(shell.texts)
    if sitting.match.over and not sitting.lingering:
        return result.draw(shell, sitting.saved())
    scene = sitting.scene(shell.texts, facing=shell.facing)
    if sitting.sheet:
        to_beat = TABLES[scene.game].to_beat
        record = to_beat and to_beat(shell.texts, sitting.match.record, shell.matches.newest_first())
        return pause.draw(scene, sitting, record, shortcuts_on=shortcuts.are_on(shell.device))
    table = Markup(h.fragment[TABLES[scene.game].draw(scene)])
    pads = [
        scratch_pad(shell.texts, owners, pad, sitting.id) for owners, pad in sitting.handling.pads.items()
    ]
    news = _announcer(sitting).draw(scene, sitting.match)
    return [news, list(_lenses(shell, sitting, table)), table, scene.handing_over is None and pads]


@lru_cache(maxsize=1)
def _announcer(sitting: Sitting) -> Announcer:
    return Announcer(sitting.match)


def _lenses(shell: Shell, sitting: Sitting, table: str) -> Iterator[h.Node]:
    lenses, match = sitting.handling.lenses, sitting.match
    for far, (code, x, y) in list(lenses.items()):
        shown = next(iter(match.table.deck.coded([code])), None)
        if shown and f'data-card="{code}"' in table:
            may_ask = any(
                match.table.may_ask(seat) and any(match.moves(seat)) for seat in match.table.supported
            )
            yield lens(shell.texts, shown, x, y, far=far, may_ask=may_ask)
        else:
            # A card that has left the table must leave the lens too.
            del lenses[far]
