"""The deck maker's page: topics and a level in, a proved deck out, and on to the editor."""

import json

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Cancel, Choose, Make, News, Work, Write
from getsmart_app.links import Address, link
from getsmart_app.pages.menu import MenuPage, row
from getsmart_app.pages.page import Shell
from getsmart_app.pages.teacher.decks.drafts import LONGEST_TITLE
from getsmart_app.widgets.controls import button, choosing, one_of, text_field
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.maths import inline
from getsmart_core.algebra.exact.functions import Statement
from getsmart_core.algebra.notation.relations import parse_line
from getsmart_core.decks.maker.plans import KINDS, LEVELS, NUMBER_TOPICS, SOLVING_TOPICS
from getsmart_core.faults import Fault
from getsmart_text import Texts

SEED_DIGITS = 9
USUAL_TOPICS = "integers terms brackets solving-equations graphs tables parabolas inverse-proportion growth"
EXAMPLES = {
    "integers": "−3 − (−5)",
    "fractions-and-percent": "1/2 + 1/4",
    "powers-and-roots": "2³ · 2²",
    "terms": "5x + 3 − 2x",
    "products": "2x · 3y",
    "brackets": "3(x + 2) − 6",
    "powers": "2x² · 3x",
    "fractions": "(6x + 9)/3",
    "square-identities": "(x + 3)²",
    "roots": "√9 · 2x",
    "exponents": "x³ · x⁻²",
    "solving-equations": "5x − 3 = 2x + 9",
    "solving-inequalities": "−2x < 6",
    "functions": "f(x) = 2x + 3",
    "formulas": "y = 5 − (x + 3)",
    "equations": "2y − 4x = 6",
    "parabolas": "y = (x − 1)(x + 3)",
    "inverse-proportion": "y = 12/x",
    "growth": "y = 500 · 1,2^x",
}


class Topic(Action):
    topic: str


class Reseed(Action):
    pass


