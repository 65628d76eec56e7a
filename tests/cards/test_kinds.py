"""A new kind of card, or a new sort of answer, touches no game. Roman numerals stand in for both."""

import ast
import json
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import pairwise

import pytest

from builder import ROOT
from getsmart_core.algebra import Verdict, parse
from getsmart_core.algebra.notation.tree import Letter
from getsmart_core.algebra.tutoring.working import Layout, Note, Step, Working
from getsmart_core.cards.card import Card, Show
from getsmart_core.cards.hints import Named
from getsmart_core.cards.kinds.registry import KINDS
from getsmart_core.cards.question import Prompt, Question
from getsmart_core.decks.compiling import compile_entries
from getsmart_core.decks.reading import kinds
from getsmart_core.decks.reading.faces import Said, read_faces
from getsmart_core.decks.reading.files import Entry
from getsmart_core.decks.stored import from_json, to_json
from getsmart_core.faults import BadInput
from getsmart_core.play.computers import play_out
from getsmart_core.play.match import Match, carries
from getsmart_core.play.record import Player, Record, Skill
from getsmart_core.play.registry import GAMES
from getsmart_core.progress.summary import summarise
from tests.app import pretend
from tests.app.games.test_no_dice import out_of_place
from tests.app.pretend import actions, opened, tap, words
from tests.games.random_play import random_moves
from tests.games.rigging import dealt
from tests.play.test_playthrough import check_play
from tests.sample_decks import built_in

GROUPS = ["IV IIII", "IX VIIII", "V IIIII", "X VV", "VI IIIIII", "XI VVI", "XIV XIIII", "XV VVV", "XX XVV"]


def worth(numeral):
    sizes = [{"I": 1, "V": 5, "X": 10}[sign] for sign in numeral]
    return sum(-size if size < after else size for size, after in pairwise([*sizes, 0]))


class Numeral(Card):
    kind, dice, usual_topic = "numeral", "", "terms"

    @property
    def tree(self):
        return Letter(self.text)

    @property
    def expression(self):
        return parse(str(worth(self.text)))

    def equals(self, other):
        return worth(self.text) == worth(other.text)

    def working(self, simplification):
        return Working(
            (Step(self.tree, Note.CARD), Step(self.expression.tree, Note.COLLECT)), Layout.SIMPLIFYING
        )


@dataclass(frozen=True)
class Strokes(Question):
    """The answer is a row of strokes, on a keypad of its own."""

    name = verb = "strokes"
    keys, prompt = "I Backspace", Prompt("n")
    card: Card

    @property
    def truth(self):
        return "I" * worth(self.card.text)

    def judge(self, truth, given):
        return (
            Verdict.RIGHT if given == truth else Verdict.WRONG if set(given) == {"I"} else Verdict.UNREADABLE
        )

    def own_hint(self, given):
        return Named("digits-joined", ((self.card.tree, "≠", Letter(given)),)) if given else None

    def working(self, simplification):
        return self.card.working(simplification)

    def written(self, answer):
        return Letter(answer)

    def typed(self, answer, reckoned):
        return "I" * max(1, int(reckoned(Fraction(len(answer)))))

    def told(self, truth):
        return "shown", {"value": truth}


class NumeralToCount(Numeral):
    kind = "numeral-to-count"

    @property
    def finding(self):
        return Strokes(self)


# Each plays the games of a built-in deck that is like it: with nothing to find on a card, or with something.
REFUSED = {
    kind: {game.id for game in GAMES.values() if not carries(built_in(like), game)}
    for kind, like in {Numeral: "integers", NumeralToCount: "purple"}.items()
}
CARRIED = [(kind, game) for kind in REFUSED for game in GAMES if game not in REFUSED[kind]]


@cache
def deck_of(kind):
    numerals = " ".join(GROUPS).split() * 2
    entries = [
        Entry(row, Said(kind, text), None, None, Show.FORMULA, 1, None) for row, text in enumerate(numerals)
    ]
    return compile_entries(kind.kind, entries, [])


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    for kind in REFUSED:
        monkeypatch.setitem(KINDS, kind.kind, kind)


@pytest.fixture
def table(monkeypatch):
    """Opens a game in an app whose built-in decks are all of one toy kind."""

    def table(kind, game):
        library = copy(pretend.library())
        library.deck_named = lambda name: deck_of(kind)
        library.name_of = lambda text: GAMES[game].usual_deck
        monkeypatch.setattr(pretend, "library", lambda: library)
        app = opened(f"#play?game={game}&seed=1")
        assert app.live.match.table.deck.kind is kind
        return app

    return table


def test_the_kind_says_what_is_equal_and_survives_storing():
    deck = deck_of(Numeral)
    assert [str(form) for form in deck.simplest] == [str(worth(group.split()[0])) for group in GROUPS]
    assert deck.groups[:6] == (0, 0, 1, 1, 2, 2)
    assert from_json(to_json(deck)) == deck


