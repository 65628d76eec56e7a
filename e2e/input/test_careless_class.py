"""Every game as a careless class plays it: double taps, two fingers at once, key repeats and reloads.

Each deed is aimed at a table that has lain still for a second. Only what it was aimed at may come of it.
"""

from functools import partial
from random import Random

import pytest

from e2e.tour import Tour
from getsmart_core.play.registry import GAMES

SETTINGS = {
    "war": "players=4&check=contest",
    "crazy-eights": "players=3&level=1",
    "memory": "players=3&size=6",
    "lightning": "players=4&hold=none",
    "five-card-war": "hourglass=off",
    "sort": "players=2",
}
TARGETS = """(selector) => [...document.querySelectorAll(selector)].flatMap((control) => {
    const box = control.getBoundingClientRect();
    const spot = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    const reached = document.elementFromPoint(spot.x, spot.y)?.closest("[data-do]") === control;
    return reached ? [{ spot, action: control.dataset.do, card: control.id.replace("held-", "") }] : [];
})"""
ON_THE_TABLE = (
    ".table [data-do]:not([data-do^=cover], [data-do^=show], [data-do^=pad], .shouts *), .lens [data-do]"
)
KEYS = {
    "lightning": [*"abcdefgh1234", "Backspace"],
    "crazy-eights": ["Enter", "1", "k"],
    "memory": ["Enter"],
    "sort": ["Enter"],
}
WAR_KEYS = [*"12345s", *["Enter"] * 5]
# The seats that a key may move for: those shown to have the keyboard, and the one in focus.
TYPISTS = """() => [...document.querySelectorAll(".typist, .grip:focus, .tray:focus-within")].flatMap(
    ({ id }) => (id.startsWith("side") ? [+id.at(-1), +id.at(-1) + 2] : [+id.at(-1) || 0]))"""


class CarelessClass:
    def __init__(self, tablet, game, seed):
        self.tablet, self.page, self.game, self.luck = tablet, tablet.page, game, Random(f"{game} {seed}")
        self.holder = None

    def record(self):
        return self.tablet.saved_matches()[-1]

    def moves(self):
        return [
            f"move {move.split(' ', 1)[1]}" for move in self.record()["moves"] if move.split()[1].isdigit()
        ]

    def target(self, selector=ON_THE_TABLE):
        """One of each kind is as likely, or a keypad would take most taps."""
        kinds = {}
        for target in self.page.evaluate(TARGETS, selector):
            kinds.setdefault(target["action"].split()[0], []).append(target)
        return self.luck.choice(kinds.get(self.luck.choice([*kinds, "move"])) or next(iter(kinds.values())))

    def hammer(self, target):
        for _ in range(self.luck.choice((2, 2, 3))):
            self.page.touchscreen.tap(**target["spot"])
            self.tablet.think(self.luck.choice((60, 150, 240)))
        return [target]

    def double_tap(self):
        return self.hammer(self.target())

    def two_fingers(self):
        targets = [self.target(), self.target()]
        if self.luck.random() < 0.5 and targets[0]["spot"] != targets[1]["spot"]:
            self.tablet.touch_together(*(target["spot"] for target in targets))
        else:
            for target in targets:
                self.page.touchscreen.tap(**target["spot"])
                self.tablet.think(self.luck.choice((100, 300)))
        return targets

    def key_repeat(self):
        before, typists = self.moves(), self.page.evaluate(TYPISTS)
        taking_over = self.page.locator("#take-over:focus").count()
        key, held = self.luck.choice(KEYS.get(self.game, WAR_KEYS)), self.luck.random() < 0.5
        for _ in range(4 if held else 2):
            (self.page.keyboard.down if held else self.page.keyboard.press)(key)
            self.tablet.think(200)
        self.page.keyboard.up(key)
        made = self.moves()[len(before) :]
        assert len(made) <= 1, (key, made)
        assert not typists or all(int(move.split()[1]) in typists for move in made), (key, made)
        return [{"action": action, "card": ""} for action in made + ["take-over"] * taking_over]

    def reload(self):
        self.tablet.reload()
        self.holder = None
        return []

    def do(self, deed):
        self.tablet.think(1300)
        before = self.moves()
        aimed = deed()
        after = self.moves()
        assert after[: len(before)] == before
        made, actions = after[len(before) :], [target["action"] for target in aimed]
        assert len(made) <= len(aimed), (made, actions)
        for move in made:
            assert any(meant(move, target) for target in aimed), (move, actions)
        self.check_hand(actions)

    def check_hand(self, actions):
        shown = self.page.evaluate("document.querySelector('.eights .tray:has(.held)')?.id")
        assert shown in (None, self.holder) or "take-over" in actions, actions
        self.holder = shown


def meant(move, target):
    """A key and OK give an answer, a card and a heap a move, and a card that is tapped twice is played."""
    _, seat, verb, *rest = move.split()
    action = target["action"].split()
    return (
        move == target["action"]
        or (verb in ("answer", "function", "line", "solve") and action[1:2] == [seat])
        or (verb == "play" and rest == [target["card"]])
        or (verb == "put" and (action[2:4] == [verb, rest[0]] or action == ["draft", seat, rest[1]]))
    )


