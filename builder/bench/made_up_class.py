"""A class of 30 that goes through the built-in decks, and gets better at each."""

import json
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from random import Random

from getsmart_app.storage.backups import FORMAT
from getsmart_app.storage.classes import CLASSES
from getsmart_app.storage.packing import pack
from getsmart_app.storage.results import RESULTS, ClassResults
from getsmart_core.cards.card import Deck
from getsmart_core.classroom.choices import Activity, Ask, Choices
from getsmart_core.classroom.classes import Member, SchoolClass
from getsmart_core.classroom.codes import write_code
from getsmart_core.classroom.hand_ins import HandIn, Part, Pupil, Work, fingerprint
from getsmart_core.decks.builtin import built_in_text
from getsmart_core.decks.compiling import compile_deck
from getsmart_core.play.registry import GAMES
from getsmart_core.progress.summary import Count

NAMES = (
    "Ada Aune, Aksel Berg, Amina Dahir, Brage Eide, Ella Foss, Emil Hagen, Emma Holm, Emma Lie, Filip Moe, "
    "Frida Myhre, Hanna Nes, Henrik Olsen, Ida Marie Ruud, Isak Rønning, Jakob Sand, Kaja Sæther, "
    "Leah Solberg, Linh Tran, Lukas Strand, Maja Tangen, Mathias Vik, Noah Wold, Nora Ødegård, Olav Aas, "
    "Sara Bakke, Sofie Bø, Theo Dale, Tuva Engen, Yusuf Farah, Åse Gran"
)
CLASS = SchoolClass(
    "9b", "9B", tuple(Member(f"p{at}", at, name) for at, name in enumerate(NAMES.split(", "), 1))
)
# Each deck, with slips that it invites.
COURSE = {
    "integers": ("left-to-right", "minus-negative"),
    "powers": ("power-as-product", "exponents-multiplied", "zero-power"),
    "grey": ("negative-power", "bracket-first-term", "square-of-sum", "minus-negative"),
    "fractions": ("cancel-terms",),
    "equations": ("moved-with-sign", "one-side"),
    "inequalities": ("not-turned",),
    "purple": ("swapped-dice",),
}
FIRST_DAY = date(2026, 8, 17)
LESSONS_TO_A_DECK = 8


@cache
def _deck(name: str) -> Deck:
    return compile_deck(built_in_text(name))


def _work(luck: Random, deck: str, skill: float, slips: Counter[str], done: int) -> Work:
    tries: dict[tuple[str, int], Count] = {}
    for card in luck.choices(_deck(deck).cards, k=14):
        right = luck.random() < skill + 0.04 * done - 0.12 * card.level + len(card.topic) % 4 * 0.07
        tries[card.topic, card.level] = tries.get((card.topic, card.level), Count()).plus(right)
        slip = luck.randrange(len(COURSE[deck]))
        # Only a deck's first slip lasts.
        if not right and luck.random() < (0.8 - 0.2 * done if slip else 0.3):
            slips[COURSE[deck][slip]] += 1
    return Work(1, tries)


def lesson(number: int) -> ClassResults:
    """Five come in two weeks. Each has the present deck, and then the one before it."""
    luck, day = Random(number), str(FIRST_DAY + timedelta(number // 5 * 14 + (0, 2, 4, 8, 10)[number % 5]))
    unit, done = divmod(number, LESSONS_TO_A_DECK)
    decks = [[*COURSE][each % len(COURSE)] for each in (unit, max(unit - 1, 0))]
    games = (GAMES["sort"], GAMES["memory"])
    activities = tuple(
        Activity(game.id, deck, {setting.key: setting.default for setting in game.settings})
        for game, deck in zip(games, decks, strict=True)
    )
    code = write_code(Choices(activities, Ask.NAME, False, number))
    seated, results = (
        luck.sample(CLASS.pupils, len(CLASS.pupils)),
        ClassResults(CLASS.name, day, {}, CLASS.id),
    )
    for at in range(0, len(seated), 2):
        pupils = []
        for seat, member in enumerate(seated[at : at + 2]):
            slips, skill = Counter[str](), 0.42 + member.number * 7 % 10 / 35
            work = tuple(
                _work(luck, deck, skill, slips, done + 5 * again) for again, deck in enumerate(decks)
            )
            pupils.append(Pupil(member.name, seat, False, work, slips))
        parts = tuple(
            Part(fingerprint(deck.text), {card.code: 1 for card in luck.sample(deck.cards, 6)})
            for deck in map(_deck, decks)
        )
        together = sum((Counter(pupil.slips) for pupil in pupils), Counter[str]())
        results.take(HandIn(100 * number + at, number, day, code, tuple(pupils), parts, together))
    return results


def _entries(lessons: int) -> Iterator[tuple[str, str]]:
    yield CLASSES.prefix + CLASS.id, CLASSES.encode(CLASS)
    for results in map(lesson, range(lessons)):
        yield RESULTS.prefix + results.id, RESULTS.encode(results)


def backup_of(lessons: int) -> str:
    packed = {key: pack(text) for key, text in _entries(lessons)}
    return json.dumps({"format": FORMAT, "backup": {}, "packed": packed})
