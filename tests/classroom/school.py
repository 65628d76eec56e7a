"""Two classes that play a term through the app, with a tally of their own of every first try.

The tally is noted as each pupil answers, from the card in front of them. It reads no summary and no hand-in.
"""

from collections import Counter
from datetime import date, datetime, time, timedelta
from itertools import count
from random import Random
from typing import NamedTuple

from builder.bench.made_up_class import NAMES
from getsmart_core.algebra import Verdict
from getsmart_core.classroom.hand_ins import hand_ins_in
from getsmart_core.play.moves import PROMPT
from tests.app.pretend import PretendDevice, actions, idle, opened, tap
from tests.classroom.classroom import (
    class_called,
    code_on,
    ended,
    joined,
    on_with_the_lesson,
    paste,
    tablet,
    taking_in,
    with_class,
)

FIRST_MONDAY = date(2027, 1, 18)
DECKS = ("grey", "integers", "powers")
# The two Emmas come first, so that the smallest class has them.
PUPILS = sorted(NAMES.split(", "), key=lambda name: not name.startswith("Emma"))
OTHERS = ["Kari Li", "Lars Bru", "Eli Vold", "Finn Ek"]


class Try(NamedTuple):
    pupil: str
    typed: str
    device: PretendDevice
    class_name: str
    lesson: int
    games: str
    table: int
    day: date
    deck: str
    cards: tuple[str, ...]
    """Those that a miss is laid to."""
    topic: str
    level: int
    right: bool
    slip: str | None
    confused: frozenset[str] = frozenset()
    shared: bool = False
    """Of the second in a pair that answered together."""

    @property
    def week(self):
        return self.day.isocalendar().week


class Lesson(NamedTuple):
    number: int
    class_name: str
    deck: str
    games: str
    by_number: bool
    ways_in: tuple[str, str]


def set_clock(device, day, hour):
    device.now = 0
    device.now = int(datetime.combine(day, time(hour)).timestamp()) * 1000 - device.date()


