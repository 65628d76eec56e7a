"""Any question, open or settled. Its prompt says what the answer is typed in."""

from typing import Any

import htpy as h
from markupsafe import Markup

from getsmart_app.teaching.answering import Answerer, from_a_field, in_a_field
from getsmart_app.teaching.finding import from_boxes, in_boxes
from getsmart_app.widgets.remembering import remembered_briefly
from getsmart_core.algebra.tutoring.working import Step
from getsmart_core.play.questions import Attempt
from getsmart_text import Texts


@remembered_briefly
def asking(texts: Texts, who: Answerer, attempt: Attempt[Any]) -> h.Node:
    return (in_boxes if attempt.asked.prompt.boxes else in_a_field)(texts, who, attempt)


@remembered_briefly
def settled(
    texts: Texts, attempt: Attempt[Any], more: Markup, simplification: tuple[Step, ...] = ()
) -> h.Node:
    """A6: after two misses in practice, the worked solution; otherwise the truth, and `more`."""
    return (from_boxes if attempt.asked.prompt.boxes else from_a_field)(texts, attempt, simplification, more)
