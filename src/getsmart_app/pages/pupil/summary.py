"""How the maths went for one player: counts by topic, the slips, and the cards to look at again."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.faces.cards import card
from getsmart_app.pages.page import Shell
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.teaching.hints import slip_title
from getsmart_app.teaching.working import working_on_throw
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.page import page
from getsmart_core.cards.card import Deck
from getsmart_core.progress.drill import can_drill
from getsmart_core.progress.summary import Count, Summary
from getsmart_text import Texts
from getsmart_text.wording import name, topic_words


class ForgetPlayer(Action):
    pass


def draw(shell: Shell, saved: SavedMatch, seat: int, deck: Deck, summary: Summary) -> h.Element:
    texts, who = shell.texts, name(shell.texts, saved.record.players, seat)
    practise = going("drill", id=saved.id, seat=str(seat))
    return page(
        texts,
        "summary",
        texts("summary.title", who=who),
        h.div(".two")[
            h.div[counts(texts, summary, by_truth=saved.record.game == "memory"), slips(texts, summary)],
            h.section(".box.missed")[
                h.header[
                    h.h2[texts("summary.missed" if summary.missed else "summary.none-missed")],
                    bool(summary.missed)
                    and can_drill(deck)
                    and button(texts("summary.practise"), practise, "primary", "play"),
                ],
                h.div(".workings")[
                    [
                        h.section[
                            card(texts, shown),
                            h.div[working_on_throw(texts, deck, shown, summary.throws.get(shown))],
                        ]
                        for shown, _ in summary.missed.most_common()
                    ]
                ],
            ],
        ],
        h.footer[h.p[texts("summary.kept")], button(texts("forget.here"), ForgetPlayer(), "plain")],
        above=f"match?id={saved.id}",
    )


def counts(texts: Texts, summary: Summary, *, by_truth: bool) -> h.Element:
    """Where every pair gets a verdict, one count for all would flatter whoever always says "unequal"."""
    weakest_first = sorted(summary.topics.items(), key=lambda topic: topic[1].right - topic[1].asked)
    pairs = [
        bar(texts, texts(f"summary.{kind}"), summary.pairs[equal])
        for kind, equal in (("equal", True), ("unequal", False))
    ]
    return h.section(".box")[
        h.header[
            h.h2[texts("result.first-try")], not by_truth and h.b(".total")[out_of(texts, summary.first_try)]
        ],
        by_truth and [h.ul(".bars")[pairs], h.h3[texts("summary.by-topic")]],
        h.ul(".bars")[[bar(texts, topic_words(texts, topic), count) for topic, count in weakest_first]],
    ]


def out_of(texts: Texts, count: Count) -> str:
    return texts("result.out-of", right=count.right, asked=count.asked)


def bar(texts: Texts, label: str, count: Count) -> h.Element:
    share = f"--got:{count.right};--asked:{count.asked or 1}"
    return h.li[h.span[label], h.b[out_of(texts, count)], h.i(style=share)]


def slips(texts: Texts, summary: Summary) -> h.Node:
    rows = [
        h.li[slip_title(texts, slip), h.span(".times")[texts("summary.times", count=times)]]
        for slip, times in summary.slips.most_common()
    ]
    return bool(rows) and h.section(".box")[h.h2[texts("summary.slips")], h.ul(".slips")[rows]]
