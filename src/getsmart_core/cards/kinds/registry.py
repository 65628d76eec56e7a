"""Each kind of card, by its name."""

from getsmart_core.cards.card import Card
from getsmart_core.cards.kinds.curve.card import CurveCard
from getsmart_core.cards.kinds.equation.card import EquationCard, InequalityCard
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.function.card import FunctionCard, StoryCard
from getsmart_core.cards.kinds.number.among_letters import DrawnAmongLetters
from getsmart_core.cards.kinds.number.card import NumberCard

KINDS: dict[str, type[Card]] = {
    kind.kind: kind
    for kind in (
        ExpressionCard,
        FunctionCard,
        StoryCard,
        NumberCard,
        DrawnAmongLetters,
        EquationCard,
        InequalityCard,
        CurveCard,
    )
}
