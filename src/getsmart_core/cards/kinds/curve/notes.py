"""What is done in a curve's working, and the pieces that its lines are made of."""

from fractions import Fraction

from getsmart_core.algebra.exact.curves import decimal
from getsmart_core.algebra.exact.equations import Equation, chain
from getsmart_core.algebra.exact.functions import called
from getsmart_core.algebra.exact.grids import Spot
from getsmart_core.algebra.notation.tree import TIMES, Product, Quotient, Tree
from getsmart_core.algebra.tutoring.working import Done


class Doing(Done):
    CARD = "card"
    ISOLATE = "isolate"
    FUNCTION = "function"
    PUT_IN = "put-in"
    PUT_IN_POINT = "put-in-point"
    SOLVE = "solve"
    MULTIPLY_OUT = "multiply-out"
    LOWEST = "lowest"
    HIGHEST = "highest"
    FROM_LOWEST = "from-lowest"
    FROM_HIGHEST = "from-highest"
    FROM_ZEROS = "from-zeros"
    ZEROS = "zeros"
    ANY_PARABOLA = "any-parabola"
    ANY_EXPONENTIAL = "any-exponential"
    ANY_HYPERBOLA = "any-hyperbola"
    SAME_BEND = "same-bend"
    LOWEST_BETWEEN = "lowest-between"
    HIGHEST_BETWEEN = "highest-between"
    CROSSING = "crossing"
    AT_ZERO = "at-zero"
    AT_ONE = "at-one"
    HALF_THE_BEND = "half-the-bend"
    NEXT_DIFFERENCE = "next-difference"
    SAME_DIFFERENCE = "same-difference"
    ADD_ON = "add-on"
    START = "start"
    FACTOR = "factor"
    FROM_PERCENT = "from-percent"
    TIMES_FACTOR = "times-factor"
    SPLIT_POWER = "split-power"
    WORK_OUT = "work-out"
    SAME_EXPONENT = "same-exponent"
    SAME_PRODUCT = "same-product"
    DIVIDE_BY_X = "divide-by-x"
    A_POINT = "a-point"
    FIND_X = "find-x"
    READ_Y = "read-y"
    FIND_ROW = "find-row"
    VALUE = "value"

    @property
    def key(self) -> str:
        return f"curve.step.{self}"


def value_at(spot: Spot, *on_the_way: Tree, name: str = "f") -> Equation:
    """f(2) = 3 · 4 = 12"""
    return chain(called(name, decimal(spot[0])), *on_the_way, decimal(spot[1]))


def times(first: Fraction, second: Fraction) -> Tree:
    return Product((decimal(first), decimal(second)), (TIMES,))


def over(above: Fraction, below: Fraction) -> Tree:
    return Quotient(decimal(above), decimal(below))
