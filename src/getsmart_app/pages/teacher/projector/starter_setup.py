"""Choosing a starter. With a seed in the address, it is under way."""

from contextlib import suppress

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose, Start
from getsmart_app.faces.cards import card
from getsmart_app.links import Address
from getsmart_app.pages.menu import MenuPage, choice_row
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.teacher.projector.starter_choices import (
    CHOICES,
    MISSED,
    NO_TIMER,
    SOURCES,
    Chosen,
)
from getsmart_app.pages.teacher.projector.starter_stage import StarterStage
from getsmart_app.storage.classes import NO_CLASS, SavedClasses
from getsmart_app.widgets.controls import button
from getsmart_app.widgets.icons import icon
from getsmart_core.classroom.projector.starter import Form
from getsmart_core.faults import BadInput
from getsmart_text.wording import clock_time

SEEDS, CARDS_SHOWN = 10_000, 5
SYMBOLS = {Form.WORK: "pencil", Form.HIGHER: "swap", Form.SLIP: "lens"}


def open_starter(shell: Shell) -> Page:
    # A class stays with one topic for weeks, and its starter must still be two taps away.
    if not shell.address.keys and (last := shell.store.choice("starter")):
        with suppress(BadInput):
            return StarterSetUp(shell, Chosen.read(shell, Address.read(last).keys))
    chosen = Chosen.read(shell, shell.address.keys)
    return (StarterStage if "seed" in shell.address.keys else StarterSetUp)(shell, chosen)


class StarterSetUp(MenuPage):
    def __init__(self, shell: Shell, chosen: Chosen) -> None:
        super().__init__(shell)
        self._forms = [form for form in Form if chosen.starter.carries(form)]
        if self._forms and chosen.form not in self._forms:
            chosen = chosen._replace(keys={**chosen.keys, "form": self._forms[0]})
        self._chosen = chosen

    def act(self, action: Action) -> None:
        match action:
            case Choose("class", choice) if choice == NO_CLASS:
                self.shell.go(self._chosen.link(**{"class": choice}, cards="deck"), replace=True)
            case Choose("class", choice):
                # Whoever names a class most likely wants what it missed.
                self.shell.go(self._chosen.link(**{"class": choice}, cards=MISSED), replace=True)
            case Choose(key, choice):
                self.shell.go(self._chosen.link(**{key: choice}), replace=True)
            case Start() if self._forms:
                self.shell.store.choose("starter", self._chosen.link())
                self.shell.go(self._chosen.link(seed=str(self.shell.device.random() % SEEDS)))

    def draw(self) -> h.Node:
        texts, keys = self.texts, self._chosen.keys
        worded = texts.about(self._chosen.starter.deck.kind)
        forms = [
            h.button(".box", data_do=Choose("form", form), aria_pressed=str(form == keys["form"]).lower())[
                h.span(".badge")[icon(SYMBOLS[form])],
                h.span[h.b[worded(f"starter.form.{form}")], h.small[texts(f"starter.about.{form}")]],
            ]
            for form in self._forms
        ]
        times = {each: clock_time(int(each)) for each in sorted({*CHOICES["think"]} - {NO_TIMER}, key=int)}
        return self.layout(
            texts("starter.title"),
            h.div(".forms", role="group", aria_label=texts("starter.form"))[forms]
            if forms
            else h.p(".fault", role="alert")[texts("starter.no-cards")],
            h.section(".box.chosen")[
                self._class_rows(),
                self._missed() if keys["cards"] == MISSED else self._deck_rows(),
                choice_row(
                    texts("starter.think"),
                    "think",
                    times | {NO_TIMER: texts("starter.no-timer")},
                    keys["think"],
                ),
                h.div(".onward")[
                    h.p[texts("starter.how")],
                    button(texts("starter.start"), Start() if forms else None, "primary", "play", "Enter"),
                ],
            ],
            above="teacher",
        )

    def _class_rows(self) -> h.Node:
        texts, keys = self.texts, self._chosen.keys
        classes = SavedClasses(self.shell.store).names()
        sources = {each: texts(f"starter.cards.{each}") for each in SOURCES}
        note = None if keys["class"] == NO_CLASS or self._chosen.missed else texts("starter.nothing-missed")
        return [
            bool(classes)
            and choice_row(
                texts("starter.class"),
                "class",
                {NO_CLASS: texts("starter.no-class")} | classes,
                keys["class"],
                note,
            ),
            self._chosen.missed and choice_row(texts("starter.cards"), "cards", sources, keys["cards"]),
        ]

    def _missed(self) -> h.Element:
        shown = [*self._chosen.starter.missed][:CARDS_SHOWN]
        return h.div(".missed-cards")[[card(self.texts, each) for each in shown]]

    def _deck_rows(self) -> h.Node:
        texts, keys = self.texts, self._chosen.keys
        levels = {each: each if each.isdigit() else texts("starter.any-level") for each in CHOICES["level"]}
        return [
            self.deck_row(keys["deck"]),
            choice_row(texts("setting.level"), "level", levels, keys["level"]),
        ]
