"""A group in its lesson: the activities in order, and the seats for the one that is next."""

import htpy as h

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose, Start
from getsmart_app.links import AWAY, SEATS, Address, Deal, link
from getsmart_app.pages.lessons import activity_words, deal_of
from getsmart_app.pages.menu import row
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.lesson.tables import Tables, chairs_for
from getsmart_app.pages.pupil.lesson.way import Stage, matches_in, stage_of, step, steps, yet_to_play
from getsmart_app.pages.pupil.match.dealing import dealt
from getsmart_app.pages.pupil.match.playing import Playing, resumed
from getsmart_app.pages.pupil.setup import Name, TakingSeats
from getsmart_app.storage.pupil_groups import COMPUTER, Part, PupilGroup
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_app.widgets.controls import button, going
from getsmart_app.widgets.icons import icon
from getsmart_app.widgets.people import score_list
from getsmart_core.classroom.choices import LEFT_TO_TABLE, Ask
from getsmart_core.classroom.lessons import obstacles
from getsmart_core.faults import BadInput, Fault
from getsmart_core.play.record import Player, Skill
from getsmart_core.play.settings import LEVEL


class WhoAreWe(Action):
    """The way back from having said that we were new."""


class TakeTurn(Action):
    chair: int | None = None
    """With none, someone who has not played yet."""


