"""Each game's computer player, by the game's id."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from getsmart_core.bots.outlook import Outlook, Plan
from getsmart_core.games.registry import GAMES

Bot = Callable[[Outlook[Any]], Plan | None]

BOTS: dict[str, Bot] = {
    game.id: import_module(f"{__package__}.{game.id.replace('-', '_')}").plan
    for game in GAMES.values()
    if game.computers
}
