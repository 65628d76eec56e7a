"""A line of working: an expression, an equation or inequality, several of those, or a verdict on them all.

>>> line_text(parse_line("x=-2 eller x>=1/2"))
'x = −2 ∨ x ≥ 1/2'
>>> [line_text(each) for each in alternatives(parse_line("x = 1 ± √2"))]
['x = 1 − √2', 'x = 1 + √2']
"""

import re
from dataclasses import dataclass, replace

from getsmart_core.algebra.notation.errors import NotationError
from getsmart_core.algebra.notation.parser import LONGEST, Parser, read_tree
from getsmart_core.algebra.notation.printing import one_line
from getsmart_core.algebra.notation.tokens import MINUS_SIGNS, Lexicon
from getsmart_core.algebra.notation.tree import EQUALS as EQUALS
from getsmart_core.algebra.notation.tree import (
    MINUS,
    PLUS,
    Chain,
    Fixed,
    Letter,
    Power,
    Signed,
    Sum,
    Tree,
    has_letters,
    rewrite,
    walk,
)
from getsmart_core.algebra.notation.tree import Relation as Relation

LESS, GREATER, AT_MOST, AT_LEAST = "<", ">", "≤", "≥"
# What each sign becomes when the sides change places, or both change sign.
TURNED = {EQUALS: EQUALS, LESS: GREATER, GREATER: LESS, AT_MOST: AT_LEAST, AT_LEAST: AT_MOST}
OR = "∨"
# A sign of a `Sum` or a `Signed`, once in a relation. Such a tree has no value: see `alternatives`.
PLUS_MINUS = "±"
MOST_LETTERS = 4


@dataclass(frozen=True)
class Between(Chain):
    """−2 < x ≤ 3: three sides, and two signs that point the same way."""


@dataclass(frozen=True)
class Either(Chain):
    """Each operand is a `Relation` or a `Between`, and each sign is OR."""


@dataclass(frozen=True)
class NoSolution(Fixed):
    text = "L = ∅"


@dataclass(frozen=True)
class EveryNumber(Fixed):
    text = "L = ℝ"


# What is true or false. Any other line is an expression.
Statement = Relation | Between | Either | NoSolution | EveryNumber
Line = Tree

# As in x₁ = 2 ∨ x₂ = 3.
_INDEX = r"(?:[₁₂]|_[12]|_\{[12]\})"
# What is about to be done to both sides, as in 2x = 6 | : 2. It is the line's only bar.
_IN_THE_MARGIN = re.compile(rf"([^|]*[=<>≤≥][^|]*)\|\s*[{MINUS_SIGNS}+·*:/][^|=<>≤≥]+")
_SET = r"(?:l ?= ?|[a-z] ?(?:∈|\\in) ?)?"
_IN_WORDS: dict[Line, re.Pattern[str]] = {
    NoSolution(): re.compile(
        rf"{_SET}(?:[∅ø]|\{{ ?\}}|\\emptyset|\\varnothing)"
        r"|(?:ingen|inga) (?:reell |reelle )?(?:løsning(?:er)?|løysing(?:ar)?)|no (?:real )?solutions?"
    ),
    EveryNumber(): re.compile(
        rf"{_SET}(?:ℝ|\\mathbb\{{r\}})|[a-z] ?∈ ?r|alle (?:reelle )?tall?"
        r"|every (?:real )?number|all (?:real )?numbers"
    ),
}


def relation(left: Tree, sign: str, right: Tree) -> Relation:
    return Relation((left, right), (sign,))


def either(*relations: Tree) -> Tree:
    """One relation stands alone."""
    return Either(relations, (OR,) * (len(relations) - 1)) if relations[1:] else relations[0]


def parse_line(text: str) -> Line:
    """Raises NotationError. Whether the line can be worked out is looked at by `solutions.fit_line`."""
    words = " ".join(text.lower().split()).removesuffix(".") if len(text) <= LONGEST else ""
    for line, spelling in _IN_WORDS.items():
        if spelling.fullmatch(words):
            return line
    noted = _IN_THE_MARGIN.fullmatch(text) if words else None
    line = read_tree(noted[1] if noted else text, _LineParser)
    _check_letters(line, text)
    return line


def line_text(line: Line) -> str:
    """One line of notation, in no language, which `parse_line` reads back."""
    return one_line(line)


