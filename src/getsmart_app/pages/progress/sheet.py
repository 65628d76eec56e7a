"""One pupil's progress, which prints on one A4 page, and the parts that a class's page shares with it."""

from collections.abc import Mapping, Sequence

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import week_number
from getsmart_app.pages.progress.heat_map import Practise, heat_map, topic_title
from getsmart_app.pages.progress.slips import shown_slip
from getsmart_app.widgets.controls import button
from getsmart_core.progress.weeks import Course, Progress, Trend
from getsmart_text import Texts

TOPICS_SHOWN = 3
SLIPS_SHOWN = 4


class PrintSheet(Action):
    pass


def sheet(
    shell: Shell,
    name: str,
    facts: str,
    progress: Progress,
    titles: Mapping[str, str],
    practise: Practise,
) -> h.Element:
    texts, verb = shell.texts, shell.texts("progress.practise")
    total = progress.count(progress.cells, progress.weeks)
    head = h.header[
        h.div[h.h2[name], h.p[facts]],
        bool(total.asked)
        and h.p(".total")[
            h.b[texts("result.out-of", right=total.right, asked=total.asked)],
            h.small[texts("progress.first-tries")],
        ],
    ]
    if not total.asked:
        return h.article(".box.progress-sheet")[head, h.p[texts("progress.nothing-yet")]]
    trends = progress.trends()
    return h.article(".box.progress-sheet")[
        head,
        heat_map(shell, progress, titles, practise, of_pupil=True),
        h.div(".findings")[
            h.section[h.h3[texts("progress.work-on")], weak_topics(texts, progress, titles, practise, verb)],
            h.section[
                h.h3[texts("progress.recurring")],
                slip_trends(texts, progress, trends, Course.RECURRING, Course.FADING),
            ],
            h.section[h.h3[texts("progress.stopped")], slip_trends(texts, progress, trends, Course.STOPPED)],
        ],
        h.footer[texts("progress.no-grade")],
    ]


def weak_topics(
    texts: Texts, progress: Progress, titles: Mapping[str, str], practise: Practise, verb: str
) -> h.Node:
    rows = [
        h.li[
            h.span[
                h.b[topic_title(texts, topic)],
                h.small[texts("progress.lately", deck=titles[topic[0]], right=right, asked=asked)],
            ],
            (action := practise(topic)) and button(verb, action, "light"),
        ]
        for topic, (right, asked) in progress.weakest(TOPICS_SHOWN)
    ]
    return h.ul(".weak-topics")[rows] if rows else h.p(".none")[texts("progress.no-weak-topics")]


def slip_trends(texts: Texts, progress: Progress, trends: Sequence[Trend], *courses: Course) -> h.Node:
    """In the order of the `courses`. Any but the first is marked, since the heading speaks of that."""
    rows: list[tuple[Course | None, str, h.Node]] = [
        (
            course,
            slip,
            [
                texts("progress.before", count=before.times, asked=before.asked),
                " ",
                h.span[texts("progress.now", count=lately.times, asked=lately.asked)],
                course is not courses[0] and [" ", h.em[_mark(texts, course)]],
            ],
        )
        for wanted in courses
        for slip, course, before, lately in trends
        if course is wanted
    ]
    repeated = progress.repeated(trends) if Course.RECURRING in courses else []
    rows += [
        (None, slip, texts("progress.repeated", count=times, week=week_number(week)))
        for slip, times, week in repeated
    ]
    items = [
        h.li(data_course=course)[shown_slip(texts, slip), h.small[words]]
        for course, slip, words in rows[:SLIPS_SHOWN]
    ]
    return h.ul(".trends")[items] if items else h.p(".none")[texts("progress.no-trend")]


def _mark(texts: Texts, course: Course) -> str:
    return texts("progress.fading-mark" if course is Course.FADING else "progress.stopped-mark")
