"""Each game's computer player, by the game's id."""

from collections.abc import Callable
from typing import Any

from getsmart_core.bots import crazy_eights, five_card_war, function_war, lightning, memory, war
from getsmart_core.bots.outlook import Outlook, Plan

BOTS: dict[str, Callable[[Outlook[Any]], Plan | None]] = {
    "war": war.plan,
    "five-card-war": five_card_war.plan,
    "crazy-eights": crazy_eights.plan,
    "memory": memory.plan,
    "lightning": lightning.plan,
    "function-war": function_war.plan,
}
