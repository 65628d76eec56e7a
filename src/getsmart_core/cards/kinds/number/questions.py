"""What a number card asks: its value, finished. A card that is finished already asks for another form."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from getsmart_core.algebra import Verdict
from getsmart_core.algebra.exact.answers import decimal_places, is_whole
from getsmart_core.algebra.exact.finishing import Wanted, is_long, is_power, judge_finished
from getsmart_core.algebra.exact.forms import Form, finished_form, in_form
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tree import (
    Chain,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Root,
    Tree,
    walk,
)
from getsmart_core.algebra.tutoring.working import Layout, Step, Working
from getsmart_core.cards.card import Show
from getsmart_core.cards.face import Face
from getsmart_core.cards.hints import Hint, Nudge, PutIn
from getsmart_core.cards.key import as_in_a_key
from getsmart_core.cards.question import LONGEST_ANSWER, Outset, Prompt, Reckoner, Value
from getsmart_core.later import later

with later():
    from getsmart_core.algebra.tutoring.evaluating import number_working
    from getsmart_core.cards.kinds.number.working import card_steps

FRACTION_KEYS = "7 8 9 - % Backspace 4 5 6 / _ , 1 2 3 0"
POWER_KEYS = "7 8 9 - ^ Backspace 4 5 6 / * , 1 2 3 0"
# A form is asked for only where it takes at most this many digits.
MOST_DIGITS = 9
# More lines of fractions would be too small to read on half a tablet, so they are given in brief.
MOST_IN_A_PANEL = 6
TASKS = (*Wanted, Show.PICTURE, Show.LINE, Show.TEXT, "copy")
STANDARD_FORM = "standard"


@dataclass(frozen=True)
class NumberValue(Value):
    show: Show
    face: Face

    @cached_property
    def _value(self) -> Fraction:
        value = self.truth
        assert value is not None, "a card that never has a value is refused"
        return value

    @cached_property
    def wanted(self) -> Wanted | None:
        return another_form(self.expression.tree, self._value) if self.show is Show.FORMULA else None

    @property
    def _form(self) -> Form | None:
        return self.wanted.forms[0] if self.wanted else None

    @cached_property
    def _steps(self) -> tuple[Step, ...]:
        return card_steps(self.expression.tree, self.face, self._form, MOST_IN_A_PANEL)

    @property
    def _task(self) -> str | None:
        """What there is to do, where that is not to work something out."""
        if self.show is not Show.FORMULA:
            return self.show
        return self.wanted or ("copy" if finished_form(self.expression.tree) else None)

    @property
    def keys(self) -> str:
        tree = self.expression.tree
        if is_long(self._value) and not self.wanted:
            return POWER_KEYS
        if self.show is not Show.FORMULA:
            return FRACTION_KEYS
        if _holds(tree, Power) and not _holds(tree, Mixed, Percent):
            return POWER_KEYS
        return FRACTION_KEYS if any(map(_is_in_parts, walk(tree))) else super().keys

    @property
    def prompt(self) -> Prompt:
        task = "long" if not self._task and is_long(self._value) else self._task
        rewrite = self.wanted or (STANDARD_FORM if is_long(self._value) else Wanted.IN_FULL)
        return Prompt(words=f"number.ask.{task}" if task else "", form=self.wanted or "", rewrite=rewrite)

    @property
    def own_outset(self) -> Outset:
        return Outset(self.expression.tree, shown=self.show is Show.FORMULA)

    def judge(self, truth: Fraction, given: str) -> Verdict:
        verdict = judge_finished(truth, given, self.wanted)
        # 2 for 3⅓ − 1½ is a slip, not a rounding. The slips are not asked, or a new one would change replays.
        return Verdict.WRONG if verdict is Verdict.INEXACT and is_whole(given) else verdict

    def own_hint(self, given: str) -> Hint:
        usual = super().own_hint(given)
        # A slip would show the formula that a picture keeps back.
        if usual.slip and self.show is Show.FORMULA:
            return usual
        if self._task:
            return Nudge(f"to-start.{self._task}")
        start = self._steps[1].tree if self._steps[2:] and not given else None
        return PutIn(start) if start and _holds(start, Chain, Power, Root) else usual

    def working(self, simplification: tuple[Step, ...]) -> Working:
        return number_working(self._steps, Layout.VALUE)

    def written(self, answer: Fraction) -> Tree:
        """The value is written as its working ends."""
        return self._steps[-1].tree if answer == self._value else in_form(answer, self._form or Form.FRACTION)

    def typed(self, answer: Fraction, reckoned: Reckoner) -> str:
        """One who cannot fit the value into an answer gives up with 0."""
        value = reckoned(answer)
        short = [as_in_a_key(value, [self.expression.tree])] if value == answer and is_long(value) else []
        trees = *short, self.written(value), in_form(value, self._form or Form.FRACTION)
        texts = (one_line(tree).replace(" · ", "·").replace(" %", "%") for tree in trees)
        fitting = (text for text in texts if len(text) <= LONGEST_ANSWER)
        return next((text for text in fitting if self.judge(answer, text) in _DECIDING), "0")


_DECIDING = Verdict.RIGHT, Verdict.WRONG


def another_form(tree: Tree, value: Fraction) -> Wanted | None:
    """For a card that is one number: the conversion that a textbook would set.

    A whole number, and a proper fraction whose decimals never end, have none worth asking for.
    """
    places = decimal_places(value)
    as_decimal = places is not None and len(str(abs(int(value)))) + places <= MOST_DIGITS
    as_percent = 0 < value < 2 and (100 * value).denominator == 1
    match finished_form(tree):
        case Form.MIXED:
            return None if is_long(value) else Wanted.IMPROPER
        case Form.FRACTION if as_decimal:
            return Wanted.PERCENT if as_percent else Wanted.DECIMAL
        case Form.DECIMAL if value.denominator > 1 and not is_long(value):
            awkward = value.numerator > 1 and value.denominator > 20
            return Wanted.PERCENT if awkward and 0 < value < 2 else Wanted.FRACTION
        case Form.PERCENT if not is_long(value):
            simple = value < 1 and 1 < value.denominator <= 10
            return Wanted.FRACTION if simple or not as_decimal else Wanted.DECIMAL
        case None if is_power(tree) and as_decimal and (is_long(value) or _holds(tree, Product)):
            return Wanted.IN_FULL
    return None


def _holds(tree: Tree, *sorts: type[Tree]) -> bool:
    return any(isinstance(node, sorts) for node in walk(tree))


def _is_in_parts(node: Tree) -> bool:
    return isinstance(node, Quotient | Percent) or (isinstance(node, Number) and "." in node.digits)
