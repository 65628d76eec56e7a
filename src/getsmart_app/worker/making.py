"""The deck maker's job, which runs in the worker."""

from typing import Any

from getsmart_core.decks.maker.drafting import draft
from getsmart_core.decks.maker.plans import order
from getsmart_core.decks.maker.proving import proved
from getsmart_core.decks.stored import to_json
from getsmart_core.play.chance import Chance


def answer(request: dict[str, Any]) -> dict[str, Any]:
    """`topics`, `level` and `seed` give a compiled `deck`. Raises BadInput."""
    wanted = order(request["topics"], request["level"])
    return {"deck": to_json(proved(draft(wanted, Chance(request["seed"], "deck"))))}
