"""Putting a lesson together: one to four activities, and what holds for them all."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose
from getsmart_app.faces.samples import sample_for
from getsmart_app.games.registry import picture
from getsmart_app.links import Address, Deal
from getsmart_app.pages.menu import MenuPage, choice_row
from getsmart_app.pages.page import Shell
from getsmart_app.pages.pupil.lesson.way import step
from getsmart_app.pages.starting import with_choice
from getsmart_app.pages.teacher.lessons.plan import (
    FOR_ALL,
    Plan,
    deal_from,
    game_for,
    in_the_way,
    offers,
)
from getsmart_app.storage.classes import NO_CLASS, SavedClasses
from getsmart_app.storage.drafts import DRAFTS
from getsmart_app.widgets.controls import button, fold, going
from getsmart_core.classroom.choices import LEFT_TO_TABLE, MOST_ACTIVITIES
from getsmart_core.classroom.lessons import settings_in_use
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import BadInput, Fault
from getsmart_core.play.game import with_one
from getsmart_core.play.registry import GAMES
from getsmart_core.play.settings import LEVEL, TIME
from getsmart_text import Texts
from getsmart_text.wording import settings_words

# A new activity is the first of these that the lesson lacks.
GOOD_ORDER = ("war", "function-war", "sort", "practice")


class ShowLesson(Action, verb="hand-out"):
    pass


class AddActivity(Action):
    pass


class DropActivity(Action):
    pass


class MoveActivityUp(Action):
    pass


class HandOut(MenuPage):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._take(Plan.read(shell, shell.address.keys))
        # No button could mend one of these.
        if unknown := [
            each for faults in self._obstacles for each in faults if each.cause.startswith("unknown-")
        ]:
            raise BadInput(*unknown)

    def _take(self, plan: Plan) -> None:
        self._obstacles = [in_the_way(self.shell, deal) for deal in plan.deals]
        self._plan, self._deal, self.faults = plan, plan.deals[plan.at], self._obstacles[plan.at]
        if not self.faults and any(self._obstacles):
            number = next(number for number, faults in enumerate(self._obstacles, 1) if faults)
            self.faults = (Fault("lesson.activity-stuck", {"number": number}),)
        elif len({deal.deck for deal in plan.deals} - {*BUILT_IN}) > 1:
            self.faults = (*self.faults, Fault("lesson.two-own-decks"))

    def _change(self, plan: Plan) -> None:
        self._take(plan)
        self.shell.readdress(Address.read(plan.address()))

    @property
    def texts(self) -> Texts:
        return self.shell.texts.about(self.shell.decks.kind_of(self._deal.deck))

    def act(self, action: Action) -> None:
        shell, plan = self.shell, self._plan
        deals, at = [*plan.deals], plan.at
        match action:
            case Choose("activity", number):
                self._change(plan.choosing(at=number))
            case Choose(key, choice) if key == "class" or choice in FOR_ALL.get(key, ()):
                self._change(plan.choosing(**{key: choice}))
            case Choose(key, choice):
                self._change(plan._replace(deals=with_one(plan.deals, at, self._deal_with(key, choice))))
            case AddActivity() if len(deals) < MOST_ACTIVITIES:
                self._rearrange([*deals, self._one_more()], len(deals))
            case DropActivity() if len(deals) > 1:
                self._rearrange(deals[:at] + deals[at + 1 :], max(at - 1, 0))
            case MoveActivityUp() if at:
                deals.insert(at - 1, deals.pop(at))
                self._rearrange(deals, at - 1)
            case ShowLesson() if not self.faults:
                with self.noting_faults():
                    lesson = plan.lesson(shell)
                    # Back then finds the same lesson, under the code that the class has been given.
                    self._change(
                        plan.choosing(seed=str(lesson.choices.number), deal=plan.choice(shell, "deal"))
                    )
                    shell.go(lesson.link("projector"))

    def _rearrange(self, deals: list[Deal], at: int) -> None:
        self._change(self._plan._replace(deals=tuple(deals)).choosing(at=str(at + 1)))

    def _one_more(self) -> Deal:
        last, used = self._plan.deals[-1], {deal.game.id for deal in self._plan.deals}
        wanted = tuple(game for game in (*GOOD_ORDER, *GAMES) if game in GAMES and game not in used)
        keys = {"game": game_for(self.shell, last.deck, wanted), "deck": last.deck}
        same_level = deal_from(self.shell, keys | {LEVEL.key: last.settings[LEVEL.key]})
        return deal_from(self.shell, keys) if in_the_way(self.shell, same_level) else same_level

    def _deal_with(self, key: str, choice: str) -> Deal:
        deal = self._deal
        if key == "game":
            deck = {"deck": deal.deck} if offers(self.shell, choice, deal.deck) else {}
            return deal_from(self.shell, {"game": choice, **deck})
        return deal_from(
            self.shell, with_choice({"game": deal.game.id, "deck": deal.deck, **deal.settings}, key, choice)
        )

    def look_again(self) -> None:
        """A deck may have been mended in another tab."""
        present = self.shell.decks.present_name
        deals = tuple(deal._replace(deck=present(deal.deck)) for deal in self._plan.deals)
        if deals != self._plan.deals:
            self._change(self._plan._replace(deals=deals))
        else:
            self._take(self._plan)

    def draw(self) -> h.Node:
        texts, deal = self.texts, self._deal
        kind = self.shell.decks.kind_of(deal.deck)
        games = [
            h.button(data_do=Choose("game", game), aria_pressed=str(game == deal.game.id).lower())[
                picture(texts, game, sample_for(deal.deck, kind)), h.b[texts(f"game.{game}")]
            ]
            for game in GAMES
        ]
        return self.layout(
            texts("hand-out.title"),
            self._steps(),
            h.div(".games", role="group", aria_label=texts("hand-out.game"))[games],
            h.div(".halves")[
                h.section(".box")[
                    self._heading(),
                    self.deck_row(deal.deck, deal.game.id),
                    self._settings(settings_in_use(deal.game, deal.settings, kind)),
                ],
                self._for_all(),
            ],
            above="teacher",
        )

    def _settings(self, in_use: list[str]) -> h.Node:
        """What a teacher chooses for most lessons is in view, and the rest is told on the fold."""
        texts, deal, unfolded = self.texts, self._deal, "activity" in self.shell.unfolded
        settings = [each for each in deal.game.settings if each.key in in_use]
        leading = [
            each for each in settings if each.leading or each.topics_in or each.key in (LEVEL.key, TIME.key)
        ]
        others = [each for each in settings if each not in leading]
        told = settings_words(texts, {each.key: deal.settings[each.key] for each in others})
        return [
            [self.setting_row(deal, each, *[LEFT_TO_TABLE] * (each.key == LEVEL.key)) for each in leading],
            bool(others) and fold("activity", texts("setup.settings"), told, unfolded=unfolded),
            unfolded and [self.setting_row(deal, each) for each in others],
        ]

    def _steps(self) -> h.Element:
        texts, plan = self.texts, self._plan
        return h.ol(".lesson-steps", aria_label=texts("lesson.steps"))[
            [
                step(
                    Choose("activity", str(at + 1)),
                    "!" if self._obstacles[at] else str(at + 1),
                    texts(f"game.{deal.game.id}"),
                    self.shell.decks.title(texts, deal.deck),
                    chosen=at == plan.at,
                )
                for at, deal in enumerate(plan.deals)
            ],
            len(plan.deals) < MOST_ACTIVITIES
            and step(AddActivity(), "+", texts("hand-out.add"), texts("hand-out.add.note"), look="more"),
        ]

    def _heading(self) -> h.Element:
        texts, plan = self.texts, self._plan
        return h.header[
            h.h2[texts(f"game.{self._deal.game.id}")],
            plan.at > 0 and button(texts("hand-out.earlier"), MoveActivityUp(), "plain", "left"),
            len(plan.deals) > 1 and button(texts("hand-out.drop"), DropActivity(), "plain", "close"),
        ]

    def _for_all(self) -> h.Element:
        shell, texts, plan = self.shell, self.texts, self._plan
        classes = SavedClasses(shell.store).names()
        options = classes | {NO_CLASS: texts("hand-out.no-class")}
        unfolded = "lesson" in shell.unfolded
        told = " · ".join(
            f"{texts(f'hand-out.{key}')}: {self._words(key)[plan.choice(shell, key)]}"
            for key in ("deal", "key")
        )
        label = texts("hand-out.show.home" if plan.choice(shell, "where") == "home" else "hand-out.show")
        show = button(label, None if self.faults else ShowLesson(), "primary", "qr", "Enter")
        return h.section(".box")[
            h.h2[texts("hand-out.class")],
            bool(classes)
            and choice_row(texts("hand-out.which"), "class", options, plan.class_id(shell) or NO_CLASS),
            self._choice_row("where"),
            self._choice_row("ask"),
            fold("lesson", texts("hand-out.more"), told, unfolded=unfolded),
            unfolded and [self._choice_row("deal"), self._choice_row("key")],
            h.div(".onward")[self._unsaved_changes(), self.alerts(self.faults), show],
        ]

    def _unsaved_changes(self) -> h.Node:
        texts, store = self.texts, self.shell.store
        return [
            [
                h.p(".fault", role="status")[texts("hand-out.unsaved")],
                button(texts("hand-out.to-changes"), going("editor", deck=deck), "light", "pencil"),
            ]
            for deck in dict.fromkeys(deal.deck for deal in self._plan.deals)
            if store.readable(DRAFTS, deck) is not None
        ]

    def _words(self, key: str) -> dict[str, str]:
        return {each: self.texts(f"hand-out.{key}.{each}") for each in FOR_ALL[key]}

    def _choice_row(self, key: str) -> h.Element:
        chosen = self._plan.choice(self.shell, key)
        note = self.texts(f"hand-out.note.{chosen}")
        return choice_row(self.texts(f"hand-out.{key}"), key, self._words(key), chosen, note)
