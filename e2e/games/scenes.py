"""Every table in its main states, as the app draws them.

Each game has a function here that is named for it, and yields a name whenever the table is ready.
"""

from dataclasses import replace
from unittest.mock import patch

from getsmart_app.links import Address, Deal
from getsmart_app.pages.pupil.match.playing import start
from getsmart_app.teaching.comparing import mix_up
from getsmart_core.cards.card import Deck
from getsmart_core.cards.question import Throw
from getsmart_core.play.moves import Moment
from getsmart_core.play.record import Player
from getsmart_core.play.registry import GAMES
from tests.app.pretend import actions, opened
from tests.app.writing import next_step, open_lines, write
from tests.games.eights import lay_out
from tests.games.matching import groups_of, lay, take_turn
from tests.games.racing import a_pair, take_trick
from tests.games.rigging import both_right, go_on, play
from tests.games.spies.function_war import right_answer
from tests.games.spies.practice import right_answer as practice_answer

NAMES = ("Nora", "Emil", "Sara", "Jonas")
LONGEST_NAMES = ("Maximilian Magne", "Wilhelmine Marie", "Mohammed Mustafa", "Anne-Margrethe W")


def dealt(keys, names=NAMES, support=False, *, first_game=True):
    app = opened(language="nb")
    if not first_game:
        app.go(f"#play?{keys}")
        app.act("finish")
    deal = Deal.read(Address.read(f"#play?seed=7&{keys}").keys)
    start(app, deal, tuple(Player(seated.name, seated.computer, support) for seated in deal.seated(names)))
    return app, app.live.match


def by_code(match, codes):
    cards = {card.code: card for card in match.table.deck.cards}
    return tuple(cards[code] for code in codes.split())


def stack(match, *piles):
    """Deals the trick again, with these cards on top of each side's pile."""
    sides = tuple(
        replace(side.afresh(), draw=pile + side.draw)
        for side, pile in zip(match.state.sides, piles, strict=True)
    )
    match.state = match.game.lay(replace(match.state, sides=sides, ruling=None), Moment(0))


def tie(match):
    """Both sides answer rightly, and with the same value."""
    near, far = match.state.sides
    match.state = match.state.with_side(
        1, replace(far, card=near.card, throw=near.throw, question=near.question)
    )
    both_right(match)


def press(app, start):
    app.act(next(action for action in actions(app) if action.startswith(start)))


def in_lines():
    app, match = dealt("game=war")
    for seat in (0, 1):
        open_lines(app, seat)
    for _ in range(3):
        next_step(app)
    write(app, "(1+2/3)^2-1/")
    write(app, "↑+1⏎", 1)
    yield "lines", app
    tie(match)
    go_on(match)
    open_lines(app, 1)
    yield "lines-at-war", app

    app, match = dealt("game=war&deck=equations", support=True)
    both_sides = [card for card in match.table.deck.cards if card.text.count("x") == 2]
    stack(match, (both_sides[0],), (max(both_sides, key=lambda card: len(card.text)),))
    next_step(app)
    write(app, "↑+7⏎")
    yield "equation-lines", app


def war():
    app, match = dealt("game=war")
    yield "dealt", app
    play(match, 0, "answer 16")
    play(match, 1, "answer -3")
    yield "hint", app
    play(match, 0, "answer 17")
    yield "worked", app
    go_on(match)
    tie(match)
    yield "tie", app
    go_on(match)
    yield "at-war", app
    for seat in (0, 0, 1, 1):
        play(match, seat, "answer 998" if match.state.sides[seat].question.tries else "answer 999")
    yield "at-war-worked", app

    yield from in_lines()

    app, match = dealt("game=war&players=4", LONGEST_NAMES, support=True, first_game=False)
    yield "teams-lines", app
    for seat in (0, 1):
        app.act(f"draft {seat} ~at-once")
    yield "teams", app
    for _ in range(2):
        play(match, 0, "answer 17")
    play(match, 1, "answer -3")
    yield "teams-worked", app
    yield "paper", dealt("game=war&check=paper&seat2=easy")[0]

    app, match = dealt("game=war&deck=fractions")
    square = next(card for card in match.table.deck.cards if getattr(card.face, "parts", 0) == 100)
    stack(match, (square,), (next(card for card in match.table.deck.cards if card.show == "line"),))
    yield "drawings", app

    app, match = dealt("game=war&deck=fractions", first_game=False)
    by_text = {card.text: card for card in match.table.deck.cards}
    stack(match, (by_text["3 1/4 − 1 3/4"],), (by_text["1/2 + 1/4"],))
    play(match, 0, "answer 6/4")
    play(match, 1, "answer 2/6")
    yield "numbers-hint", app
    for _ in range(2):
        play(match, 0, "answer 2 1/2")
    play(match, 1, "answer 3/4")
    yield "numbers-worked", app
    go_on(match)
    tie(match)
    go_on(match)
    yield "numbers-at-war", app

    app, match = dealt("game=war&deck=equations", first_game=False)
    by_text = {card.text: card for card in match.table.deck.cards}
    stack(match, (by_text["(x + 7)/3 = (3 − x)/2"],), (by_text["5x − 3 = 2x + 9"],))
    play(match, 0, "answer 99")
    play(match, 1, "answer 12/7")
    yield "equations-hint", app
    for seat in (0, 1):
        play(match, seat, "answer 98")
    yield "equations-worked", app