class School:
    TROUBLES = (
        *("absent", "misspelt", "ambiguous", "by number", "homework", "own device", "asked"),
        *("doubled", "late", "out of order", "never handed in", "on the other class's page"),
        *("a wrong heap", "a wrong pair"),
    )

    def __init__(self, pupils, weeks):
        self.weeks, self.lists = weeks, {"9B": PUPILS[:pupils], "8A": OTHERS}
        self.luck, self.tries, self.troubles = Random(15), [], Counter()
        self.tablets = [tablet() for _ in range(pupils // 2)]
        self.own = {pupil: tablet() for pupil in PUPILS[:pupils:2]}
        self.teacher = opened(device=tablet())
        for name, pupils in self.lists.items():
            with_class("Etternavn, fornavn\n" + "\n".join(map(last_name_first, pupils)), self.teacher, name)
        self._lessons, self._tables, self._sat, self._lost, self._late = count(), count(), {}, set(), []
        for week in range(weeks):
            self._week(week)
        self._take_in("9B", self._late)

    def handed_in(self, class_name):
        return [each for each in self.tries if each.class_name == class_name and each.table not in self._lost]

    def _week(self, week):
        monday, late = FIRST_MONDAY + timedelta(weeks=week), self._late
        self._late = []
        for hour, name in ((9, "9B"), (12, "8A")):
            texts = self._in_class(name, week, monday + timedelta(1), hour)
            if week % 2 and name == "9B":
                self._late.append(texts.pop(0))
                self.troubles["late"] += 1
            if week % 3 == 2 and name == "9B":
                texts.append(texts[0])
                self.troubles["doubled"] += 1
            page = "8A" if week == 3 else name
            self.troubles["on the other class's page"] += page != name
            self._take_in(page, texts + late * (name == "8A"))
        if week % 3 == 1:
            self._homework(week, monday)

    def _hand_out(self, name, week, day, hour, keys, games):
        set_clock(self.teacher.device, day, hour)
        deck, ask = DECKS[week // 4 % len(DECKS)], "number" if week % 4 == 2 else "name"
        keys = keys.format(deck=deck)
        self.teacher.go(f"#hand-out?{keys}&ask={ask}&class={class_called(self.teacher, name)}")
        tap(self.teacher, "hand-out", "copy")
        ways_in = code_on(self.teacher), self.teacher.device.copied
        return Lesson(next(self._lessons), name, deck, games, ask == "number", ways_in)

    def _in_class(self, name, week, day, hour):
        both, keys = week % 2, "game=war&deck={deck}&level=3&earn=off&warmup=off&time=none"
        keys += "&game2=practice&deck2={deck}&level2=3" * both
        matching = week % 4 == 2
        keys += "&game2=sort&deck2={deck}&level2=3&game3=memory&deck3={deck}&level3=3&size3=10" * matching
        games = "War" + ", Practice" * both + ", Sort the cards, Memory" * matching
        lesson = self._hand_out(name, week, day, hour, keys, games)
        present = self.luck.sample(self.lists[name], len(self.lists[name]))
        if week == 0:
            # The two Emmas sit apart.
            present = [*self.lists[name][1:], self.lists[name][0]]
        elif name == "9B" and week % 3 == 0:
            del present[:2]
            self.troubles["absent"] += 2
        texts = []
        for device, pair in zip(self.tablets, zip(present[::2], present[1::2], strict=True), strict=False):
            set_clock(device, day, hour)
            app, at = self._sit_down(lesson, device, pair, week)
            self._answer(app, at, day, 5)
            for play in (self._sort, self._memory) * matching:
                tap(on_with_the_lesson(ended(app)), "start")
                play(app, [each._replace(day=day) for each in at])
            handed = [self._hand_in(app, lesson, at)]
            for turn in at[: len(at) * both]:
                app.go(f"#lesson?match={next(iter(app.matches.labels))}")
                tap(app, "same-table", "start")
                assert app.live.match.players[0].name == " ".join(turn.typed.split())
                self._answer(app, [turn], day, 3)
                # The fuller hand-in reaches the teacher first.
                handed.insert(0, self._hand_in(app, lesson, at))
                self.troubles["out of order"] += 1
            texts.append("\n".join(handed))
        if week == 2 and name == "9B":
            self._lost.add(at[0].table)
            self.troubles["never handed in"] += 1
            texts.pop()
        return texts

    def _homework(self, week, monday):
        keys = "game=practice&deck={deck}&level=3&where=home"
        lesson, page = self._hand_out("9B", week, monday + timedelta(2), 9, keys, "Practice"), []
        for at, (pupil, device) in enumerate(self.own.items()):
            set_clock(device, day := monday + timedelta(2 + at % 4), 18)
            app, seated = self._sit_down(lesson, device, [pupil], week)
            self._answer(app, seated, day, 6)
            page.append(
                f"{last_name_first(pupil)}\tLevert {day}\tHer er den: {self._hand_in(app, lesson, seated)}"
            )
            self.troubles.update(["homework", "own device"])
        set_clock(self.teacher.device, monday + timedelta(6), 20)
        paste(taking_in(self.teacher), "\n".join(page))
        self._answer_questions()

    def _typed(self, pupil, week):
        first = pupil.split()[0]
        if first == "Emma":
            self.troubles["ambiguous"] += week == 0
            return pupil if week else first
        misspelt = pupil in PUPILS[2::5] and week % 2
        self.troubles["misspelt"] += bool(misspelt)
        return f"{first}h" if misspelt else self.luck.choice([first, f" {first.upper()}", pupil.lower()])

    def _sit_down(self, lesson, device, pupils, week):
        """Returns the app, and for each seat a try that has only who and where."""
        app, table = joined(self.luck.choice(lesson.ways_in), opened(device=device)), next(self._tables)
        if "new-table" in actions(app):
            tap(app, "new-table")
        seated = []
        for seat, pupil in enumerate(pupils):
            app.act(f"name {seat} {(typed := self._typed(pupil, week))}")
            where = lesson.class_name, lesson.number, lesson.games, table, None, lesson.deck
            seated.append(Try(pupil, typed, device, *where, (), "", 0, False, None))
        tap(app, "start")
        return app, seated

    def _answer(self, app, seated, day, each):
        """Until everyone has had so many questions. After a miss they get it right."""
        left = dict.fromkeys(range(len(seated)), each)
        for _ in range(1000):
            match = app.live.match
            if not any(left.values()) or match.over:
                return
            app.device.now += 3000
            app.page.tick()
            for seat in left:
                moves = match.moves(seat)
                if any(move.verb == "answer" for move in moves):
                    if left[seat]:
                        self._question(app, seat, seated[seat]._replace(day=day))
                        left[seat] -= 1
                elif plain := [move for move in moves if move.argument != PROMPT]:
                    app.act(f"move {seat} {plain[0]}")
            if len(seated) == 2 and 0 in left.values():
                return
        raise AssertionError("the game is stuck")

    def _question(self, app, seat, blank):
        state = app.live.match.state
        side = state.sides[seat] if app.live.match.game.id == "war" else None
        card, attempt = (side.deciding, side.question) if side else (state.posed.card, state.attempt)
        asked, truth = attempt.asked, attempt.value
        right, slip = self.luck.random() < 0.4 + 0.03 * (blank.week - 3), None
        if not right:
            guesses = (str(each) for each in (-truth, truth + 1, 2 * truth, 997))
            given = next(each for each in guesses if asked.judge(truth, each) is Verdict.WRONG)
            app.act(f"move {seat} answer {given}")
            # The one that the pupil is told of.
            slip = (hint := asked.hint(given)) and hint.slip
        app.act(f"move {seat} answer {asked.typed(truth, lambda value: value)}")
        self.tries.append(
            blank._replace(cards=(card.code,), topic=card.topic, level=card.level, right=right, slip=slip)
        )

    def _sort(self, app, seated):
        """Two heaps, of which the second has a card from a third."""
        match = app.live.match
        *_, spare, right, usual = sorted(match.table.deck.grouped(match.state.dealt), key=len)
        for number, heap in enumerate((right, (*usual, spare[0])), 1):
            for card in heap:
                app.act(f"move 0 put {number} {card.code}")
        app.act("move 0 check")
        for seat, blank in enumerate(seated):
            self._matched(blank._replace(shared=seat > 0), right, right=True)
            self._matched(blank._replace(shared=seat > 0), spare[:1], _in_order(match, usual[0], spare[0]))
        self.troubles["a wrong heap"] += 1

    def _memory(self, app, seated):
        match = app.live.match
        for _ in range(4):
            seat, turned = match.state.seat, self.luck.sample(sorted(match.state.lying.items()), 2)
            cards, claimed = [card for _, card in turned], self.luck.random() < 0.5
            for place, _ in turned:
                app.act(f"move {seat} turn {place}")
            app.act(f"move {seat} say {'equal' if claimed else 'unequal'}")
            right = claimed == (len(match.table.deck.grouped(cards)) == 1)
            confused = _in_order(match, *cards) if claimed and not right else ()
            self._matched(seated[seat], cards, confused, right=right)
            if not right:
                app.act(f"move {seat} next")
                self.troubles["a wrong pair"] += 1

    def _matched(self, blank, cards, confused=(), right=False):
        level, topic = max((card.level, card.topic) for card in cards)
        hint = confused and confused[0].mix_up(confused[1])
        codes, pair = tuple(card.code for card in cards), frozenset(card.code for card in confused)
        slip = hint.slip if hint else None
        self.tries.append(
            blank._replace(cards=codes, topic=topic, level=level, right=right, slip=slip, confused=pair)
        )

    def _hand_in(self, app, lesson, seated):
        app.go(f"#hand-in?id={app.live.id}")
        tap(app, *["finish"] * ("finish" in actions(app)))
        if "copy" not in actions(app):
            for place, each in enumerate(seated):
                app.act(f"label {place} {self.lists[lesson.class_name].index(each.pupil) + 1:02}")
            self.troubles["by number"] += lesson.by_number
            tap(app, "make")
        tap(app, "copy")
        # Only so that the teacher knows who stood at the camera.
        (shown,) = hand_ins_in(app.device.copied)
        self._sat |= {
            (shown.table, its.seat): each.pupil for its, each in zip(shown.pupils, seated, strict=True)
        }
        return app.device.copied

    def _take_in(self, name, texts):
        teacher = taking_in(self.teacher, name)
        for text in "\n".join(texts).split():
            teacher.act(f"scanned {text}")
        self._answer_questions()
        idle(teacher)

    def _answer_questions(self):
        teacher = taking_in(self.teacher)
        while doubtful := teacher.page.term.doubtful:
            asked, signed, _ = doubtful[0]
            pupil = self._sat[signed.table, signed.seat]
            member = teacher.page.school_class.pupils[self.lists["9B"].index(pupil)]
            tap(teacher, f"name-is {asked} {member.id}")
            self.troubles["asked"] += 1


def _in_order(match, *cards):
    return sorted(cards, key=match.table.deck.cards.index)


def last_name_first(name):
    first, _, last = name.rpartition(" ")
    return f"{last}, {first}"
