"""What an open match shows: its table, what covers it, or its result."""

from collections.abc import Iterator

import htpy as h
from markupsafe import Markup

from app.pages import Shell
from app.parts.lens import lens
from app.screens import message, pause, result
from app.screens.tables import TABLES
from app.sitting import Sitting


def draw(shell: Shell, sitting: Sitting) -> h.Node:
    return [_screen(shell, sitting), sitting.notice and message.notice(shell.texts, sitting.notice)]


def _screen(shell: Shell, sitting: Sitting) -> h.Node:
    if sitting.changed_elsewhere:
        return message.changed_elsewhere(shell.texts)
    if sitting.match.over and not sitting.lingering:
        return result.draw(shell, sitting.saved())
    scene = sitting.scene(shell.texts, facing=shell.facing)
    if sitting.sheet:
        return pause.draw(scene, sitting)
    table = Markup(h.fragment[TABLES[scene.game].draw(scene)])
    return [table, list(_lenses(shell, sitting, table))]


def _lenses(shell: Shell, sitting: Sitting, table: str) -> Iterator[h.Node]:
    lenses = sitting.handling.lenses
    for far, (code, x, y) in list(lenses.items()):
        shown = next((card for card in sitting.match.table.deck.cards if card.code == code), None)
        if shown and f'data-card="{code}"' in table:
            yield lens(shell.texts, shown, x, y, far=far)
        else:
            # A card that has left the table must leave the lens too.
            del lenses[far]
