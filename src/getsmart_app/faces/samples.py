"""The cards in a game's picture. They suit the chosen deck, which the menu does not read."""

from typing import NamedTuple

import htpy as h

from getsmart_app.faces.cards import pictured
from getsmart_core.cards.card import Card
from getsmart_core.cards.kinds.curve.card import CurveCard
from getsmart_core.cards.kinds.equation.card import EquationCard, InequalityCard
from getsmart_core.cards.kinds.expression import ExpressionCard
from getsmart_core.cards.kinds.function.card import FunctionCard, StoryCard
from getsmart_core.cards.kinds.number.card import NumberCard
from getsmart_text import Texts


class Sample(NamedTuple):
    kind: type[Card]
    pairs: tuple[tuple[str, str], tuple[str, str], tuple[str, str]]
    """Of equal cards, the shorter first."""

    def card(self, texts: Texts, rank: str, suit: str, pair: int, which: int) -> h.Node:
        return pictured(texts, self.kind, rank, suit, self.pairs[pair][which])


SAMPLES = {
    "grey": Sample(ExpressionCard, (("2xy", "4xy/2"), ("y²", "y · y"), ("2x", "x + x"))),
    "purple": Sample(FunctionCard, (("y = x", "y − x = 0"), ("y = 3x", "2y = 6x"), ("y = 2x", "y/2 = x"))),
    "integers": Sample(NumberCard, (("−6", "−2 · 3"), ("4", "−1 + 5"), ("−3", "2 − 5"))),
    "fractions": Sample(NumberCard, (("1/4", "0.25"), ("1/2", "50 %"), ("3/4", "6/8"))),
    "powers": Sample(NumberCard, (("2²", "√16"), ("3²", "3 · 3"), ("2³", "2 · 2²"))),
    "equations": Sample(EquationCard, (("x = 4", "2x = 8"), ("x = 2", "5x = 10"), ("x = 3", "3x = 9"))),
    "inequalities": Sample(InequalityCard, (("x < 4", "2x < 8"), ("x ≥ 2", "2 ≤ x"), ("x > 3", "3x > 9"))),
    "stories": Sample(StoryCard, (("y = 5x", "y = x · 5"), ("y = 20x", "20x = y"), ("y = 15x", "15x = y"))),
    "curves": Sample(CurveCard, (("y = 4^x", "y = 2^(2x)"), ("y = x²", "y = x · x"), ("y = 6/x", "xy = 6"))),
}
USUAL = SAMPLES["grey"]


def sample_for(deck: str, kind: type[Card]) -> Sample:
    """A teacher's deck gets that of the first built-in deck of its kind."""
    alike = (sample for sample in SAMPLES.values() if sample.kind is kind)
    return SAMPLES.get(deck) or next(alike, USUAL)