def alternatives(line: Line) -> list[Tree]:
    """The line as lines without ∨ or ±, of which one must hold."""
    if isinstance(line, Either):
        return [each for operand in line.operands for each in alternatives(operand)]
    lower, upper = _with_sign(line, MINUS), _with_sign(line, PLUS)
    return [line] if lower == upper else [lower, upper]


def _with_sign(line: Line, sign: str) -> Tree:
    def change(node: Tree) -> Tree:
        if isinstance(node, Signed) and node.sign == PLUS_MINUS:
            return node.body if sign == PLUS else replace(node, sign=sign)
        if isinstance(node, Sum) and PLUS_MINUS in node.signs:
            return replace(node, signs=tuple(sign if each == PLUS_MINUS else each for each in node.signs))
        return node

    return rewrite(line, change)


def _check_letters(line: Line, text: str) -> None:
    names: dict[str, None] = {}
    for node in walk(line):
        if isinstance(node, Power):
            for inner in walk(node.exponent):
                if isinstance(inner, Letter):
                    raise NotationError("letter-in-exponent", text, inner.place)
        elif isinstance(node, Letter):
            names[node.name] = None
            if isinstance(line, Statement) and len(names) > 1:
                raise NotationError("second-unknown", text, node.place, letters=", ".join(names))
            if len(names) > MOST_LETTERS:
                raise NotationError("many-letters", text, node.place, limit=MOST_LETTERS)


class _LineParser(Parser):
    lexicon = Lexicon(
        {
            "aside": rf"^\s*[⇔⟺⇒⟹]|(?<=[a-z]){_INDEX}(?=\s*[=≈])|(?<=[0-9])\.\s*$",
            AT_MOST: r"[≤≦⩽]|<\s?=|=<|\\leqslant|\\leq|\\le(?!ft)",
            AT_LEAST: r"[≥≧⩾]|>\s?=|\\geqslant|\\geq?",
            LESS: r"<|\\lt",
            GREATER: r">|\\gt",
            EQUALS: r"[=≈]|\\approx",
            PLUS_MINUS: r"±|\\pm|\+/[-−]",
            # The words, and a v for ∨, only where no product of letters is likely.
            OR: (
                r"[∨⋁]|\\lor|\\vee|eller|or(?=.*[=≈<>≤≥\\])|(?<=[0-9]\s)or(?=\s)"
                rf"|(?:[,;]|(?<=\s)(?:og|and|v)\s)(?=\s*[a-z]{_INDEX}?\s*[=≈])|(?<=\s)v\s(?=\s*[a-z]\s*[<>≤≥])"
            ),
        }
    )
    term_signs = (PLUS, MINUS, PLUS_MINUS)

    def whole(self) -> Tree:
        self.tokens = [token for token in self.tokens if token.kind != "aside"]
        if self.next.kind == "end":
            raise self.refusal("empty", self.next)
        # The next line of an expression is often begun with =.
        carried_on = self.next.kind == EQUALS and self.take()
        stated = any(token.kind in TURNED for token in self.tokens[self.position :])
        parts = [self.statement() if stated and not carried_on else self.sum()]
        while isinstance(parts[0], Statement) and self.next.kind == OR:
            self.take()
            parts.append(self.statement(parts[-1]))
        if self.next.kind in TURNED:
            raise self.refusal("second-relation", self.next)
        if self.next.kind != "end":
            raise self.misplaced()
        if not stated:
            self.at_most_plus_minus(0, since=0)
        return either(*parts)

    def statement(self, earlier: Tree | None = None) -> Tree:
        start, place, sides = self.position, self.next.start + 1, [self.sum()]
        if self.next.kind in TURNED:
            signs = [self.take().kind]
            sides.append(self.sum())
        elif (
            isinstance(earlier, Relation)
            and earlier.sign == EQUALS
            and isinstance(earlier.left, Letter)
            and not has_letters(sides[0])
        ):
            # x = 2 eller −2.
            signs, sides = [EQUALS], [earlier.left, *sides]
        else:
            raise self.misplaced()
        if {signs[0], self.next.kind} <= {LESS, AT_MOST} or {signs[0], self.next.kind} <= {GREATER, AT_LEAST}:
            signs.append(self.take().kind)
            sides.append(self.sum())
        self.at_most_plus_minus(int(signs == [EQUALS]), since=start)
        return (Between if signs[1:] else Relation)(tuple(sides), tuple(signs), place=place)

    def at_most_plus_minus(self, most: int, since: int) -> None:
        found = [at for at in range(since, self.position) if self.tokens[at].kind == PLUS_MINUS]
        if found[most:]:
            self.position = found[most]
            raise self.misplaced()
