"""The setting `topic`. Its choices stand in links and codes, so they are listed here and never change."""

from getsmart_core.cards.card import Deck
from getsmart_core.play.settings import Setting

ALL = "all"
USUAL = (
    *("terms", "products", "powers", "brackets", "square-identities", "fractions", "roots", "exponents"),
    *("functions", "formulas", "equations", "tables", "graphs"),
    *("whole-numbers", "negatives", "signed-products", "order", "reading-off", "decimals", "percent"),
    *("mixed-numbers", "number-roots", "power-rules", "standard-form", "pi"),
    *("solution-sets", "one-step", "two-steps", "negative-factor", "both-sides", "opening-brackets"),
    *("clearing-fractions", "higher-degree", "unknown-below"),
    *("stories", "parabolas", "inverse-proportion", "growth"),
)
# A teacher's own words fit in no code, so such a topic goes by its place among them in the deck.
OWN = tuple(str(place) for place in range(1, 14))


def topics_in(deck: Deck) -> dict[str, str]:
    """By the choice that stands for it, each topic of the deck."""
    found = dict.fromkeys(card.topic for card in deck.cards)
    own = (topic for topic in found if topic not in USUAL)
    return {topic: topic for topic in USUAL if topic in found} | dict(zip(OWN, own, strict=False))


def choice_for(deck: Deck, topic: str) -> str:
    """What a link or a code says to have this topic of the deck practised; ALL if none can."""
    return next((choice for choice, each in topics_in(deck).items() if each == topic), ALL)


TOPIC = Setting(
    "topic",
    {choice: choice for choice in (ALL, *USUAL, *OWN)},
    ALL,
    since=dict.fromkeys((*USUAL, *OWN), 2),
    topics_in=topics_in,
)
