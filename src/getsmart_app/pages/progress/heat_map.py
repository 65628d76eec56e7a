"""Topics by weeks. What does not fit is gathered in a row or a column of its own, so the sums hold."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import htpy as h
from markupsafe import Markup

from getsmart_app.actions import Action
from getsmart_app.pages.page import Shell
from getsmart_app.pages.progress.days import week_number
from getsmart_app.widgets.controls import going
from getsmart_core.progress.summary import Count
from getsmart_core.progress.weeks import Band, Progress, Topic, band
from getsmart_text import Texts
from getsmart_text.wording import topic_words

WEEKS_SHOWN = 12
# As many topics and decks as one A4 page holds beside the slips.
MOST_LINES = 36
Practise = Callable[[Topic], Action | None]
"""What a tap on a topic does."""


class Column(NamedTuple):
    heading: h.Node
    weeks: Sequence[str]


def topic_title(texts: Texts, topic: Topic) -> str:
    return topic_words(texts, topic[1]) if topic[1] else texts("progress.no-topic")


def heat_map(
    shell: Shell, progress: Progress, titles: Mapping[str, str], practise: Practise, *, of_pupil: bool
) -> h.Node:
    """`titles` are the decks'. The address's `before` says how many of the latest weeks to page past."""
    texts = shell.texts
    shown, columns = _columns(shell, progress.weeks)
    decks = _rows(progress, shown, titles)
    listed = {topic for topics in decks.values() for topic in topics}
    level_mark = texts("progress.level-mark") if of_pupil else ""
    if not of_pupil:
        # A pupil's sheet tells the term from its start, but a teacher looks for what the class is at now.
        decks = dict(reversed(decks.items()))

    def row(title: h.Node, topics: Sequence[Topic], mark: str = "") -> h.Element:
        cells = (
            _cell(progress.count(topics, weeks), mark, progress.levels(topics[0], weeks) if mark else ())
            for _, weeks in columns
        )
        return h.tr[h.th(scope="row")[title], Markup("".join(cells))]

    def topic_row(topic: Topic) -> h.Element:
        title, action = topic_title(texts, topic), practise(topic)
        return row(h.button(data_do=action)[title] if action else h.span[title], [topic], level_mark)

    lines = len(listed) + len(decks) + 2
    others = [topic for topic in progress.cells if topic not in listed]
    table = h.table(class_=["heat", {"with-levels": of_pupil}], style=f"--lines:{lines}")[
        h.thead[
            h.tr[h.th(scope="col")[texts("progress.topic")], [h.th(scope="col")[c.heading] for c in columns]]
        ],
        [
            h.tbody[
                h.tr(".deck")[h.th(scope="rowgroup", colspan=len(columns) + 1)[titles[deck]]],
                [topic_row(topic) for topic in topics],
            ]
            for deck, topics in decks.items()
        ],
        h.tfoot[
            bool(others) and row(texts("progress.other-topics"), others),
            row(texts("progress.all-topics"), [*progress.cells]),
        ],
    ]
    legend = [h.li[h.i(class_=f"band-{each}"), texts(f"progress.band.{each}")] for each in Band]
    return [
        h.div(".heat-frame", tabindex=0, role="region", aria_label=texts("progress.first-tries"))[table],
        h.ul(".legend")[legend, of_pupil and h.li[texts("progress.level-legend")]],
    ]


def _columns(shell: Shell, weeks: Sequence[str]) -> tuple[Sequence[str], list[Column]]:
    texts, address = shell.texts, shell.address
    asked = address.keys.get("before", "")
    passed = min(int(asked[:6]), max(len(weeks) - WEEKS_SHOWN, 0)) if asked.isdecimal() else 0
    end = len(weeks) - passed
    start = max(end - WEEKS_SHOWN, 0)

    def turning(label: str, to: int, gathered: Sequence[str]) -> list[Column]:
        action = going(address.page, **{**address.keys, "before": str(max(to, 0))})
        return [Column(h.button(data_do=action)[label], gathered)] if gathered else []

    return weeks[start:end], [
        *turning(texts("progress.earlier"), passed + WEEKS_SHOWN, weeks[:start]),
        *(
            Column([h.small[texts("progress.week")], " ", week_number(week)], [week])
            for week in weeks[start:end]
        ),
        *turning(texts("progress.later"), passed - WEEKS_SHOWN, weeks[end:]),
        Column(texts("progress.in-all"), weeks),
    ]


def _rows(progress: Progress, shown: Sequence[str], titles: Mapping[str, str]) -> dict[str, list[Topic]]:
    """By deck, the topics that were worked on last, in the order that they were begun."""
    worked = {topic: during for topic, weeks in progress.cells.items() if (during := weeks.keys() & shown)}
    kept: list[Topic] = []
    for topic in sorted(worked, key=lambda topic: (max(worked[topic]), topic), reverse=True):
        if len(kept) + len({deck for deck, _ in (*kept, topic)}) < MOST_LINES:
            kept.append(topic)
    decks: dict[str, list[Topic]] = {}
    for topic in sorted(kept, key=lambda topic: (min(worked[topic]), titles[topic[0]], topic)):
        decks.setdefault(topic[0], []).append(topic)
    return decks


def _cell(count: Count, mark: str, levels: Sequence[int]) -> str:
    """Written out by hand, since there are hundreds. The bar says without colour what the colour says."""
    if not count.asked:
        return "<td></td>"
    span = "–".join(map(str, dict.fromkeys((levels[0], levels[-1])))) if levels else ""
    level = span and f" <small>{mark}{span}</small>"
    share = f'style="--share:{100 * count.right // count.asked}%"'
    return (
        f'<td class="band-{band(count)}" {share}><b>{count.right}</b><span>/{count.asked}</span>{level}</td>'
    )