def five_card_war():
    app, match = dealt("game=five-card-war&players=3", LONGEST_NAMES)
    play(match, 0, f"mark {match.state.sides[0].row[1].code}")
    yield "choosing", app
    for side in match.state.sides:
        play(match, side.seat, f"choose {side.row[0].code}")
    both_right(match)
    yield "hindsight", app
    go_on(match)
    for side in match.state.sides:
        play(match, side.seat, f"choose {side.row[0].code}")
    tie(match)
    go_on(match)
    yield "at-war", app

    app, match = dealt("game=five-card-war", first_game=False)
    quotient = next(card for card in match.table.deck.cards if card.expression.value(0, 0) is None)
    near = match.state.sides[0]
    unlucky = replace(near, row=(quotient, *near.row[1:]), throw=Throw(0, 0), best=None, deadline=None)
    match.state = match.state.with_side(0, unlucky)
    yield "no-value", app


def function_war():
    app, match = dealt("game=function-war")
    cards = match.table.deck.cards
    graph = next(card for card in cards if card.show == "graph")
    twin = next(card for card in cards if card.show == "table" and card.function == graph.function)
    other = next(
        card
        for card in cards
        if card.level == 3 and card.show == "formula" and card.function != graph.function
    )
    stack(match, (graph, *cards[:3], twin, *cards[:3], graph), (twin, *cards[:3], graph, *cards[:3], other))
    yield "dealt", app
    for number in range(2):
        for seat in range(2):
            play(match, seat, f"function {right_answer(match.state, seat)}")
        go_on(match)
        yield f"war-{number + 1}", app
    for _ in range(2):
        play(match, 0, "function 7;7")
    play(match, 1, "function 7;7")
    yield "worked", app
    play(match, 1, f"function {right_answer(match.state, 1)}")
    press(app, "solution-read")
    yield "valuing", app
    open_lines(app)
    yield "lines", app
    both_right(match)
    yield "ruling", app


def crazy_eights():
    app, match = dealt("game=crazy-eights&players=4&combinations=on", LONGEST_NAMES)
    yield "hand-over", app
    lay_out(match, ("8H 2H 3H 4H 5H 6H 7H 9H 10H JH QH KH", "2S 3S", "4S 5S 6S", "7S 9S"), "5C")
    app.act("take-over")
    yield "hand", app
    press(app, "picked")
    yield "eight", app
    app.act("picked 1.0.0 yes product 1 2H,3H")
    yield "combining", app
    app, match = dealt("game=crazy-eights&players=3&seat2=easy&seat3=hard", first_game=False)
    lay_out(match, (mistaken(match)[0].code + " 2S 3S 4D", "5S 6S", "7S 9S"), mistaken(match)[1].code)
    play(match, 0, f"play {mistaken(match)[0].code}")
    yield "refused", app
    app, match = dealt("game=crazy-eights&deck=purple&open=on")
    press(app, "picked")
    yield "purple", app
    app, match = dealt("game=crazy-eights&work=on&open=on", LONGEST_NAMES)
    lay_out(match, ("6C 8H", "2S 3S"), "5C")
    for move in ("play 6C", "call"):
        play(match, 0, move)
    yield "earning", app
    open_lines(app, 0)
    yield "earning-in-lines", app
    for _ in range(2):
        app.act("move 0 answer 987")
    yield "unearned", app


def mistaken(match):
    """Two cards of different suits that a slip would make equal."""
    texts, deck = opened().texts, match.table.deck
    return next(
        (first, second)
        for first in reversed(deck.cards)
        for second in deck.cards
        if first.suit != second.suit
        and "8" not in first.code + second.code
        and deck.group(first) != deck.group(second)
        and mix_up(texts, first, second)
    )


def memory():
    app, match = dealt("game=memory&players=4&level=3", LONGEST_NAMES)
    first, second = mistaken(match)
    match.state = replace(match.state, lying={**match.state.lying, "A1": first, "B2": second})
    for place in ("A1", "B2"):
        play(match, match.state.seat, f"turn {place}")
    yield "asking", app
    play(match, match.state.seat, "say equal")
    yield "miss", app
    app, match = dealt("game=memory&deck=purple&size=10&faceup=on", first_game=False)
    yield "face-up", app
    take_turn(match, equal=False, say="equal")
    yield "face-up-miss", app
    app, match = dealt("game=memory&size=6&faceup=on&players=1")
    take_turn(match, equal=True)
    yield "trick", app