@pytest.mark.warm
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.long(every=4)
def test_a_careless_class_shows_no_hand_books_nothing_to_another_and_deletes_nothing(tablet, game, sample):
    tablet.hasty().open().stop_the_clock()
    page, act = tablet.page, Tour(tablet).act
    act("go #setup?game=war", "name 0 Emma", "start", "move 0 answer 998", "finish")
    earlier = tablet.saved_matches()
    for seed in range(sample(1, 2)):
        tablet.think(1000)
        act(f"go #play?game={game}&seed={seed}&time=none&{SETTINGS.get(game, '')}")
        pupils = CarelessClass(tablet, game, seed)
        deeds = [pupils.double_tap, pupils.double_tap, pupils.two_fingers, pupils.key_repeat] * sample(5, 20)
        for deed in [*deeds[:12], pupils.reload, *deeds[12:]]:
            if not pupils.record().get("ending"):
                pupils.do(deed)
        assert pupils.moves()

        played = pupils.moves()
        for action in ("cover pause", "cover stop", "finish", "finish", "go #summary", "forget-player"):
            tablet.think(1300)
            if page.evaluate(TARGETS, selector := f'[data-do^="{action}"]'):
                pupils.hammer(pupils.target(selector))
            assert action.startswith(("go", "forget")) or not page.locator("#summary").count()
        assert (pupils.moves(), bool(pupils.record()["ending"])) == (played, True)
        assert tablet.saved_matches()[:1] == earlier
        assert len(tablet.saved_matches()) == seed + 2


@pytest.mark.long
def test_a_careless_class_books_nothing_wrongly_in_lines_or_with_stories_or_curves(tablet):
    tablet.hasty().open().complete().stop_the_clock()
    for game, deck, first in (
        ("war", "equations", ("draft 0 x=9~opened", "draft 1 x=8~opened")),
        ("practice", "inequalities", ("draft 0 x<9~opened",)),
        ("function-war", "stories", ("draft 0 7;7", "draft 1 8;8")),
        ("memory", "curves", ()),
    ):
        tablet.think(1000)
        Tour(tablet).act(f"go #play?game={game}&deck={deck}&seed=1&time=none", *first)
        pupils = CarelessClass(tablet, game, deck)
        for deed in [pupils.double_tap, pupils.two_fingers, pupils.key_repeat] * 6:
            pupils.do(deed)
        assert pupils.moves(), game


def tap_twice(tablet, selector):
    tablet.think(1300)
    control = tablet.page.locator(selector).first
    control.scroll_into_view_if_needed()
    spot = tablet.centre(f"{selector} >> nth=0")
    for _ in range(2):
        tablet.page.touchscreen.tap(**spot)
        tablet.think(150)


@pytest.mark.long
def test_double_taps_hand_out_deal_hand_in_and_take_in_a_lesson_once(tablet):
    tablet.hasty().open().complete().stop_the_clock()
    page, tour, double_tap = tablet.page, Tour(tablet), partial(tap_twice, tablet)

    tour.act("go #results", "write 9B", "make", "go #hand-out")
    double_tap("[data-do^=add-activity]")
    assert page.locator("[data-do^='choose activity']").count() == 2
    double_tap("#hand-out .primary")
    tour.act("go #join", f"write {page.inner_text('#projector .code')}")
    double_tap("[data-do=join]")
    assert (page.locator("#lesson").count(), tablet.saved_matches()) == (1, [])
    double_tap("[data-do=start]")
    tour.act("move 0 answer 998", "move 0 answer 999", "cover pause")
    double_tap("[data-do^='go #hand-in']")
    assert [match["ending"] for match in tablet.saved_matches()] == [None]
    double_tap("[data-do=finish]")
    text = page.input_value("#as-text")
    tablet.reload().complete()

    tour.go("teacher")
    double_tap("[data-do^='go #take-in']")
    tour.act(f"write {text}")
    double_tap("[data-do=take]")
    assert page.locator(".tally :is(h2, p)").all_inner_texts() == ["1 bord har levert", "1 ny levering"]
    assert [match["ending"] for match in tablet.saved_matches()] == ["stopped"]


@pytest.mark.long
def test_a_hasty_teacher_gives_no_result_skips_no_round_and_deletes_no_class(tablet):
    tablet.hasty().open().complete().stop_the_clock()
    page, tour, double_tap = tablet.page, Tour(tablet), partial(tap_twice, tablet)

    tour.go("starter")
    double_tap("[data-do=start]")
    assert page.get_attribute(".problem", "data-step") == "0"

    tour.act("go #results", "write 9B", "make", "write 12", "add-pupils")
    tour.press("nav [data-do$='view=manage']")
    double_tap("[data-do^=delete]")
    assert page.locator("#doubt").count() == 1
    tour.act("decline", "go #tournament")
    tour.press(".buttons .primary")
    double_tap("[data-do=start]")
    assert page.locator(".asking").count() == 0
    double_tap(".fixture")
    assert page.locator(".asking").count() == 1
    double_tap(".asking .primary")
    assert (page.locator(".asking").count(), page.locator(".fixture:not(.open)").count()) == (0, 1)
    double_tap("[data-key=PageDown]")
    assert page.inner_text("#screen h1") == "Runde 2"
