"""A lesson: what a teacher hands out, as a link, a code or a file."""

import re
import zlib
from collections.abc import Callable, Mapping
from typing import NamedTuple

from getsmart_core.cards.card import Card, Deck
from getsmart_core.classroom.base32 import from_letters, to_letters
from getsmart_core.classroom.choices import LEFT_TO_TABLE, OWN, Activity, Choices
from getsmart_core.classroom.codes import read_code, tidy_code, write_code
from getsmart_core.classroom.hand_ins import fingerprint
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.play.match import obstacles_to
from getsmart_core.play.registry import AnyGame
from getsmart_core.play.settings import LEVEL

LARGEST_DECK, LONGEST_TITLE, LONGEST_LINK = 200_000, 80, 20_000
# With its spaces. Anything longer is taken for prose.
LONGEST_CODE = 60
_ROOM_FOR_THE_REST = 80
_TAG = re.compile("[0-9a-z]{1,12}")
_LINK = re.compile(r"#lesson\?([a-z0-9=&-]*)", re.IGNORECASE)


class TeachersDeck(NamedTuple):
    title: str
    text: str


Had = Callable[[str], TeachersDeck | None]
"""Finds a deck that the device has had before, by the start of its fingerprint."""


def _never_had(start: str) -> None:
    return None


class Lesson(NamedTuple):
    code: str
    choices: Choices
    own: TeachersDeck | None = None
    packed: str = ""
    """The teacher's own deck as it came. Packed again by another zlib, it might make another address."""
    tag: str = ""
    """The class's, which the hand-ins bring back. It is in the link, and no part of the code."""

    @property
    def activities(self) -> tuple[Activity, ...]:
        return self.choices.activities

    @staticmethod
    def of(choices: Choices, own: TeachersDeck | None = None) -> "Lesson":
        """`own` is the deck of each activity whose deck is OWN. A lesson has at most one."""
        if own:
            named = fingerprint(own.text)
            each = (one._replace(fingerprint=named) if one.deck == OWN else one for one in choices.activities)
            choices = choices._replace(activities=tuple(each))
        return Lesson.at({"code": write_code(choices), "deck": _packed(own) if own else ""})

    @staticmethod
    def at(keys: Mapping[str, str], had: Had = _never_had) -> "Lesson":
        """From the keys of its link."""
        try:
            code = tidy_code(keys.get("code", ""))
        except BadInput:
            raise refusal("lesson.link-damaged") from None
        choices, packed = read_code(code), keys.get("deck", "")
        tag = keys["class"] if _TAG.fullmatch(keys.get("class", "")) else ""
        starts = {activity.fingerprint for activity in choices.activities if activity.deck == OWN}
        if not starts:
            return Lesson(code, choices, tag=tag)
        if len(starts) > 1:
            raise refusal("lesson.code-unknown")
        # A code of version 0 does not say which deck it wants.
        if (start := starts.pop()) and not packed and (known := had(start)):
            packed = _packed(known)
        own = _unpacked(packed)
        if not fingerprint(own.text).startswith(start):
            raise refusal("lesson.link-damaged")
        return Lesson(code, choices, own, packed.upper(), tag)

    @staticmethod
    def found_in(text: str, had: Had = _never_had) -> "Lesson":
        """A typed code, or a link to any host amid other text."""
        # Mail and chat wrap a link in one of their own, which escapes it.
        plain = re.sub("%([0-7][0-9a-fA-F])", lambda escape: chr(int(escape[1], 16)), text)
        if found := _LINK.search(plain.replace("&amp;", "&")):
            if len(found[0]) > LONGEST_LINK:
                raise refusal("long-link", limit=LONGEST_LINK)
            return Lesson.at(dict(re.findall("([^&=]+)=([^&]+)", found[1].lower())), had)
        if "/" in text or "#" in text or len(text.strip()) > LONGEST_CODE:
            raise refusal("lesson.none-found")
        own = [activity.fingerprint for activity in read_code(text).activities if activity.deck == OWN]
        if not all(start and had(start) for start in own):
            raise refusal("lesson.code-alone")
        return Lesson.at({"code": text}, had)

    def address(self, page: str = "lesson") -> str:
        """The same for every class."""
        return self._replace(tag="").link(page)

    def link(self, page: str = "lesson") -> str:
        tag, deck = f"&class={self.tag}" if self.tag else "", f"&deck={self.packed}" if self.own else ""
        return f"#{page}?code={self.code}{tag}{deck}"


def _packed(own: TeachersDeck) -> str:
    content = f"{' '.join(own.title.split())[:LONGEST_TITLE]}\n{own.text}".encode()
    packed = to_letters(zlib.compress(content, 9))
    if len(content) > LARGEST_DECK or len(packed) > LONGEST_LINK - _ROOM_FOR_THE_REST:
        raise refusal("lesson.deck-too-large")
    return packed


def _unpacked(packed: str) -> TeachersDeck:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(from_letters(packed), LARGEST_DECK + 1).decode()
    except (ValueError, zlib.error):
        raise refusal("lesson.link-damaged") from None
    # The end of the stream holds its checksum.
    if not unpacker.eof or unpacker.unused_data:
        raise refusal("lesson.link-damaged")
    title, _, text = content.partition("\n")
    return TeachersDeck(title[:LONGEST_TITLE], text)


def obstacles(game: AnyGame, settings: Mapping[str, str], deck: Deck) -> dict[int, tuple[Fault, ...]]:
    """For each number of players, what stands in the way of dealing, at any level that is open to them."""
    levels = LEVEL.choices if settings.get(LEVEL.key) == LEFT_TO_TABLE else ()
    ways = [{**settings, LEVEL.key: level} for level in levels] or [{**settings}]
    return {
        players: min((obstacles_to(game, deck, way, players) for way in ways), key=len)
        for players in game.players
    }


def settings_in_use(game: AnyGame, settings: Mapping[str, str], kind: type[Card]) -> list[str]:
    """The keys of the settings that make a difference at a table of some size."""
    if settings.get(LEVEL.key) == LEFT_TO_TABLE:
        settings = {**settings, LEVEL.key: LEVEL.default}
    used = {setting.key for players in game.players for setting in game.in_use(settings, players, kind)}
    return [setting.key for setting in game.settings if setting.key in used]
