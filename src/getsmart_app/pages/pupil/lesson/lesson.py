"""Where a pupil lands: the teacher's game, with only the seats left to fill."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose, Start
from getsmart_app.games.registry import can_face
from getsmart_app.links import SEATS, Deal
from getsmart_app.pages.lessons import deal_of, lesson_words
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.match.playing import start
from getsmart_app.pages.pupil.setting_up import SettingUp
from getsmart_app.pages.pupil.setup import about_game, row, seats, support_row
from getsmart_app.storage.pupil_groups import PupilGroups
from getsmart_app.widgets.controls import button, choosing, going, hand_in, one_of, seating_choice
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.page import page
from getsmart_app.widgets.people import team
from getsmart_core.classroom.choices import Ask
from getsmart_core.classroom.lessons import Lesson, obstacles
from getsmart_core.faults import BadInput, Fault


class SameTable(Action):
    pass


class NewTable(Action):
    pass


class TakingSeats(SettingUp):
    """The teacher's choices are locked, and are not remembered for the next game from the menu."""

    def act(self, action: Action) -> None:
        if not isinstance(action, Choose):
            super().act(action)
        elif action.key in ("players", *SEATS):
            self.deal = Deal.read(self.deal.keys() | {action.key: action.choice})


class LessonPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._lesson = Lesson.at(shell.address.keys)
        deal = deal_of(self._lesson, shell.decks)
        found = obstacles(deal.game, deal.settings, shell.decks.named(deal.deck))
        self._counts = [players for players, faults in found.items() if not faults]
        if not self._counts:
            raise BadInput(*found[deal.players])
        self._choices = TakingSeats(shell.store, shell.decks, deal.game)
        self._choices.deal = deal if deal.players in self._counts else deal._replace(players=self._counts[0])
        self._tables = PupilGroups(shell.device, shell.store, self._lesson.address())
        self._earlier = self._tables.matches(self._tables.present)
        """The matches of those who sat here last, until someone says whether they still do."""
        self._newcomers = True
        self._faults: tuple[Fault, ...] = ()

    def act(self, action: Action) -> None:
        match action:
            case SameTable() if self._earlier:
                self._seat_as_before()
            case NewTable():
                self._earlier = []
            case Start() if not self._earlier:
                self._start()
            case _:
                self._choices.act(action)

    def _seat_as_before(self) -> None:
        choices, players = self._choices, self._earlier[0].record.players
        computers = tuple(player.computer for player in players) + (None,) * (len(SEATS) - len(players))
        # They have seen the deal that every table got.
        choices.deal = choices.deal._replace(players=len(players), computers=computers, seed=None)
        choices.names[: len(players)] = [player.name for player in players]
        choices.supported = {seat for seat, player in enumerate(players) if player.support}
        self._earlier, self._newcomers = [], False

    def _start(self) -> None:
        if self._newcomers:
            tables = PupilGroups(self.shell.device, self.shell.store, self._lesson.address())
            tables.sit_down()
            # Said once: pupils who cannot hand in may still want to play.
            if not tables.keep() and not self._faults:
                self._faults = (Fault("lesson.not-kept"),)
                return
        start(self.shell, self._choices.deal, self._choices.players, self._lesson.address())

    def draw(self) -> h.Node:
        texts, game = self.shell.texts, self._choices.deal.game.id
        return page(
            texts,
            "lesson",
            texts(f"game.{game}"),
            h.div(".columns")[
                about_game(self.shell, self._choices),
                h.section(".box.choices")[self._who_is_it() if self._earlier else self._seating()],
            ],
        )

    def _who_is_it(self) -> h.Node:
        texts, last = self.shell.texts, self._earlier[0]
        players, when = last.record.players, self.shell.device.date_words(last.date, texts.language)
        carry_on = SameTable() if last.ending else going("match", id=last.id)
        return h.div(".scroll.earlier")[
            h.h2[texts("lesson.played-before")],
            button(texts("lesson.new-table"), NewTable(), "primary", "people"),
            h.div(".before")[
                team(texts, players, range(len(players))),
                h.small[texts("lesson.last-played", when=when)],
                button(texts("lesson.same-table"), carry_on, "light", "play"),
                hand_in(texts, last.link, last.id),
            ],
        ]

    def _seating(self) -> h.Node:
        texts, choices, ask = self.shell.texts, self._choices, self._lesson.choices.ask
        deal, label, faults = choices.deal, texts("setup.players"), (*choices.faults, *self._faults)
        counts = {str(count): str(count) for count in self._counts}
        told = lesson_words(texts, self._lesson, deal)
        return [
            h.div(".scroll")[
                row(label, one_of(label, choosing("players"), counts, str(deal.players))),
                seats(texts, choices, names_optional=ask is not Ask.NAME),
                ask is not Ask.NOTHING and h.small[texts(f"lesson.asks.{ask}")],
                can_face(deal.game.id, choices.players)
                and row(texts("seating"), seating_choice(texts, self.shell.facing)),
                support_row(texts, choices),
                h.p(".locked")[icon("board"), h.span[h.b[texts("lesson.locked")], h.small[told]]],
            ],
            [h.p(".fault", role="alert")[texts.fault(fault)] for fault in faults],
            button(texts("setup.start"), None if choices.faults else Start(), "primary", "play", key="Enter"),
        ]