def lightning():
    for name, keys in {
        "two": "players=2",
        "four": "players=4&deck=purple",
        "each": "each=on&deck=purple",
        "computer": "seat2=easy&deck=purple&spread=12",
        "three": "players=3",
        "each-grey": "each=on",
    }.items():
        app, match = dealt(f"game=lightning&{keys}", LONGEST_NAMES if name == "four" else NAMES)
        take_trick(match, 0, equal=False)
        play(match, 1, f"take {a_pair(match, 1)[0].code}")
        yield name, app
        if name in ("two", "four"):
            for seat in range(1, len(match.players)):
                play(match, seat, f"take {a_pair(match, seat)[0].code}")
            if name == "two":
                trays = match.state.trays
                match.state = replace(
                    match.state, trays=(trays[0]._replace(tricks=(mistaken(match),)), trays[1])
                )
            app.act("finish")
            app.act("trick 1")
            yield f"{name}-review", app


def sort():
    app, match = dealt("game=sort")
    yield "dealt", app
    groups = groups_of(match)
    lay(match, 1, groups[0])
    lay(match, 2, groups[1] + groups[2][:1])
    lay(match, 3, groups[2][1:])
    play(match, 0, "check")
    lay(match, 2, groups[3][:1])
    play(match, 0, "check")
    yield "explained", app
    for deck in ("grey", "purple"):
        app, match = dealt(f"game=sort&groups=all&deck={deck}")
        for number, group in enumerate(groups_of(match)[:-2], 1):
            lay(match, number, group)
        yield f"all-{deck}", app
    app, match = dealt("game=sort&groups=6&deck=purple", first_game=False)
    groups = groups_of(match)
    lay(match, 1, groups[0] + groups[1] + groups[2])
    lay(match, 2, groups[3])
    lay(match, 3, groups[4][1:])
    play(match, 0, "check")
    yield "tall", app


def practice():
    def right(match, cards):
        for _ in range(cards):
            play(match, 0, f"{match.state.attempt.asked.verb} {practice_answer(match.state, 0)}")

    app, match = dealt("game=practice")
    yield "dealt", app
    right(match, 3)
    yield "risen", app
    play(match, 0, "answer 998")
    yield "hinted", app
    play(match, 0, "answer 999")
    yield "worked", app
    play(match, 0, "next")
    open_lines(app)
    write(app, "↑")
    yield "lines", app
    for deck in ("purple", "fractions", "inequalities"):
        app, match = dealt(f"game=practice&deck={deck}&goal=30&time=10", first_game=False)
        right(match, 4)
        yield deck, app
    for answer in ("x<97", "x<98"):
        play(match, 0, f"solve {answer}")
    yield "inequality-worked", app
    for name, text in (("graph", "y = 500 · 0.8^x"), ("table", "g(x) = x² + 2x − 3")):
        app, match = dealt("game=practice&deck=curves")
        (card,) = (card for card in match.table.deck.cards if card.text == text)
        posed = match.state.posed._replace(card=card, question=card.practice)
        match.state = replace(match.state, posed=posed, attempt=match.table.attempt(card.practice))
        for answer, state in ((97, "hint"), (98, "worked")):
            play(match, 0, f"answer {answer}")
            yield f"curve-{name}-{state}", app
    app, match = dealt("game=practice&deck=purple&topic=graphs")
    for answer in ("97;1", "98;1"):
        play(match, 0, f"function {answer}")
    yield "line-worked", app
    app, match = dealt("game=practice&deck=stories&topic=stories")
    play(match, 0, "function 97;1")
    yield "story", app
    app, match = dealt("game=practice&goal=10")
    right(match, 10)
    app.live.lingering = True
    yield "reached", app


def pads():
    """Drawings with every pad open. Where one opens depends on the seating, so each is dealt for its own."""
    for game in GAMES:
        for facing in (False, True) if "war" in game else (False,):
            app, match = dealt(f"game={game}", LONGEST_NAMES)
            app.facing = facing
            app.act("take-over")
            if game == "memory":
                for place in ("A1", "B2"):
                    play(match, match.state.seat, f"turn {place}")
            for action in actions(app):
                if action.startswith("pad "):
                    app.act(action)
            yield f"pads {game} {'facing' if facing else 'beside'}", app.draw()


def drawings(game):
    """Each state's HTML: side by side, and facing where that differs."""
    scene = globals().get(game.replace("-", "_"))
    assert scene, f"{game} has no function in {__name__}, so its table's layout would go unchecked"
    for name, app in scene():
        app.facing = False
        beside = app.draw()
        yield f"{scene.__name__} {name} beside", beside
        app.facing = True
        if (facing := app.draw()) != beside:
            yield f"{scene.__name__} {name} facing", facing


def with_texts():
    """Every drawing again, with the room that a deck with texts gets."""
    with patch.object(Deck, "worded", property(lambda deck: True)):
        return [drawing for game in GAMES for drawing in drawings(game)] + [*pads()]
