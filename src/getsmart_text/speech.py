"""Maths and cards as they are read aloud. Whatever groups on paper is opened and closed in words."""

import re
from functools import lru_cache

from getsmart_core.algebra.exact.equations import Equation
from getsmart_core.algebra.exact.grids import Plot, Spot, grid_of
from getsmart_core.algebra.exact.lines import Linear, Measured, amount
from getsmart_core.algebra.notation.bracketing import tidy
from getsmart_core.algebra.notation.tree import (
    OF,
    Absolute,
    Brackets,
    Chain,
    DieValue,
    Fixed,
    Letter,
    Mixed,
    Number,
    Percent,
    Pi,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Tree,
    walk,
)
from getsmart_core.cards.card import Card, Joker, Suit
from getsmart_core.cards.face import Face, Formula, Graph, NumberLine, Picture, Prose, ValueTable
from getsmart_core.later import later
from getsmart_text import Texts
from getsmart_text.wording import listed

with later():
    from getsmart_core.cards.kinds.function.windows import marked_points
    from getsmart_text.prose import told, unit_words

SIGNS = {
    "+": "plus",
    "−": "minus",
    "·": "times",
    ":": "divided",
    "=": "equals",
    OF: "of",
    "<": "less",
    ">": "greater",
    "≤": "at-most",
    "≥": "at-least",
    "±": "plus-minus",
    "∨": "or",
    "≠": "unequal",
    "⇔": "equivalent",
    "⇎": "not-equivalent",
}


def spoken(texts: Texts, tree: Tree) -> str:
    written = tidy(tree)
    # "In brackets" reaches back to the first word, so it can only tell of one pair, which opens there.
    one_pair = sum(isinstance(node, Brackets) for node in walk(written)) == 1
    return re.sub(",+", ",", _words(texts, written, leading=one_pair)).rstrip(",")


def spoken_sign(texts: Texts, sign: str) -> str:
    return texts(f"say.{SIGNS[sign]}") if sign in SIGNS else sign


def with_signs_spoken(texts: Texts, text: str) -> str:
    """For maths that stands in a sentence. A voice skips most signs, and would make 9 ≠ −9 into "9 9"."""
    text = re.sub(r"\b(f) ?\( ?([^()]+?) ?\)", lambda at: texts("say.called", name=at[1], x=at[2]), text)
    for raised, key in (("²", "say.squared"), ("³", "say.cubed")):
        text = text.replace(raised, texts(key, base=""))
    for suit in Suit:
        text = text.replace(suit.symbol, f" {texts(f'suit.{suit}')}")
    # A colon divides only where it has room on both sides.
    text = re.sub(r"[+−·=<>≤≥±∨≠⇔⇎]|(?<= ):(?= )", lambda at: f" {spoken_sign(texts, at[0])} ", text)
    return " ".join(text.split())


def _words(texts: Texts, tree: Tree, *, leading: bool = False) -> str:  # noqa: C901 - as many as the nodes.
    match tree:
        case Number(digits):
            return digits.replace(".", texts.decimal_sign)
        case Letter(name):
            return name
        case Fixed(text=text):
            return texts("say.no-solution" if "∅" in text else "say.every-number")
        case Pi():
            return texts("say.pi")
        case Mixed(whole, fraction):
            return texts("say.mixed", whole=_words(texts, whole), fraction=_words(texts, fraction))
        case Percent(body):
            return texts("say.percent", body=_words(texts, body, leading=leading))
        case DieValue(_, body):
            return _words(texts, body, leading=leading)
        case Signed(sign, body):
            return f"{spoken_sign(texts, sign)} {_words(texts, body)}"
        case Equation((Product((Letter(name), Brackets(argument))), right)) if name not in ("x", "y"):
            return texts("say.function", name=name, x=_words(texts, argument), formula=_words(texts, right))
        case Chain():
            return _chain(texts, tree, leading)
        case Quotient(above, below):
            key = "say.over" if _is_short(tree) else "say.fraction"
            return texts(key, above=_words(texts, above), below=_words(texts, below))
        case Power():
            return _power(texts, tree, leading)
        case Root(radicand, index):
            root = texts.get(f"say.root.{index}") or texts("say.root", index=index)
            key = "say.root-of" if _is_a_word(radicand) else "say.root-of-all"
            return texts(key, root=root, body=_words(texts, radicand))
        case Absolute(body):
            return texts("say.absolute", body=_words(texts, body))
        case Brackets(body):
            return texts("say.in-brackets" if leading else "say.brackets", body=_words(texts, body))
    raise TypeError(tree)


