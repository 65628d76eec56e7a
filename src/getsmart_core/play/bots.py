"""Each game's computer player, by the game's id."""

from collections.abc import Callable
from typing import Any

from getsmart_core.play.on_demand import OnDemand
from getsmart_core.play.outlook import Outlook, Plan

BOTS: OnDemand[Callable[[Outlook[Any]], Plan | None]] = OnDemand(
    "getsmart_core.games.{}.bot",
    ("war", "five-card-war", "crazy-eights", "memory", "lightning", "function-war"),
    lambda module: module.plan,
)
