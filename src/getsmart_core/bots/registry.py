"""Each game's computer player, by the game's id."""

from collections.abc import Callable
from typing import Any

from getsmart_core.bots.outlook import Outlook, Plan
from getsmart_core.games.on_demand import OnDemand

BOTS: OnDemand[Callable[[Outlook[Any]], Plan | None]] = OnDemand(
    "getsmart_core.bots",
    ("war", "five-card-war", "crazy-eights", "memory", "lightning", "function-war"),
    lambda module: module.plan,
)