def _is_a_word(tree: Tree) -> bool:
    return isinstance(tree.body if isinstance(tree, DieValue) else tree, Number | Letter | Pi)


def _is_short(fraction: Quotient) -> bool:
    return _is_a_word(fraction.numerator) and _is_a_word(fraction.denominator)


def _chain(texts: Texts, chain: Chain, leading: bool) -> str:
    words = [_words(texts, chain.operands[0], leading=leading)]
    for before, (sign, operand) in zip(chain.operands, chain.links[1:], strict=False):
        # Only in the likes of 2xy² does the times go without saying.
        base = operand.base if isinstance(operand, Power) else operand
        if sign or not (_is_a_word(before) and isinstance(base, Letter | Pi)):
            words.append(spoken_sign(texts, sign or "·"))
        # "1 minus 2 over 3" would leave it open where the numerator begins.
        short = isinstance(operand, Quotient) and _is_short(operand)
        said = _words(texts, operand)
        words.append(texts("say.the-fraction", fraction=said) if short else said)
    return " ".join(words)


def _power(texts: Texts, power: Power, leading: bool) -> str:
    raised = power.exponent
    unsigned = raised.body if isinstance(raised, Signed) else raised
    key = "say.power" if _is_a_word(unsigned) else "say.power-of-all"
    if raised == Number("2") or raised == Number("3"):
        key = "say.squared" if raised == Number("2") else "say.cubed"
    return texts(key, base=_words(texts, power.base, leading=leading), exponent=_words(texts, raised))


def spoken_graph(texts: Texts, line: Linear) -> str:
    """By the two points that are marked on it, since its formula is for the player to find."""
    first, second = (_spot(texts, "say.point", spot) for spot in _points(line))
    units = line.units if isinstance(line, Measured) else ()
    return _with_units(texts, units, texts("function.graph", first=first, second=second))


def _points(line: Linear) -> tuple[Spot, ...]:
    return marked_points(line) if isinstance(line, Measured) else grid_of(line).points


def _with_units(texts: Texts, units: tuple[str, ...], said: str) -> str:
    if not units:
        return said
    x, y = (texts.get(f"say.unit.{unit}") or unit_words(texts, unit) for unit in units)
    return texts("say.units", said=said, x=x, y=y)


def _spot(texts: Texts, key: str, spot: Spot) -> str:
    x, y = (spoken(texts, amount(value, decimals=True)) for value in spot)
    return texts(key, x=x, y=y)


def card_name(texts: Texts, card: Card) -> str:
    rank = texts.get(f"say.rank.{card.rank}") or card.rank
    return texts("say.card", rank=rank, suit=texts(f"suit.{card.suit}"))


@lru_cache(maxsize=256)
def spoken_card(texts: Texts, card: Card | Joker) -> str:
    """All that the card shows, and no more."""
    if isinstance(card, Joker):
        return texts("joker")
    return f"{card_name(texts, card)}: {spoken_face(texts, card.face)}"


def spoken_face(texts: Texts, face: Face) -> str:
    match face:
        case Formula(tree):
            return spoken(texts, tree)
        case Prose(text):
            return told(texts, text)
        case Graph(line):
            return spoken_graph(texts, line)
        case Plot(shape, grid, _, turn):
            points = listed(texts, (_spot(texts, "say.point", spot) for spot in grid.points if spot != turn))
            if turn:
                return texts("say.turning-curve", turn=_spot(texts, "say.point", turn), points=points)
            return texts(f"say.curve.{shape}", points=points)
        case ValueTable(spots, units):
            rows = (_spot(texts, "say.row", spot) for spot in spots)
            return _with_units(texts, units, texts("say.table", rows=listed(texts, rows)))
        case Picture(shape, parts):
            first, *more = (texts(f"say.shaded.{shape}", shaded=each, count=parts) for each in face.wholes)
            return texts("say.two-wholes", first=first, second=more[0]) if more else first
        case NumberLine(_, point, sign) if sign:
            end = texts("say.filled-end" if sign in "≤≥" else "say.open-end")
            key = "say.ray.left" if sign in "<≤" else "say.ray.right"
            return texts(key, end=end, number=spoken(texts, amount(point, decimals=True)))
        case NumberLine((ticks, _), point):
            low, high = (spoken(texts, amount(end, decimals=True)) for end in (ticks[0], ticks[-1]))
            return texts(
                "say.number-line", low=low, high=high, steps=len(ticks) - 1, count=ticks.index(point)
            )
