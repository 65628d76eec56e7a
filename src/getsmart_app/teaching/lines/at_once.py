"""An answer that is one whole line, such as x < 3. It is typed as a line of working is."""

from typing import Any

import htpy as h

from getsmart_app.actions.table import Draft, MakeMove, TypeLine, Typist, Way
from getsmart_app.teaching.lines.editing import AT, to_mend
from getsmart_app.teaching.lines.keys import line_keypad, own_keys
from getsmart_app.teaching.lines.sheet import line_above, why_unread
from getsmart_app.teaching.lines.typesetting import typeset
from getsmart_core.algebra import Verdict
from getsmart_core.cards.writing import judged
from getsmart_core.play.moves import Move
from getsmart_core.play.questions import Attempt
from getsmart_text import Texts


def at_once(
    texts: Texts, seat: int, draft: Draft, attempt: Attempt[Any], task: h.Node, to_lines: h.Node
) -> h.Node:
    """The last try stays, to be mended. `task` is what to do, or the hint after a miss."""
    asked, last = attempt.asked, attempt.tries[-1] if attempt.tries else None
    assert asked.outset
    start = to_mend(last.given if last else "")._replace(way=Way.AT_ONCE)
    draft = draft if draft.way is Way.AT_ONCE else start
    line = typeset(texts, draft.text, caret=draft.active, tap=lambda at: TypeLine(seat, f"{AT}{at}", start))
    just_tried = None if attempt.in_lines else last
    no_miss = just_tried and just_tried.verdict is not Verdict.WRONG and _what_it_lacks(texts, attempt)
    new = draft.text not in ("", start.text)
    on_ok = MakeMove(seat, Move(asked.verb, draft.text)) if new else None
    return [
        h.div(
            class_={
                "entry lines at-once": True,
                "hinted": bool(last or attempt.misses),
                "no-miss": bool(no_miss),
            }
        )[
            h.div(".field", data_do=Typist(seat))[line],
            to_lines,
            h.div(".hint")[h.div(data_said=True)[no_miss or task]],
        ],
        line_keypad(texts, seat, own_keys(asked.outset, asked.keys), start, line_above(asked, ()), on_ok),
    ]


def _what_it_lacks(texts: Texts, attempt: Attempt[Any]) -> str:
    given, verdict = attempt.tries[-1]
    if reason := judged(attempt.asked, (), given).check.reason:
        return why_unread(texts, reason, given)
    return texts("lines.inexact" if verdict is Verdict.INEXACT else "lines.unsolved")
