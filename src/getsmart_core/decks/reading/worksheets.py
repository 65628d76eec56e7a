"""What a worksheet has around an equation: the order to solve it, and its answer."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from getsmart_core.algebra.exact.solutions import fit_line, solutions
from getsmart_core.algebra.exact.surds import TooIntricate
from getsmart_core.algebra.notation.errors import NotationError
from getsmart_core.algebra.notation.relations import Relation, alternatives, parse_line
from getsmart_core.algebra.notation.tree import Letter, has_letters, letters_in
from getsmart_core.decks.reading.cells import shortened
from getsmart_core.decks.reading.list_marks import unmarked
from getsmart_core.faults import Fault

# Reading and solving take time, and a deck has no room for more.
_MOST_SOLVED = 52
_MOST_CELLS = 4 * _MOST_SOLVED
_PLACES_TRIED = 3
_ORDER = re.compile(
    r"\b(?:løs|løys|solve)(?: (?:li[kg]ning(?:en|a)|ulikhet(?:en|a)|ulikskapen|the (?:equation|inequality)))?"
    r":? +(?![^\W\d]{3})(?=[^\t;]{1,100}?[=<>≤≥])",
    re.IGNORECASE,
)
_ORDER_TO_WORK_OUT = re.compile(
    r"^(?:re[gk]n ut|forenkle?|trekk sam(?:me|a)n|work out|calculate|simplify)"
    r"(?: uttrykket| the expression)?:? +",
    re.IGNORECASE,
)
# A letter that the maths has too could be a factor.
_PART_IN_BRACKETS = re.compile(r"^\(([a-w])\) +(?!.*\1)")
_BEFORE_ANSWER = re.compile(
    r"(?:(?P<sure>[→⇒⇔⟹⟺,;(\[]|<?(?:==?|--?)>|\b(?:gir|gjev|gives|svar|fasit|answer|løsning|løysing):?) ?| )"
    r"(?=[a-z] ?(?:[<>≤≥]|=(?!>)))",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[-−–±]? ?[0-9][0-9,./ ]*")


def without_order(line: str) -> str:
    return _ORDER.sub("", line)


def bare_exercise(text: str) -> str:
    """One that stands alone, without the number and the order that a textbook puts in front of it."""
    maths = _ORDER_TO_WORK_OUT.sub("", without_order(unmarked(" ".join(text.split()))))
    return _PART_IN_BRACKETS.sub("", unmarked(maths)) or text


def apart(cell: str) -> list[str]:
    """`2x = 6 → x = 3` is two cards. A mere space could be a product, so there the answer must be right."""
    for found in islice(_BEFORE_ANSWER.finditer(cell), _PLACES_TRIED):
        exercise, answer = cell[: found.start()].rstrip(" ,;.(["), cell[found.end() :]
        if re.search(r"[(\[]", cell[len(exercise) : found.end()]):
            answer = answer.removesuffix(")").removesuffix("]")
        if _answers(exercise, answer) and (found["sure"] or _solves(exercise, answer)):
            return [exercise, answer]
    return [cell]


def with_answers(rows: Sequence[list[str]]) -> tuple[list[list[str]], list[Fault]]:
    """Of each row's faces."""
    if _too_many(rows):
        return list(rows), []
    parted = with_letters([[part for face in faces for part in apart(face)] for faces in rows])
    return parted, _wrong_answers(parted)


def _too_many(rows: Sequence[list[str]]) -> bool:
    return sum(bool(cell) for cells in rows for cell in cells) > _MOST_CELLS


def with_letters(rows: Sequence[list[str]]) -> list[list[str]]:
    """Where most bare numbers solve the equation before them, all are answers, and 3 becomes x = 3."""
    if _too_many(rows):
        return list(rows)
    answers: dict[tuple[int, int], tuple[str, str]] = {}
    for index, cells in enumerate(rows):
        filled = [place for place, cell in enumerate(cells) if cell]
        for before, place in pairwise(filled):
            if _NUMBER.fullmatch(cells[place]) and (letter := _unknown(exercise := unmarked(cells[before]))):
                answers[index, place] = exercise, f"{letter} = {cells[place]}"
    tried = [*answers.values()][:_MOST_SOLVED]
    if 2 * sum(_solves(*pair) for pair in tried) <= len(tried):
        return list(rows)
    return [
        [answers[index, place][1] if (index, place) in answers else cell for place, cell in enumerate(cells)]
        for index, cells in enumerate(rows)
    ]


def _wrong_answers(rows: Sequence[list[str]]) -> list[Fault]:
    """Notes on the odd ones in a key that is mostly right."""
    pairs = [*islice((cells for cells in rows if len(cells) == 2 and _answers(*cells)), _MOST_SOLVED)]
    wrong = [[*map(shortened, pair)] for pair in pairs if not _solves(*pair)]
    notes = [Fault("deck.wrong-answer", {"cell": cell, "answer": answer}) for cell, answer in wrong]
    return notes if 2 * len(wrong) < len(pairs) else []


def _unknown(text: str, *, solved: bool = False) -> str:
    """The letter of an equation or inequality that is yet to be solved, or of one that is `solved`."""
    try:
        line = parse_line(text)
    except NotationError:
        return ""
    parts = [part for part in alternatives(line) if isinstance(part, Relation)]
    alone = all(isinstance(part.left, Letter) and not has_letters(part.right) for part in parts)
    return "".join(letters_in(line)) if parts and alone == solved else ""


def _answers(exercise: str, answer: str) -> bool:
    letter = _unknown(exercise)
    return bool(letter) and letter == _unknown(answer, solved=True)


def _solves(exercise: str, answer: str) -> bool:
    try:
        return solutions(fit_line(exercise)) == solutions(fit_line(answer))
    except (NotationError, TooIntricate):
        return False