@pytest.mark.parametrize("cell", ["5", "x + 1", "y = 2x"])
def test_a_new_kind_refuses_other_kinds_cards_unless_it_says_that_it_takes_them(cell, monkeypatch):
    monkeypatch.setattr(kinds, "SORTS", (*kinds.SORTS, kinds.Sort(Numeral, "numeral")))
    monkeypatch.setattr(kinds, "_ORDER", [sort.kind for sort in kinds.SORTS])
    (said,) = read_faces(cell, Show.FORMULA)
    with pytest.raises(BadInput, match="not-of-kind"):
        kinds.Settled(Numeral, row=1, by="IV").card(said, Show.FORMULA)


@pytest.mark.parametrize("name", ["grey", "purple"])
def test_a_deck_that_was_compiled_before_cards_had_kinds_is_read(name):
    deck = built_in(name)
    data = json.loads(to_json(deck))
    for stored, card in zip(data["cards"], deck.cards, strict=True):
        del stored["kind"], stored["text"]
        stored |= {"expression": card.expression.text, "statement": card.text if name == "purple" else None}
    assert from_json(json.dumps(data)) == deck


@pytest.mark.parametrize(
    ("kind", "game"), [(kind, game) for kind in REFUSED for game in sorted(REFUSED[kind])]
)
def test_a_game_that_a_toy_kind_cannot_carry_refuses_it(kind, game):
    with pytest.raises(BadInput, match="needs-"):
        dealt(game, deck=deck_of(kind))


@pytest.mark.parametrize(("kind", "game"), CARRIED)
def test_a_toy_kind_plays_every_game_that_it_can_carry(kind, game, sample):
    deck = deck_of(kind)
    check_play(dealt(game, deck=deck), 1, stop_after=sample(60, 3000))
    if GAMES[game].computers:
        settings = {"time": "5"} if game.endswith("war") else {}
        match = Match(
            Record(
                game,
                settings,
                (Player(computer=next(iter(Skill))),) * GAMES[game].usual_players,
                deck.text,
                1,
            ),
            deck,
        )
        play_out(match)
        assert match.over
        assert sum(summarise(deck, match.answers, seat).first_try.right for seat in (0, 1))


@pytest.mark.parametrize(("kind", "game"), CARRIED)
def test_a_toy_kind_is_drawn_at_every_table(kind, game, table, sample):
    app, seen = table(kind, game), ""
    for _ in zip(range(sample(12, 300)), random_moves(app.live.match, seed=2), strict=False):
        app.act("take-over")
        seen += words(app)
        assert game == "function-war" or out_of_place(app) == []
    assert any(card.text in seen.split() for card in deck_of(kind).cards)


def test_a_new_sort_of_answer_is_typed_judged_hinted_at_worked_and_practised(table):
    app = table(NumeralToCount, "function-war")
    assert "type 0 7" not in actions(app)
    tap(app, "type 0 I", "move 0 strokes I")
    assert app.texts("hint.digits-joined") in words(app)
    tap(app, "type 0 I", "type 0 I", "move 0 strokes II")
    assert app.texts(Note.COLLECT.key) in words(app)
    tap(app, "cover pause", "cover stop", "finish")
    tap(app, next(action for action in actions(app) if "#summary" in action))
    assert app.texts("slip.digits-joined") in words(app)
    tap(app, next(action for action in actions(app) if "#drill" in action))
    tap(app, "type 0 I")


def asks_the_kind(node):
    match node:
        case ast.ImportFrom(module, names):
            return any(".cards.kinds" in f"{module}.{each.name}" for each in names)
        case ast.Attribute(_, "statement" | "function" | "plain") | ast.Attribute(
            ast.Attribute(_, "kind"), "kind"
        ):
            return True
        case ast.Compare() | ast.Match():
            named = {getattr(part, "attr", None) or getattr(part, "value", None) for part in ast.walk(node)}
            return "kind" in named and not named.isdisjoint(KINDS)
    return False


@pytest.mark.parametrize(
    "line", ["from getsmart_core.cards import kinds", "card.statement is None", "card.kind == 'function'"]
)
def test_asking_the_kind_is_recognised(line):
    assert any(map(asks_the_kind, ast.walk(ast.parse(line))))


@pytest.mark.parametrize(
    "folder",
    [
        *(f"getsmart_core/{name}" for name in ("play", "games", "progress", "classroom")),
        *(f"getsmart_app/{name}" for name in ("games", "pages", "table", "teaching")),
    ],
)
def test_no_game_bot_page_or_hand_in_asks_which_kind_a_card_is(folder):
    paths = sorted((ROOT / "src" / folder).rglob("*.py"))
    assert paths
    asking = [
        f"{path.name}:{node.lineno}"
        for path in paths
        for node in ast.walk(ast.parse(path.read_bytes()))
        if asks_the_kind(node)
    ]
    assert asking == []