class Maker(MenuPage):
    """The address holds the choices, so that Back and a reload find them again."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        keys = shell.address.keys
        self.kind = keys["kind"] if keys.get("kind") in KINDS else "expressions"
        self.level = int(keys["level"]) if keys.get("level", "") in map(str, LEVELS) else 2
        self.seed = keys.get("number") or self._new_seed()
        self.ticked = set(keys.get("topics", USUAL_TOPICS).split())
        # The worker's, while it works.
        self.stage = ""

    @property
    def topics(self) -> list[str]:
        return [topic for topic in KINDS[self.kind] if topic in self.ticked]

    @property
    def lacking(self) -> Fault | None:
        if not self.topics:
            return Fault("maker.no-topic")
        if not (self.seed.isascii() and self.seed.isdigit() and len(self.seed) <= SEED_DIGITS):
            return Fault("maker.seed", {"digits": SEED_DIGITS})
        return None

    def _new_seed(self) -> str:
        """Short enough to tell a colleague."""
        return str(1000 + self.shell.device.random() % 9000)

    def act(self, action: Action) -> None:
        if isinstance(action, Work):
            self._hear(action)
            return
        # Whatever else is done, the deck under way is no longer the one that is wanted.
        self.close()
        self.faults = []
        match action:
            case Choose("kind", kind) if kind in KINDS:
                self.kind = kind
            case Topic(topic):
                self.ticked ^= {topic}
            case Choose("level", level) if level in map(str, LEVELS):
                self.level = int(level)
            case Write(text):
                self.seed = text.strip()
            case Reseed():
                self.seed = self._new_seed()
            case Make() if not self.lacking:
                self.stage = "fetching"
                wanted = {"topics": self.topics, "level": self.level, "seed": int(self.seed)}
                self.shell.device.start_work(json.dumps({"job": "make", **wanted}))
        # A key with no value is dropped from an address.
        topics, number = " ".join(sorted(self.ticked)) or "none", self.seed[:SEED_DIGITS]
        keys = {"kind": self.kind, "topics": topics, "level": str(self.level), "number": number}
        self.shell.readdress(Address("maker", keys))

    def _hear(self, report: Work) -> None:
        if self.stage and report.news is News.STAGE:
            self.stage = report.content
        elif self.stage:
            self.stage = ""
            with self.noting_faults():
                deck = self.shell.decks.add_compiled(report.answer()["deck"])
                self.shell.go(link("editor", deck=self.shell.decks.lend(deck.text, self._title())))

    def _title(self) -> str:
        """It names as many of the topics as there is room for."""
        texts, level = self.texts, self.texts(f"maker.level.{self.level}")
        names = [texts.get(f"maker.short.{topic}") or topic_name(texts, topic) for topic in self.topics]
        for count in range(len(names), 0, -1):
            topics = ", ".join([names[0], *(name.lower() for name in names[1:count])])
            if count < len(names):
                topics = texts("maker.and-more", topics=topics)
            title = texts("maker.deck-title", topics=topics, level=level, number=self.seed)
            if len(title) <= LONGEST_TITLE:
                break
        return title

    def close(self) -> None:
        if self.stage:
            self.stage = ""
            self.shell.device.cancel_work()

    def draw(self) -> h.Node:
        texts = self.texts
        kinds = {kind: texts(f"maker.{kind}") for kind in KINDS}
        levels = {str(level): texts(f"maker.level.{level}") for level in LEVELS}
        promises = [*texts(f"maker.{self.kind}.promise").splitlines(), texts("maker.checked")]
        return self.layout(
            texts("teacher.to.maker"),
            h.div(".halves")[
                h.section(".box")[
                    one_of(texts("maker.kind"), choosing("kind"), kinds, self.kind),
                    h.h2[texts("maker.topics")],
                    h.div(".topics")[
                        [topic_button(texts, topic, topic in self.ticked) for topic in KINDS[self.kind]]
                    ],
                ],
                h.section(".box")[
                    h.h2[texts("maker.level")],
                    one_of(texts("maker.level"), choosing("level"), levels, str(self.level)),
                    h.small[texts(f"maker.{self.kind}.{self.level}")],
                    h.h2[texts("maker.you-get")],
                    h.ul[[h.li[icon("tick"), line] for line in promises]],
                    self._seed_row(),
                    self.alerts([self.lacking] if self.lacking else self.faults),
                    self._way_on(),
                ],
            ],
            above="teacher",
        )

    def _seed_row(self) -> h.Element:
        label = self.texts("maker.seed")
        field = text_field("seed", Write(), self.seed, SEED_DIGITS, aria_label=label, inputmode="numeric")
        reseed = button(self.texts("maker.reseed"), Reseed(), "light", "again")
        return row(label, h.div(".seed")[field, reseed], self.texts("maker.seed-explained"))

    def _way_on(self) -> h.Node:
        if not self.stage:
            return button(self.texts("maker.make"), None if self.lacking else Make(), "primary")
        stage = self.texts("maker.working" if self.stage == "working" else f"work.{self.stage}")
        return h.div(".working")[
            h.p(role="status")[stage, h.progress(aria_label=stage)],
            button(self.texts("cancel"), Cancel(), "light"),
        ]


def topic_name(texts: Texts, topic: str) -> str:
    deck = (NUMBER_TOPICS | SOLVING_TOPICS).get(topic)
    return texts(f"deck.{deck}") if deck else texts(f"topic.{topic}")


def topic_button(texts: Texts, topic: str, ticked: bool) -> h.Element:
    example: h.Node = texts.get(f"maker.example.{topic}")
    if text := EXAMPLES.get(topic):
        is_function = topic in (*KINDS["functions"], *KINDS["curves"])
        example = inline(texts, Statement(text).shown if is_function else parse_line(text))
    return h.button(data_do=Topic(topic), aria_pressed=str(ticked).lower())[
        icon("tick"), h.b[topic_name(texts, topic)], h.span[example]
    ]
