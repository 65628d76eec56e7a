"""Crazy eights (Vri åtter): V1–V13.

Each player gets seven cards, and the first to be rid of them wins. A card goes on the pile if it follows
the suit or equals the top card. An eight goes on anything, and names a suit. With combinations, two cards
go together if their sum, difference, product or quotient equals the top card.

A player who does not play draws, three cards at most, and may then pass. A play that does not match goes
back to the hand, and too many of them end the turn with a card drawn, as the hourglass does. A player who
is left with one card must call it, or draw three if another knocks first.

With `work`, a card that needs no maths to match must be earned by answering its question.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace

from getsmart_core.cards.card import Card, Suit
from getsmart_core.faults import Fault
from getsmart_core.games.crazy_eights.turns import (
    CALL,
    DRAW,
    MOST_DRAWS,
    NEXT,
    PASS,
    Close,
    Earning,
    EightsView,
    Fit,
    Knock,
    Play,
    Turn,
    clockwise,
    combining_moves,
    knock_on,
    single_plays,
)
from getsmart_core.play.comparing import compared
from getsmart_core.play.game import Game, Standing, State, with_one
from getsmart_core.play.moves import Answer, Moment, Move
from getsmart_core.play.posing import dice_of, posings, tell_throw
from getsmart_core.play.questions import MISSES_ALLOWED, SHOW
from getsmart_core.play.settings import (
    COMBINATIONS,
    DICE,
    HOURGLASS,
    LEVEL,
    MINUTE,
    PRACTICE_OR_CONTEST,
    TIME,
    Check,
    Setting,
    house_rule,
    switch,
)
from getsmart_core.play.table import Table

WORK = house_rule("work", handed_out="on", leading=True)
WORK_DICE = replace(DICE, since={"1to6": 2, "-5to5": 2})
OPEN_HANDS = switch("open", "off")
PLAY_ON = switch("playon", "off")
AUTO = "auto"
TURN_TIME: Setting[int | None] = Setting(HOURGLASS.key, {AUTO: MINUTE, **HOURGLASS.choices}, AUTO)

FULL_HAND, SMALLEST_HAND, LEFT_OVER = 7, 4, 12
KNOCK_COSTS = 3
MOST_TURNS = 300


@dataclass(frozen=True, kw_only=True)
class Round(State):
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    pile: tuple[Card, ...]
    """The top card last."""
    turn: Turn
    named: Suit | None = None
    past: tuple[Turn, ...] = ()
    exposed: int | None = None
    """The seat that went down to one card without a call, for as long as it can be knocked on."""
    out: tuple[int, ...] = ()
    stuck: int = 0
    """The turns in a row that ended with no play and nothing to draw."""
    refills: int = 0

    @property
    def can_draw(self) -> bool:
        return bool(self.stock) or len(self.pile) > 1

    def holding(self, seat: int, hand: tuple[Card, ...]) -> "Round":
        return replace(self, hands=with_one(self.hands, seat, hand))


def hourglass(state: Round) -> int | None:
    """V8: left to itself, the hourglass comes with combinations. V13: an answer is not timed."""
    table = state.table
    off = table.settings[TURN_TIME.key] == AUTO and not table.combining
    return None if off or state.turn.earning else table[TURN_TIME]


def may_draw(state: Round) -> bool:
    return state.turn.drawn < MOST_DRAWS and state.can_draw


class CrazyEights(Game[Round, EightsView]):
    id = "crazy-eights"
    players = range(2, 5)
    endings = ("crazy-eights.out", "crazy-eights.one-left", "crazy-eights.stuck", "crazy-eights.too-long")
    settings = (
        WORK,
        PRACTICE_OR_CONTEST,
        LEVEL.defaulting_to("2"),
        WORK_DICE,
        COMBINATIONS,
        TURN_TIME,
        OPEN_HANDS,
        PLAY_ON,
        TIME,
    )

    def counts(self, players: int) -> str:
        return "cards-left"

    def unused(self, settings: Mapping[str, str], players: int) -> Collection[str]:
        needs = ((PLAY_ON, players > 2), (WORK_DICE, settings.get(WORK.key) == "on"))
        return [setting.key for setting, met in needs if not met]

    def obstacle(self, table: Table) -> Fault | None:
        """The smallest hands, a card to start the pile, and one turn's draws."""
        needed = SMALLEST_HAND * table.players + 1 + MOST_DRAWS
        return Fault("too-few-cards", {"needed": needed}) if len(table.cards) < needed else None

    def deal(self, table: Table, now: Moment) -> Round:
        cards, players = table.chance("deal").shuffled(table.cards), table.players
        size = max(SMALLEST_HAND, min(FULL_HAND, (len(cards) - LEFT_OVER) // players))
        hands = tuple(cards[seat * size : (seat + 1) * size] for seat in range(players))
        top, *stock = cards[players * size :]
        dealer = table.chance("dealer").below(players)
        now.tell("crazy-eights.dealt", [dealer], [top], count=size)
        turn = Turn((dealer + 1) % players, 1, now.at, top, top.suit)
        return Round(table=table, hands=hands, stock=tuple(stock), pile=(top,), turn=turn)

    def moves(self, state: Round, seat: int) -> Iterator[Move]:
        turn, hand, combining = state.turn, state.hands[seat], state.table.combining
        if state.exposed is not None:
            yield CALL if seat == state.exposed else knock_on(state.exposed)
        if seat != turn.seat:
            return
        if not turn.called and len(hand) <= (3 if combining else 2):
            yield CALL
        if turn.earning:
            asked = turn.earning.attempt.moves
            yield from (*asked, SHOW) if asked and state.table.may_ask(seat) else asked or (NEXT,)
            return
        yield DRAW if may_draw(state) else PASS
        yield from (play.move for card in hand for play in single_plays(card))
        if combining:
            yield from combining_moves(hand)

    def apply(self, state: Round, seat: int, move: Move, now: Moment) -> Round:
        if move == CALL:
            return call(state, seat, now)
        if move.verb == "knock":
            return knock(state, seat, now)
        if state.turn.earning:
            return answer_for(state, state.turn.earning, move, now)
        state = replace(state, exposed=None)
        if move == DRAW:
            return draw_in_turn(state, now)
        if move == PASS:
            now.tell("crazy-eights.passed", [seat])
            return end_turn(state, Close.PASSED, now)
        play = Play.read(move, state.hands[seat])
        if earning := to_earn(state, play, now):
            return replace(state, turn=replace(state.turn, earning=earning))
        return lay(state, play, now) if judge(state, play, now) else refuse(state, play, now)

    def at_time(self, state: Round, now: Moment) -> Round:
        return state

    def deadline(self, state: Round) -> int | None:
        allowed = hourglass(state)
        return None if allowed is None else state.turn.began + allowed

    def time_out(self, state: Round, now: Moment) -> Round:
        now.tell("crazy-eights.too-slow", [state.turn.seat])
        return forfeit(replace(state, exposed=None), Close.TOO_SLOW, now)

    def secret_turn(self, state: Round) -> int | None:
        return None if state.table[OPEN_HANDS] else state.turn.seat

    def view(self, state: Round, seats: Collection[int]) -> EightsView:
        table = state.table
        return EightsView(
            hands=tuple(
                hand if table[OPEN_HANDS] or seat in seats else None for seat, hand in enumerate(state.hands)
            ),
            counts=tuple(map(len, state.hands)),
            stock=len(state.stock),
            pile=len(state.pile),
            top=state.pile[-1],
            named=state.named,
            turn=state.turn.seen(),
            may_draw=may_draw(state),
            past=state.past,
            out=state.out,
            combinations=table.combining,
            hourglass=hourglass(state),
            ending=state.ending,
        )

    def standings(self, state: Round) -> tuple[Standing, ...]:
        """V9: those who are out in the order they went out, and then the fewest cards."""
        ranks = [
            (len(hand), state.out.index(seat) if seat in state.out else 0)
            for seat, hand in enumerate(state.hands)
        ]
        return tuple(
            Standing((seat,), rank[0], 1 + sum(other < rank for other in ranks))
            for seat, rank in enumerate(ranks)
        )


def judge(state: Round, play: Play, now: Moment) -> bool:
    """Whether a play matches. One that rests on maths counts toward the player's accuracy."""
    turn, deck = state.turn, state.table.deck
    if turn.rests_on(play) in (Fit.EIGHT, Fit.SUIT):
        return True
    first_try = not turn.misses
    if play.operation:
        first, second = map(deck.group, play.cards)
        right = deck.combinations.get((first, play.operation, second)) == deck.group(turn.target)
        codes = tuple(card.code for card in (*play.cards, turn.target))
        answer = Answer(turn.seat, "combination", codes, (), str(play.operation), right, first_try)
    else:
        answer = compared(deck, play.top, turn.target).answer(turn.seat, says_equal=True, first_try=first_try)
    now.answers.append(answer)
    return answer.right


def to_earn(state: Round, play: Play, now: Moment) -> Earning | None:
    """V13. A card that has no question to ask is laid as it is."""
    table, turn = state.table, state.turn
    if not table[WORK] or turn.rests_on(play) not in (Fit.EIGHT, Fit.SUIT):
        return None
    posed = next(posings(table.deck, play.top, table[WORK_DICE], table.chance("work", turn.number)), None)
    if posed is None:
        return None
    now.tell("crazy-eights.to-earn", [turn.seat], play.cards)
    dice = {die: getattr(posed.throw, die) for die in dice_of(table.deck, play.top)}
    tell_throw(table.deck, posed, turn.seat, now)
    return Earning(play, dice, table.attempt(posed.question, staked=turn.seat not in table.supported))


def answer_for(state: Round, earning: Earning, move: Move, now: Moment) -> Round:
    """V13: a right answer lays the card at once. Anything else stays until its player has read it."""
    turn = state.turn
    if move != NEXT:
        attempt = earning.attempt.answered(move, turn.seat, earning.play.top.code, now)
        state = replace(state, turn=replace(turn, earning=earning._replace(attempt=attempt)))
        if not attempt.settled or attempt.failed or attempt.needs_working:
            return state
    elif earning.lost:
        now.tell("crazy-eights.unearned", [turn.seat], earning.play.cards)
        return forfeit(state, Close.UNEARNED, now)
    return lay(state, earning.play, now)


def lay(state: Round, play: Play, now: Moment) -> Round:
    turn, seat = state.turn, state.turn.seat
    top = f"{play.top.rank}{play.top.suit.symbol}"
    kind = f"crazy-eights.laid.{turn.rests_on(play)}"
    now.tell(kind, [seat], play.cards, suit=play.suit.symbol, sign=play.sign, top=top)
    hand = tuple(card for card in state.hands[seat] if card not in play.cards)
    under = (card for card in play.cards if card != play.top)
    state = replace(
        state.holding(seat, hand),
        pile=(*state.pile, *under, play.top),
        named=play.named,
        turn=replace(turn, laid=play, refused=None, why=()),
        exposed=seat if len(hand) == 1 and not turn.called else None,
    )
    if not hand:
        now.tell("crazy-eights.out", [seat])
        state = replace(state, out=(*state.out, seat))
    return end_turn(state, Close.PLAYED, now)


def refuse(state: Round, play: Play, now: Moment) -> Round:
    """V12."""
    turn, check = state.turn, state.table[PRACTICE_OR_CONTEST]
    now.tell(f"crazy-eights.refused.{turn.rests_on(play)}", [turn.seat], play.cards, sign=play.sign)
    explained = play.cards if check is Check.PRACTICE else ()
    why = tuple(compared(state.table.deck, card, turn.target) for card in explained)
    state = replace(state, turn=replace(turn, misses=turn.misses + 1, refused=play, why=why))
    return forfeit(state, Close.MISSED, now) if state.turn.misses == MISSES_ALLOWED[check] else state


def forfeit(state: Round, close: Close, now: Moment) -> Round:
    """V8: the turn is lost, and costs a card unless three are drawn."""
    if may_draw(state):
        state = draw_in_turn(state, now)
    return end_turn(state, close, now)


def draw_in_turn(state: Round, now: Moment) -> Round:
    turn = state.turn
    return replace(draw(state, turn.seat, now), turn=replace(turn, drawn=turn.drawn + 1))


def draw(state: Round, seat: int, now: Moment) -> Round:
    """V10: an empty stock is refilled from under the top card."""
    if not state.stock:
        stock = state.table.chance("refill", state.refills).shuffled(state.pile[:-1])
        now.tell("crazy-eights.refilled")
        state = replace(state, stock=stock, pile=state.pile[-1:], refills=state.refills + 1)
    now.whisper("crazy-eights.drew", [seat], state.stock[:1])
    return replace(state.holding(seat, (*state.hands[seat], state.stock[0])), stock=state.stock[1:])


def call(state: Round, seat: int, now: Moment) -> Round:
    now.tell("crazy-eights.called", [seat])
    if seat == state.turn.seat:
        return replace(state, turn=replace(state.turn, called=True))
    return replace(state, exposed=None, past=(*state.past[:-1], replace(state.past[-1], called=True)))


def knock(state: Round, seat: int, now: Moment) -> Round:
    *earlier, forgetful = state.past
    count = min(KNOCK_COSTS, len(state.stock) + len(state.pile) - 1)
    now.tell("crazy-eights.knocked", [seat])
    for _ in range(count):
        state = draw(state, forgetful.seat, now)
    return replace(state, exposed=None, past=(*earlier, replace(forgetful, knock=Knock(seat, count))))


def end_turn(state: Round, close: Close, now: Moment) -> Round:
    turn, players = replace(state.turn, close=close), state.table.players
    past = (*(earlier for earlier in state.past if earlier.seat != turn.seat), turn)
    stuck = 0 if turn.laid or state.can_draw else state.stuck + 1
    state = replace(state, turn=turn, past=past, stuck=stuck)
    if reason := ending(state):
        return replace(state, ending=reason)
    seat, top = next(seat for seat in clockwise(turn.seat, players) if state.hands[seat]), state.pile[-1]
    return replace(state, turn=Turn(seat, turn.number + 1, now.at, top, state.named or top.suit))


def ending(state: Round) -> str | None:
    """V9, V10 and A3, as a turn ends."""
    left = state.table.players - len(state.out)
    if state.out and not state.table[PLAY_ON]:
        return "crazy-eights.out"
    if left == 1:
        return "crazy-eights.one-left"
    if state.stuck == left:
        return "crazy-eights.stuck"
    if state.turn.number == MOST_TURNS:
        return "crazy-eights.too-long"
    return "time" if state.time_up else None


GAME = CrazyEights()
