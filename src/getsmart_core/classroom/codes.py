"""The code that holds a lesson's choices. It keeps its meaning in every release; see docs/lessons.md.

A code is one whole number, made of fields. Each field has a fixed room, and holds a place within it.
"""

from collections.abc import Callable, Iterator

from getsmart_core.classroom import short_codes
from getsmart_core.classroom.choices import (
    LEFT_TO_TABLE,
    MOST_ACTIVITIES,
    NUMBERS,
    OWN,
    Activity,
    Ask,
    Choices,
)
from getsmart_core.decks.builtin import BUILT_IN
from getsmart_core.faults import refusal
from getsmart_core.play.registry import GAMES
from getsmart_core.play.settings import LEVEL, worth_naming

# Crockford's base 32, which has no two characters that look alike.
ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LOOK_ALIKES = str.maketrans("OØIL", "0011")
GROUP, SHORTEST = 4, 12
# Every code is a multiple of this prime. Under it the first 509 powers of 32 all differ, so no wrong
# character and no swap of two can give another multiple.
_CHECK = 1019
_VERSIONS, _ASKS, _GAMES, _DECKS, _FINGERPRINT_DIGITS = 16, 4, 16, 32, 5
_HOMEWORK_SINCE = 2
# The two places after the built-in decks.
_AS_BEFORE, _OWN = 30, 31


def offered(game: str, version: int) -> dict[str, list[str]]:
    """What a version can say of a game's settings. Sorted, so that the menu's order is free to change."""
    return {
        setting.key: sorted(choice for choice in setting.choices if setting.since.get(choice, 1) <= version)
        + [LEFT_TO_TABLE] * (setting.key == LEVEL.key)
        for setting in sorted(GAMES[game].settings, key=lambda setting: setting.key)
    }


def write_code(choices: Choices) -> str:
    """Raises ValueError for choices that no code has room for."""
    whole = 0
    for place, room in reversed([*_fields(choices)]):
        if place not in range(room):
            raise ValueError(f"a field with room for {room} cannot hold place {place}")
        whole = whole * room + place
    whole, code = whole * _CHECK, ""
    while whole or len(code) < SHORTEST or len(code) % GROUP:
        whole, digit = divmod(whole, len(ALPHABET))
        code += ALPHABET[digit]
    return code


def _fields(choices: Choices) -> Iterator[tuple[int, int]]:
    # The oldest version that will do, so that a device which lacks the newest release can mostly join.
    version = max(
        setting.since.get(activity.settings.get(setting.key, setting.default), 1)
        for activity in choices.activities
        for setting in GAMES[activity.game].settings
    )
    version = max(version, _HOMEWORK_SINCE * choices.homework)
    yield from ((version, _VERSIONS), (choices.number, NUMBERS), ([*Ask].index(choices.ask), _ASKS))
    yield from ((choices.same_deal, 2), (choices.answer_key_open, 2))
    if version >= _HOMEWORK_SINCE:
        yield choices.homework, 2
    yield len(choices.activities) - 1, MOST_ACTIVITIES
    before = None
    for game, deck, settings, fingerprint in choices.activities:
        yield [*GAMES].index(game), _GAMES
        if deck != OWN:
            yield BUILT_IN[:_AS_BEFORE].index(deck), _DECKS
        elif (start := int(fingerprint[:_FINGERPRINT_DIGITS], 16)) == before:
            yield _AS_BEFORE, _DECKS
        else:
            yield from ((_OWN, _DECKS), (before := start, 16**_FINGERPRINT_DIGITS))
        chosen = {setting.key: setting.default for setting in GAMES[game].settings if setting.added} | {
            **settings
        }
        yield from ((each.index(chosen[key]), len(each)) for key, each in offered(game, version).items())


def tidy_code(typed: str) -> str:
    """The code as it is written, whatever its letter case and spacing, or BadInput if it is mistyped."""
    code = "".join(filter(str.isalnum, typed)).upper().translate(LOOK_ALIKES)
    if len(code) < short_codes.LENGTH or len(code) % GROUP:
        raise refusal("lesson.code-length")
    if not set(code) <= set(ALPHABET) or not (
        short_codes.checks_out(_digits(code)) if len(code) < SHORTEST else _whole(code) % _CHECK == 0
    ):
        raise refusal("lesson.code-mistyped")
    return code


def read_code(typed: str) -> Choices:
    code = tidy_code(typed)
    if len(code) < SHORTEST:
        return short_codes.read(_digits(code))
    whole = _whole(code) // _CHECK

    def take(room: int) -> int:
        nonlocal whole
        whole, place = divmod(whole, room)
        return place

    try:
        choices = _choices(take)
        # A later version, read as one of ours, gives choices that we would have written otherwise.
        if write_code(choices) == code:
            return choices
    except (IndexError, ValueError):
        pass
    raise refusal("lesson.code-unknown")


def _choices(take: Callable[[int], int]) -> Choices:
    version, number, ask = take(_VERSIONS) or 1, take(NUMBERS), [*Ask][take(_ASKS)]
    same_deal, answer_key_open = bool(take(2)), bool(take(2))
    homework = version >= _HOMEWORK_SINCE and bool(take(2))
    activities, fingerprint = [], ""
    for _ in range(take(MOST_ACTIVITIES) + 1):
        game, deck = [*GAMES][take(_GAMES)], take(_DECKS)
        if deck == _OWN:
            fingerprint = f"{take(16**_FINGERPRINT_DIGITS):0{_FINGERPRINT_DIGITS}x}"
        said = {key: each[take(len(each))] for key, each in offered(game, version).items()}
        settings = worth_naming(GAMES[game].settings, said)
        activities.append(
            Activity(game, BUILT_IN[deck], settings)
            if deck < _AS_BEFORE
            else Activity(game, OWN, settings, fingerprint)
        )
    return Choices(tuple(activities), ask, same_deal, number, answer_key_open, homework)


def spaced(code: str) -> str:
    return " ".join(code[at : at + GROUP] for at in range(0, len(code), GROUP))


def _digits(code: str) -> list[int]:
    return [*map(ALPHABET.index, code)]


def _whole(code: str) -> int:
    return sum(digit << 5 * position for position, digit in enumerate(_digits(code)))
