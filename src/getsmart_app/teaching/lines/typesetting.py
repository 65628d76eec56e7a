"""A line as MathML and as speech, straight from its pieces, since half a line has no tree."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from markupsafe import Markup, escape

from getsmart_app.actions import Action
from getsmart_app.teaching.lines import editing
from getsmart_app.teaching.lines.editing import BAR, BLANK, END, FRACTION, OPERATIONS, POWER, RELATIONS, ROOTS
from getsmart_text import Texts
from getsmart_text.speech import spoken_sign

_CARET = '<mspace class="caret" width="2px" height="0.75em" depth="0.2em"></mspace>'
# In em: what the narrowest sheet holds at the smallest size. A wider line is set in runs, which can wrap.
_WIDEST_RUN = 12
_SPACED = (*OPERATIONS, *RELATIONS, editing.OR)
_WORDS = {
    "(": "open",
    ")": "close",
    "|": "bar",
    "%": "percent",
    BLANK: "blank",
    FRACTION: "numerator",
    BAR: "denominator",
    POWER: "power",
    **dict(zip(ROOTS, ("root", "cube-root", "fourth-root"), strict=True)),
}
_ENDS = {FRACTION: "end-fraction", POWER: "end-power", **dict.fromkeys(ROOTS, "end-root")}
WORDS = (*_WORDS.values(), *_ENDS.values())


def word(texts: Texts, piece: str) -> str:
    if piece in editing.WHOLE_LINES:
        return texts("say.no-solution" if piece == editing.NO_SOLUTION else "say.every-number")
    return texts(f"lines.say.{_WORDS[piece]}") if piece in _WORDS else spoken_sign(texts, piece)


def said(texts: Texts, text: str, caret: int | None = None) -> str:
    """The caret is named only where it is not at the end."""
    words, boxes = "", []
    for place, piece in enumerate(editing.pieces(text)):
        words += f" {texts('lines.caret')} " * (place == caret)
        boxes += [piece] * (piece in _ENDS)
        if piece == END:
            words += f", {texts(f'lines.say.{_ENDS[boxes.pop()]}')}, "
        elif piece.isdigit() or piece == ",":
            words += piece.replace(",", texts.decimal_sign)
        else:
            words += f" {word(texts, piece)} "
    return re.sub(r" (?=, )", "", " ".join(words.split())).rstrip(",")


class _Set(NamedTuple):
    markup: str
    width: float
    """Roughly, in em, so that the style sheet can shrink a long line."""
    begins_term: bool = False


def typeset(
    texts: Texts,
    text: str,
    *,
    caret: int | None = None,
    side: str | None = None,
    tap: Callable[[int], Action] | None = None,
) -> Markup:
    """`side` is marked as the one to mend. `tap` gives the action that puts the caret at a place."""
    line = editing.pieces(text)
    setter = _Setter(texts, line, caret, tap)
    row = setter.row()
    relations = [place for place, each in enumerate(row) if each.markup.startswith('<mo class="relates"')]
    if side and len(relations) == 1:
        part = slice(relations[0]) if side == "left" else slice(relations[0] + 1, None)
        row[part] = [_joined(run, ' class="to-mend"') for run in _runs(row[part])]
    runs = [*map(_joined, _runs(row))]
    width = sum(run.width for run in runs)
    label = escape(said(texts, text, caret) or texts("lines.empty"))
    look, maths = "typeset", "".join(f"<math>{run.markup}</math>" for run in runs)
    if width > _WIDEST_RUN:
        look, maths = "typeset long", f"<span>{maths}</span>"
    opening = f'<span class="{look}" role="img" aria-label="{label}" style="--wide:{width + 0.5:.1f}">'
    return Markup(f"{opening}{maths}</span>")


def _stacked(row: list[_Set]) -> _Set:
    """The browser cannot wrap what is inside a fraction or a root, so a wide box is broken into rows here."""
    rows: list[list[_Set]] = [[]]
    for run in _runs(row):
        if rows[-1] and sum(each.width for each in rows[-1] + run) > _WIDEST_RUN:
            rows.append([])
        rows[-1] += run
    if not rows[1:]:
        return _joined(row)
    lines = [*map(_joined, rows)]
    cells = "".join(f"<mtr><mtd>{line.markup}</mtd></mtr>" for line in lines)
    return _Set(f"<mtable>{cells}</mtable>", max(line.width for line in lines))


def _runs(row: list[_Set]) -> list[list[_Set]]:
    if sum(each.width for each in row) <= _WIDEST_RUN:
        return [row]
    runs, width = [row[:1]], row[0].width
    for each in row[1:]:
        if each.begins_term or (each.width and width + each.width > _WIDEST_RUN):
            runs.append([])
            width = 0
        runs[-1].append(each)
        width += each.width
    return runs


def _joined(row: list[_Set], attributes: str = "") -> _Set:
    markup = "".join(each.markup for each in row)
    return _Set(f"<mrow{attributes}>{markup}</mrow>", sum(each.width for each in row))


class _Setter:
    def __init__(
        self, texts: Texts, line: list[str], caret: int | None, tap: Callable[[int], Action] | None
    ) -> None:
        self._texts, self._line, self._caret, self._tap = texts, line, caret, tap
        self._places: Iterator[int] = iter(range(len(line)))
        self._place = -1

    def row(self) -> list[_Set]:
        """Up to the end of the box, or of the line."""
        row: list[_Set] = []
        brackets: list[int] = []
        for place in self._places:
            self._place, piece = place, self._line[place]
            caret = [_Set(_CARET, 0)] * (place == self._caret and piece != BLANK)
            if piece in (BAR, END):
                return row + caret
            if piece == POWER:
                base, raised = _joined(row[-1:] + caret), self._box()
                row[-1:] = [
                    _Set(f"<msup>{base.markup}{raised.markup}</msup>", base.width + raised.width * 0.75)
                ]
                continue
            row += caret
            brackets += [len(row)] * (piece == "(")
            row.append(self._element(piece))
            if piece == ")" and brackets:
                start = brackets.pop()
                markup, width, _ = _joined(row[start:])
                if width <= _WIDEST_RUN:
                    row[start:] = [_Set(_stretched(markup) if "<mfrac" in markup else markup, width)]
        return row + [_Set(_CARET, 0)] * (self._caret == len(self._line))

    def _box(self) -> _Set:
        start = self._place + 1
        row = self.row()
        return _stacked(row) if self._place > start else self._blank(start)

    def _blank(self, place: int) -> _Set:
        look = "blank active" if place == self._caret else "blank"
        size = 'width="0.8em" height="0.75em" depth="0.12em"'
        return _Set(f'<mspace class="{look}" {size}{self._tapping(place)}></mspace>', 0.9)

    def _tapping(self, place: int) -> str:
        return self._tap(place).attribute if self._tap else ""

    def _element(self, piece: str) -> _Set:
        if piece == FRACTION:
            above, below = self._box(), self._box()
            return _Set(f"<mfrac>{above.markup}{below.markup}</mfrac>", max(above.width, below.width) + 0.3)
        if piece in ROOTS:
            (body, width, _), index = self._box(), ROOTS.index(piece) + 2
            root = f"<msqrt>{body}</msqrt>" if index == 2 else f"<mroot>{body}<mn>{index}</mn></mroot>"
            return _Set(root, width + 1)
        return self._blank(self._place) if piece == BLANK else self._sign(piece)

    def _sign(self, piece: str) -> _Set:
        tap, shown = self._tapping(self._place + 1), escape(piece.replace(",", self._texts.decimal_sign))
        if piece in editing.WHOLE_LINES:
            return _Set(f"<mtext{tap}>{escape(word(self._texts, piece))}</mtext>", 6)
        if piece.isalnum() or piece == ",":
            tag = "mi" if piece.isalpha() else "mn"
            return _Set(f"<{tag}{tap}>{shown}</{tag}>", 0.25 if piece == "," else 0.52)
        before = self._line[self._place - 1] if self._place else "("
        between = piece in _SPACED and before not in ("(", BAR, *editing.OPENERS, *_SPACED)
        space = 0.5 if piece == editing.OR else 0.28 if piece in RELATIONS else 0.2 * between
        look = ' class="relates"' * (piece in RELATIONS)
        spaces = f'stretchy="false" lspace="{space + 0.15 * (piece == "%")}em" rspace="{space}em"'
        width = 2 * space + (0.36 if piece in "()·:|" else 0.75)
        return _Set(f"<mo{look} {spaces}{tap}>{shown}</mo>", width, begins_term=bool(space))


def _stretched(brackets: str) -> str:
    first, *inside, last = brackets.split('stretchy="false"')
    return 'stretchy="true"'.join((first, 'stretchy="false"'.join(inside), last))
