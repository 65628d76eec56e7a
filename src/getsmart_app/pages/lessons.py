"""A lesson: what a teacher hands out, as a link, a code or a file."""

import re
import zlib
from typing import NamedTuple
from urllib.parse import unquote

from getsmart_app.links import LONGEST_ADDRESS, Address, Deal, link
from getsmart_app.storage.decks import OwnDeck, SavedDecks
from getsmart_core.cards.card import Deck
from getsmart_core.classroom.base32 import from_letters, to_letters
from getsmart_core.classroom.codes import OWN, Choices, read_code, tidy_code, write_code
from getsmart_core.faults import BadInput, Fault, refusal
from getsmart_core.play.match import set_table
from getsmart_text import Texts
from getsmart_text.wording import settings_words

LARGEST_DECK = 200_000
LONGEST_TITLE = 80
_LINK = re.compile(r"#lesson\?[a-z0-9=&-]*", re.IGNORECASE)


class Lesson(NamedTuple):
    code: str
    choices: Choices
    own: OwnDeck | None
    packed: str
    """The teacher's own deck as it came. Packed again by another zlib, it might make another address."""

    @staticmethod
    def of(choices: Choices, own: OwnDeck | None = None) -> "Lesson":
        content = f"{' '.join(own.title.split())[:LONGEST_TITLE]}\n{own.text}".encode() if own else b""
        packed = to_letters(zlib.compress(content, 9)) if own else ""
        address = link("projector", code=write_code(choices), deck=packed)
        if len(content) > LARGEST_DECK or len(address) > LONGEST_ADDRESS:
            raise refusal("lesson.deck-too-large")
        return Lesson.at(Address.read(address))

    @staticmethod
    def at(address: Address) -> "Lesson":
        try:
            code = tidy_code(address.keys.get("code", ""))
        except BadInput:
            raise refusal("lesson.link-damaged") from None
        choices, packed = read_code(code), address.keys.get("deck", "")
        if choices.deck != OWN:
            return Lesson(code, choices, None, "")
        return Lesson(code, choices, _unpacked(packed), packed.upper())

    @staticmethod
    def found_in(text: str) -> "Lesson":
        """A typed code, or a link to any host amid other text."""
        # Mail and chat wrap a link in one of their own, which escapes it.
        if found := _LINK.search(unquote(text).replace("&amp;", "&")):
            return Lesson.at(Address.read(found[0]))
        if "/" in text or "#" in text or len(text.strip()) > 30:
            raise refusal("lesson.none-found")
        if read_code(text).deck == OWN:
            raise refusal("lesson.code-alone")
        return Lesson.at(Address("lesson", {"code": text}))

    def address(self, page: str = "lesson") -> str:
        """The same for every way of reaching the lesson."""
        return link(page, code=self.code, **({"deck": self.packed} if self.own else {}))

    def deal(self, saved_decks: SavedDecks) -> Deal:
        """A teacher's deck is never put among the saved decks, so it cannot replace one there."""
        choices = self.choices
        deck = saved_decks.lend(self.own.text) if self.own else choices.deck
        seed = {"seed": str(choices.number)} if choices.same_deal else {}
        return Deal.read({"game": choices.game, "deck": deck, **choices.settings, **seed})

    def deck_title(self, texts: Texts) -> str:
        return (self.own.title or texts("deck.own")) if self.own else texts(f"deck.{self.choices.deck}.long")


def _unpacked(packed: str) -> OwnDeck:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(from_letters(packed), LARGEST_DECK + 1).decode()
    except (ValueError, zlib.error):
        raise refusal("lesson.link-damaged") from None
    # The end of the stream holds its checksum.
    if not unpacker.eof or unpacker.unused_data:
        raise refusal("lesson.link-damaged")
    title, _, text = content.partition("\n")
    return OwnDeck(title[:LONGEST_TITLE], text)


def obstacles(deal: Deal, deck: Deck) -> dict[int, tuple[Fault, ...]]:
    """For each number of players, what stands in the way of dealing."""
    found: dict[int, tuple[Fault, ...]] = {}
    for players in deal.game.players:
        try:
            set_table(deal.game, deck, deal.settings, players, seed=0)
            found[players] = ()
        except BadInput as bad:
            found[players] = bad.faults
    return found


def settings_in_use(deal: Deal) -> list[str]:
    """The keys of the settings that make a difference at a table of some size."""
    unused = [deal.game.unused(deal.settings, players) for players in deal.game.players]
    return [setting.key for setting in deal.game.settings if not all(setting.key in keys for keys in unused)]


def settings_told(texts: Texts, deal: Deal) -> list[str]:
    return [settings_words(texts, {key: deal.settings[key]}) for key in settings_in_use(deal)]
