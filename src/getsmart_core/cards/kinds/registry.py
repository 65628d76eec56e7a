"""Each kind of card, by its name."""

from getsmart_core.cards.card import Card
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.function.card import FunctionCard

KINDS: dict[str, type[Card]] = {ExpressionCard.kind: ExpressionCard, FunctionCard.kind: FunctionCard}