class LessonPage(TakingSeats):
    """The teacher's choices are locked, and are not remembered for the next game from the menu."""

    def __init__(self, shell: Shell, tables: Tables, group: PupilGroup | None) -> None:
        super().__init__(shell, deal_of(tables.lesson, 0, shell.decks))
        self.tables, self.group, self._lesson = tables, group, tables.lesson
        self._pupils = tables.pupils(group) if group else {}
        self._stages = [stage_of(tables, group, at) for at in range(len(self._lesson.activities))]
        self._touched = shell.device.date()
        self._turn_to(self._next())

    def _next(self) -> int:
        """The first that is not done, from where the group last played."""
        group, places = self.group, range(len(self._stages))
        last = group.matches[self.tables.matches(group)[-1].id].activity if group else 0
        return next((at for at in (*places[last:], *places) if self._stages[at] is not Stage.DONE), last)

    def _turn_to(self, at: int) -> None:
        deal = deal_of(self._lesson, at, self.shell.decks)
        deck = self.shell.decks.named(deal.deck)
        found = obstacles(deal.game, deal.settings, deck)
        if not (counts := [players for players, faults in found.items() if not faults]):
            raise BadInput(*found[deal.players])
        self._at, self._counts, self.faults = at, counts, ()
        self._free_level = deal.settings[LEVEL.key] == LEFT_TO_TABLE
        waiting = yet_to_play(self.tables, self.group, at)
        chairs = [*waiting, *(chair for chair in self._pupils if chair not in waiting)]
        people = len(chairs) or (1 if self._lesson.choices.homework else deal.players)
        players = min(counts, key=lambda count: abs(count - people))
        computers = tuple(
            Skill.MEDIUM if deal.game.computers and people <= seat < players else None
            for seat in range(len(SEATS))
        )
        self.deal = deal._replace(players=players, computers=computers)
        self._seat_pupils(dict(enumerate(chairs[: deal.game.players[-1]])))
        if self._free_level:
            played = self.tables.matches(self.group) if self.group else []
            levels = [*(each.record.settings[LEVEL.key] for each in played[-1:]), *LEVEL.choices]
            deals = [Deal.read(self.deal.keys() | {LEVEL.key: level}) for level in levels]
            self.deal = next(
                (each for each in deals if not super(LessonPage, self).obstacles(each)), deals[-1]
            )

    def _seat_pupils(self, chairs: dict[int, int]) -> None:
        """By seat. Whoever takes any other seat is new to the group."""
        self._chairs, self.names = chairs, [""] * self.deal.game.players[-1]
        self.supported = {seat for seat, chair in chairs.items() if self._pupils[chair].support}
        for seat, chair in chairs.items():
            self.names[seat] = self._pupils[chair].name

    @property
    def _sitting(self) -> dict[int, int]:
        players = self.players
        return {
            seat: chair
            for seat, chair in self._chairs.items()
            if seat < len(players) and not players[seat].computer
        }

    @property
    def _under_way(self) -> SavedMatch | None:
        return next((each for each in matches_in(self.tables, self.group, self._at) if not each.ending), None)

    def obstacles(self, deal: Deal) -> tuple[Fault, ...]:
        players = self.players
        if all(player.computer for player in players):
            return (Fault("lesson.no-person"),)
        if len({*self._pupils, *chairs_for(players, self._pupils, self._sitting)} - {COMPUTER}) > len(SEATS):
            return (Fault("lesson.too-many"),)
        return super().obstacles(deal)

    def act(self, action: Action) -> None:
        touched, self._touched = self._touched, self.shell.device.date()
        if self.group and self._touched - touched > AWAY:
            self.shell.go(link("lesson", match=self.tables.matches(self.group)[-1].id), replace=True)
            return
        match action:
            case Choose("activity", number) if number in map(str, range(1, len(self._stages) + 1)):
                self._turn_to(int(number) - 1)
            case TakeTurn(chair) if chair is None or chair in self._pupils:
                self._take_turn(chair)
            case Start() if saved := self._under_way:
                self.resume(saved)
            case Start() if not self.obstacles(self.deal):
                self._start()
            case Name(seat) if seat in self._chairs:
                pass
            case Choose(key) if key not in ("players", *SEATS, *[LEVEL.key] * self._free_level):
                pass
            case _:
                super().act(action)

    def _take_turn(self, chair: int | None) -> None:
        """They take the last seat that a person has, and whoever had the first gets up."""
        seats = [seat for seat, player in enumerate(self.players) if not player.computer] or [0]
        queue = [*(self._chairs.get(seat) for seat in seats[1:]), chair]
        self._seat_pupils({seat: each for seat, each in zip(seats, queue, strict=True) if each is not None})

    def _start(self) -> None:
        # Said once: pupils who cannot hand in may still want to play.
        if not self.faults and not self._afresh().keep():
            self.faults = (Fault("lesson.not-kept"),)
            return
        choices, first = self._lesson.choices, not matches_in(self.tables, self.group, self._at)
        deal = self.deal._replace(seed=choices.number + self._at if choices.same_deal and first else None)
        chairs = chairs_for(self.players, self._pupils, self._sitting)
        self.shell.show(self._deal(deal, self.players, Part(self._at, tuple(chairs))))

    def _afresh(self) -> Tables:
        """Another tab may have played in this lesson meanwhile."""
        return Tables(self.shell, self._lesson)

    def _deal(self, deal: Deal, players: tuple[Player, ...], part: Part) -> Playing:
        tables = self._afresh()
        live = dealt(self.shell, deal, players, tables.link)
        known = self.group and tables.owner(self.tables.matches(self.group)[-1].id)
        tables.add(known or tables.new_group(), live.saved(), part)
        tables.keep()
        self.shell.readdress(Address("match", {"id": live.id, "same": "yes"}))
        return Playing(self.shell, live)

    def again(self, saved: SavedMatch) -> Page:
        """With the cards that were handed out, also where they have since been mended."""
        record, part = saved.record, self.group.matches[saved.id] if self.group else None
        if part is None or (part.activity == self._at and self._under_way):
            return self
        game = deal_of(self._lesson, part.activity, self.shell.decks).game
        deal = Deal(game, self.shell.decks.lend(record.deck), len(record.players), record.settings)
        return self._deal(deal, record.players, part)

    def resume(self, saved: SavedMatch) -> None:
        self.shell.show(resumed(self.shell, self.shell.matches.load(saved.id)))
        self.shell.readdress(Address("match", {"id": saved.id, "same": "yes"}))

    def name_at(self, seat: int) -> h.Node:
        """A pupil who has played keeps their name, so that nobody takes over another's answers."""
        if seat not in self._chairs:
            return super().name_at(seat)
        return h.b(".seated")[self._called(self._chairs[seat])]

    def _called(self, chair: int) -> str:
        return self._pupils[chair].name or self.texts("player", number=chair + 1)

    def above_the_columns(self) -> h.Node:
        texts, group, games = self.texts, self.group, [each.game for each in self._lesson.activities]
        if not group and len(games) == 1:
            return None
        to = going("hand-in", id=self.tables.matches(group)[-1].id) if group else None
        handed = bool(group and self.tables.has_handed_in_all(group))
        note = texts("lesson.handed-in" if handed else "lesson.stage.last")
        last = step(to, icon("tick" if handed else "qr"), texts("lesson.hand-in"), note, look="done" * handed)
        return steps(texts, games, self._stages, self._at, last)

    def draw(self) -> h.Node:
        texts, saved = self.texts, self._under_way
        if saved:
            so_far = [h.h2[texts("home.unfinished")], score_list(texts, saved.record, saved.standings)]
            way_on = button(texts("resume"), Start(), "primary", "play", key="Enter")
            return self.beside_the_rules([h.div(".scroll")[so_far, self._locked()], way_on])
        ask = self._lesson.choices.ask
        level = next(each for each in self.deal.game.settings if each.key == LEVEL.key)
        choices = h.div(".scroll")[
            self.seats(self._counts, names_optional=ask is not Ask.NAME and not self.group),
            self._waiting(),
            ask is not Ask.NOTHING and not self.group and h.small[texts(f"lesson.asks.{ask}")],
            self._free_level and self.setting_row(self.deal, level),
            self.seating_row(),
            self.support_row(),
            self._locked(),
        ]
        return self.beside_the_rules([choices, self._way_on()])

    def _way_on(self) -> h.Node:
        texts, group = self.texts, self.group
        if not group or {*self._stages} != {Stage.DONE}:
            return self.way_on()
        faults = self.obstacles(self.deal)
        return [
            self.alerts((*faults, *self.faults)),
            button(texts("result.again"), None if faults else Start(), "light", "again"),
            button(
                texts("lesson.hand-in"),
                going("hand-in", id=self.tables.matches(group)[-1].id),
                "primary",
                "qr",
            ),
        ]

    def _waiting(self) -> h.Node:
        """Those of the group who have no seat in this game."""
        texts, sitting = self.texts, self._sitting
        turns = [
            button(self._called(chair), TakeTurn(chair), "light", "swap")
            for chair in self._pupils
            if chair not in sitting.values()
        ]
        if len(sitting) == self._counts[-1] and len(self._pupils) < len(SEATS):
            turns.append(button(texts("lesson.someone-new"), TakeTurn(), "plain"))
        label = texts("lesson.take-turns")
        return bool(turns) and row(label, h.div(".turns", role="group", aria_label=label)[turns])

    def _locked(self) -> h.Node:
        texts, tables, group = self.texts, self.tables, self.group
        told = activity_words(texts, self._lesson, self._at, self.kind)
        earlier = any(
            tables.can_join(each, group)
            if group
            else tables.is_open(each) or not tables.has_handed_in_all(each)
            for each in tables.groups
        )
        return [
            h.p(".locked")[icon("board"), h.span[h.b[texts("lesson.locked")], h.small[told]]],
            earlier and button(texts("lesson.been-here"), WhoAreWe(), "plain", "people"),
        ]
