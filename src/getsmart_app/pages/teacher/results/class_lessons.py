"""The lessons that a class has handed in, the latest first."""

import htpy as h

from getsmart_app.actions.anywhere import Go
from getsmart_app.pages.progress.days import span_words
from getsmart_app.pages.teacher.results.class_pages import OfClass, told
from getsmart_app.pages.teacher.results.term import Run
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.paging import paged
from getsmart_core.classroom.codes import read_code
from getsmart_core.classroom.hand_ins.data import total
from getsmart_core.progress.summary import Count
from getsmart_text import Texts


def games_words(texts: Texts, code: str) -> str:
    return ", ".join(dict.fromkeys(texts(f"game.{each.game}") for each in read_code(code).activities))


class ClassLessons(OfClass):
    def draw(self) -> h.Node:
        runs, turning = paged(self.texts, self.shell.address, self.term.runs[::-1])
        rows = h.ul(".choices-of")[[*map(self._row, runs)]] if runs else h.p[self.texts("results.none-yet")]
        return self.with_tabs("lessons", self.names_waiting(), h.section(".box")[rows, turning])

    def _row(self, run: Run) -> h.Element:
        texts, gists, listed = self.texts, [filed.gist for filed in run.days], len(self.school_class.pupils)
        right, asked = total(Count(*tries[3:]) for gist in gists for tries in gist.tries)
        facts = [
            texts("results.tables", count=run.tables),
            listed > 0 and texts("results.present", present=len(run.present), all=listed),
            asked > 0 and texts("overview.right", right=right, asked=asked),
        ]
        title = f"{span_words(texts, run.days[0].day, run.days[-1].day)} · {games_words(texts, run.code)}"
        return h.li[
            h.button(data_do=Go(run.address()))[
                h.span[h.b[title], h.small[told(facts)]],
                any(gist.on_paper for gist in gists) and h.em[texts("results.on-paper")],
                any(gist.key_opened for gist in gists) and h.em[texts("results.key-opened")],
                icon("forward"),
            ]
        ]
