"""Settings, a seed and moves make a match. Live play and replay take the same path."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import Any

from getsmart_core.cards.card import Deck
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.play.format_1 import table_in_format_1
from getsmart_core.play.game import Standing
from getsmart_core.play.moves import Answer, Event, IllegalMove, Moment, Move
from getsmart_core.play.record import Line, Record
from getsmart_core.play.registry import AnyGame, find_game
from getsmart_core.play.settings import CHECK, TIME, Check
from getsmart_core.play.table import Table

TIME_OUT = Move("time-out")
STOP = Move("stop")


def settings_in_full(game: AnyGame, chosen: Mapping[str, str], players: int) -> dict[str, str]:
    """With the defaults for whatever was not chosen, or BadInput with all that is wrong."""
    offered = {setting.key: setting for setting in game.settings}
    faults = []
    if players not in game.players:
        faults.append(Fault("player-count", {"fewest": game.players[0], "most": game.players[-1]}))
    for key, choice in chosen.items():
        if key not in offered:
            faults.append(Fault("unknown-setting", {"key": key, "choices": ", ".join(offered)}))
        elif choice not in offered[key].choices:
            choices = ", ".join(offered[key].choices)
            faults.append(Fault("unknown-choice", {"key": key, "choice": choice, "choices": choices}))
    if faults:
        raise BadInput(*faults)
    return {key: chosen.get(key, offered[key].default) for key in offered}


def set_table(game: AnyGame, deck: Deck, chosen: Mapping[str, str], players: int, seed: int) -> Table:
    """Raises BadInput if the game cannot be played so."""
    table = Table(deck, settings_in_full(game, chosen, players), players, seed)
    if obstacle := game.obstacle(table):
        raise BadInput(obstacle)
    return table


def obstacles_to(game: AnyGame, deck: Deck, chosen: Mapping[str, str], players: int) -> tuple[Fault, ...]:
    try:
        set_table(game, deck, chosen, players, seed=0)
    except BadInput as bad:
        return bad.faults
    return ()


def carries(deck: Deck, game: AnyGame) -> bool:
    """Whether the game can be dealt with the deck: as it usually is, or with one setting changed."""
    changes = ({setting.key: choice} for setting in game.settings for choice in setting.choices)
    return any(not obstacles_to(game, deck, chosen, game.players[0]) for chosen in ({}, *changes))


def accuracy(answers: Iterable[Answer], seat: int) -> tuple[int, int]:
    """A6: how many questions a player got right at the first try, and out of how many."""
    firsts = [answer.right for answer in answers if answer.seat == seat and answer.first_try]
    return sum(firsts), len(firsts)


class Match:
    """A record, played up to its last legal move. `deck` is the record's deck, compiled."""

    def __init__(self, record: Record, deck: Deck) -> None:
        self.game = find_game(record.game)
        table = set_table(self.game, deck, record.settings, len(record.players), record.seed)
        supported = frozenset(seat for seat, player in enumerate(record.players) if player.support)
        self.format = record.format
        table = table_in_format_1(table) if record.format == 1 else table
        self.table = replace(table, supported=supported, start=record.start)
        self.players = record.players
        if not self.game.computers and any(player.computer for player in self.players):
            raise refusal("no-computers")
        self.at = 0
        self.events: list[Event] = []
        self.answers: list[Answer] = []
        self.unfinished: dict[tuple[object, ...], Answer] = {}
        """The lines that were written after the last try at a question, by its `task`."""
        self._lines: list[str] = []
        self.state: Any = None
        now = Moment(0)
        self._enter(self.game.deal(self.table, now), now)
        for line in record.moves:
            try:
                self._apply(Line.read(line))
            except IllegalMove:
                break
        self.refused = record.moves[len(self._lines) :]
        """The record's moves from the first one that the rules do not allow."""

    def __copy__(self) -> "Match":
        twin = object.__new__(Match)
        vars(twin).update(vars(self), events=[*self.events], answers=[*self.answers], _lines=[*self._lines])
        return twin

    @property
    def record(self) -> Record:
        table, moves = self.table, (*self._lines,)
        return Record(
            self.game.id,
            table.settings,
            self.players,
            table.deck.text,
            table.seed,
            moves,
            self.format,
            table.start,
        )

    @property
    def moves_made(self) -> int:
        return len(self._lines)

    @property
    def over(self) -> bool:
        return self.state.ending is not None

    @property
    def standings(self) -> tuple[Standing, ...]:
        return self.game.standings(self.state)

    @property
    def deadline(self) -> int | None:
        """The playing time at which `advance` next has something to do."""
        agreed = None if self.state.time_up else self.table[TIME]
        due = [at for at in (self.game.deadline(self.state), agreed) if at is not None]
        return min(due) if due and not self.over else None

    @property
    def answer_key(self) -> Deck | None:
        """A5: the key is offered in practice only."""
        return self.table.deck if self.table[CHECK] is Check.PRACTICE else None

    @property
    def secret_turn(self) -> int | None:
        return None if self.over else self.game.secret_turn(self.state)

    def moves(self, seat: int) -> Iterable[Move]:
        seated = seat in range(self.table.players)
        return self.game.moves(self.state, seat) if seated and not self.over else ()

    def allows(self, seat: int, move: Move) -> bool:
        return move.among(self.moves(seat))

    def view(self, seats: Collection[int] = ()) -> Any:
        return self.game.view(self.state, seats)

    def advance(self, at: int) -> None:
        """Let every deadline up to this playing time pass."""
        while (deadline := self.deadline) is not None and deadline <= at:
            self._apply(Line(deadline, None, TIME_OUT))

    def play(self, at: int, seat: int, move: Move) -> None:
        self.advance(at)
        self._apply(Line(at, seat, move))

    def stop(self, at: int) -> None:
        """A3: end the game now, scored as it stands."""
        self.advance(at)
        self._apply(Line(at, None, STOP))

    def _is_legal(self, line: Line) -> bool:
        deadline = self.deadline
        if line.seat is None and line.move == TIME_OUT:
            return line.at == deadline
        if self.over or line.at < self.at or (deadline is not None and line.at >= deadline):
            return False
        return line.move == STOP if line.seat is None else self.allows(line.seat, line.move)

    def _apply(self, line: Line) -> None:
        if not self._is_legal(line):
            raise IllegalMove(str(line))
        now = Moment(line.at)
        if line.seat is not None:
            state = self.game.apply(self.state, line.seat, line.move, now)
        elif line.move == STOP:
            state = replace(self.state, ending="stopped")
        elif line.at == self.game.deadline(self.state):
            state = self.game.time_out(self.state, now)
        else:
            now.tell("time-up")
            state = self.game.at_time(replace(self.state, time_up=True), now)
        self._lines.append(str(line))
        self._enter(state, now)

    def _enter(self, state: Any, now: Moment) -> None:
        self.state, self.at = state, now.at
        self.events += now.events
        self.answers += now.answers
        if self.unfinished or now.unfinished:
            tried = {answer.task for answer in now.answers}
            left = {task: lines for task, lines in self.unfinished.items() if task not in tried}
            self.unfinished = left | {lines.task: lines for lines in now.unfinished}
