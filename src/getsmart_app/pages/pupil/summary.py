"""How the maths went for one player: counts by topic, the slips, and the cards to look at again."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.faces.cards import card
from getsmart_app.links import link, whole_number
from getsmart_app.pages.menu import MenuPage
from getsmart_app.pages.page import Shell
from getsmart_app.teaching.hints import slip_title
from getsmart_app.teaching.working import as_practised, working_on_throw
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.page import Doubt
from getsmart_core.cards.card import Card
from getsmart_core.faults import refusal
from getsmart_core.later import later
from getsmart_core.play.match import carries
from getsmart_core.play.registry import GAMES, PRACTICE
from getsmart_core.progress.summary import Count, Summary, summarise
from getsmart_text import Texts
from getsmart_text.wording import name, topic_words

with later():
    from getsmart_app.teaching.lines.sheet import written_out

# Of the cards that were worked in lines and not missed, the latest.
MOST_WRITTEN = 10


class ForgetPlayer(Action):
    pass


class OnePlayer(MenuPage):
    """A page about the match and the seat that the address names."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        keys = shell.address.keys
        self.saved = shell.matches.load(keys.get("id", ""))
        self.seat = whole_number("seat", keys.get("seat", ""))
        if self.seat >= len(self.saved.record.players):
            raise refusal("unknown-page")
        self.deck = shell.decks.compiled(self.saved.record.deck)
        self.summary = summarise(self.deck, self.saved.answers, self.seat, self.saved.unfinished)

    @property
    def texts(self) -> Texts:
        return self.shell.texts.about(self.deck.kind)


class SummingUp(OnePlayer):
    def draw(self) -> h.Node:
        texts, saved, summary = self.texts, self.saved, self.summary
        practise = button(
            texts("summary.practise"), going("drill", id=saved.id, seat=str(self.seat)), "primary", "play"
        )
        cards = [(shown, summary.throws.get(shown, ())) for shown, _ in summary.missed.most_common()]
        missed = [self._worked(*each) for each in cards]
        others = [each for each in summary.written if each not in cards]
        written = [self._worked(*each) for each in others[-MOST_WRITTEN:]]
        return self.layout(
            texts("summary.title", who=name(texts, saved.record.players, self.seat)),
            h.div(".two")[
                h.div[
                    counts(texts, summary, by_truth=GAMES[saved.record.game].judges_pairs),
                    slips(texts, summary),
                ],
                h.section(".box.missed")[
                    h.header[
                        h.h2[texts("summary.missed" if missed else "summary.none-missed")],
                        bool(missed) and carries(self.deck, GAMES[PRACTICE]) and practise,
                    ],
                    h.div(".workings")[missed],
                    bool(written) and [h.h2[texts("summary.written")], h.div(".workings")[written]],
                ],
            ],
            h.footer[h.p[texts("summary.kept")], button(texts("forget.here"), ForgetPlayer(), "plain")],
            above=f"match?id={saved.id}",
        )

    def _worked(self, shown: Card, throw: tuple[int, ...]) -> h.Element:
        texts, lines = self.texts, None
        answer = self.summary.written.get((shown, throw))
        if answer and (asked := shown.asked(answer.question, throw)):
            lines = written_out(texts, asked, answer.lines)
        working = working_on_throw(texts, self.deck, shown, throw or None)
        if lines or shown in self.summary.practised:
            working = [as_practised(texts, self.deck, shown), working]
        return h.section[card(texts, shown), h.div(class_={"with-lines": bool(lines)})[lines, working]]

    def act(self, action: Action) -> None:
        if action == ForgetPlayer():
            texts = self.texts
            who = name(texts, self.saved.record.players, self.seat)
            self.shell.ask(Doubt(texts("forget.here?", who=who), texts("forget.here.loss"), self._forget))

    def _forget(self) -> None:
        """In this match only, since the same name in another may be someone else's."""
        self.shell.matches.forget_seats(self.saved, {self.seat})
        self.shell.go(link("match", id=self.saved.id), replace=True)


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
