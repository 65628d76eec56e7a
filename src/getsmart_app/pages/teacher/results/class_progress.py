"""A class's topics by weeks, what to reteach, and how its slips are going. It shows no name."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.anywhere import Go
from getsmart_app.links import link
from getsmart_app.pages.progress.days import span_words
from getsmart_app.pages.progress.decks import PractiseTopic, deck_titles, practising
from getsmart_app.pages.progress.heat_map import heat_map
from getsmart_app.pages.progress.sheet import slip_trends, weak_topics
from getsmart_app.pages.teacher.results.class_pages import OfClass, told
from getsmart_app.widgets.controls import button, going
from getsmart_core.progress.weeks import Course, Topic


class ClassProgress(OfClass):
    def act(self, action: Action) -> None:
        if isinstance(action, PractiseTopic):
            self.shell.go(link("hand-out", **action.keys(self.shell), **{"class": self.school_class.id}))

    def _practise(self, topic: Topic) -> Action | None:
        return practising(self.shell, topic)

    def draw(self) -> h.Node:
        texts, term = self.texts, self.term
        if not term.runs:
            hand_out = going("hand-out", **{"class": self.school_class.id})
            way_on = button(texts("teacher.to.hand-out"), hand_out, "light")
            return self.with_tabs(
                "progress", h.section(".box.nothing")[h.p[texts("results.none-yet")], way_on]
            )
        progress, latest = term.progress, term.runs[-1]
        titles, trends = deck_titles(self.shell, progress), progress.trends()
        days = span_words(texts, latest.days[0].day, latest.days[-1].day)
        findings = h.div(".findings")[
            h.section(".box")[
                h.h2[texts("progress.reteach")],
                weak_topics(texts, progress, titles, self._practise, texts("progress.hand-out")),
                button(texts("progress.latest-cards", day=days), Go(latest.address()), "plain"),
            ],
            h.section(".box")[
                h.h2[texts("progress.recurring")], slip_trends(texts, progress, trends, Course.RECURRING)
            ],
            h.section(".box")[
                h.h2[texts("progress.fading")],
                slip_trends(texts, progress, trends, Course.FADING, Course.STOPPED),
            ],
        ]
        return self.with_tabs(
            "progress",
            self.names_waiting(),
            bool(progress.weeks) and findings,
            h.section(".box")[
                h.div(".lead")[h.h2[texts("progress.first-tries")], h.small[texts("progress.tap-a-topic")]],
                bool(progress.weeks)
                and heat_map(self.shell, progress, titles, self._practise, of_pupil=False),
                self._caveats(),
            ],
            h.footer[h.p[texts("results.self-reported")]],
        )

    def _caveats(self) -> h.Node:
        runs = self.term.runs
        on_paper = sum(any(filed.gist.on_paper for filed in run.days) for run in runs)
        key_opened = sum(any(filed.gist.key_opened for filed in run.days) for run in runs)
        caveats = [
            on_paper > 0 and self.texts("progress.on-paper", count=on_paper),
            key_opened > 0 and self.texts("progress.key-opened", count=key_opened),
        ]
        return (
            any(caveats)
            and h.div(".heed")[
                h.p[told(caveats, " ")],
                button(
                    self.texts("progress.which"),
                    going("class", id=self.school_class.id, view="lessons"),
                    "plain",
                ),
            ]
        )
