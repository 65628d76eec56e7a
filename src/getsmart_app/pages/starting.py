"""What the set-up and the hand-out page start with. A link, a code or a record never comes this way."""

from collections.abc import Mapping
from contextlib import suppress

from getsmart_app.links import Address, Deal
from getsmart_app.pages.page import Shell
from getsmart_app.storage.decks import NotCompiled
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.faults import BadInput
from getsmart_core.play.match import accuracy, obstacles_to
from getsmart_core.play.registry import find_game
from getsmart_core.play.settings import DICE, LEVEL


def starting_deal(shell: Shell, keys: Mapping[str, str], *, handing_out: bool = False) -> Deal:
    """The deal of these keys, with the menu's choices for the settings that they leave out."""
    game = Deal.read(keys).game
    usual = {
        each.key: (handing_out and each.handed_out) or each.menu or each.default for each in game.settings
    }
    deal = Deal.read({**usual, **keys})
    if shell.matches.has_finished(game.id):
        return deal
    gentle = Deal.read({**usual, **{each.key: each.gentle for each in game.settings if each.gentle}, **keys})
    return gentle if _seats_as_many(shell, gentle, deal) else deal


def with_choice(keys: Mapping[str, str], key: str, choice: str) -> dict[str, str]:
    """A topic belongs to its deck, and goes with it."""
    deal = Deal.read(keys)
    gone = [
        each.key for each in deal.game.settings if each.topics_in and key == "deck" and choice != deal.deck
    ]
    return {each: value for each, value in keys.items() if each not in gone} | {key: choice}


def remembered_keys(shell: Shell, game: str) -> Mapping[str, str]:
    """What was last chosen in this game's set-up."""
    return Address.read(shell.store.choice(f"setup:{game}") or "").keys


def remember(shell: Shell, keys: Mapping[str, str]) -> None:
    shell.store.choose(f"setup:{Deal.read(keys).game.id}", str(Address("play", keys)))


def step_up(shell: Shell, saved: SavedMatch) -> dict[str, str]:
    """A7: the settings that change on the way from a gentle game to the usual one, if this one went well."""
    record, game = saved.record, find_game(saved.record.game)
    usual, level = {each.key: each.default for each in game.settings}, record.settings[LEVEL.key]
    people = [accuracy(saved.answers, seat) for seat, each in enumerate(record.players) if not each.computer]
    went_well = people and record.moves and all(3 * right >= 2 * asked for right, asked in people)
    # A link's level is a teacher's choice, and a game that remembers finds the level by itself.
    if saved.link or game.remembers or not went_well or not level.isdigit() or level >= usual[LEVEL.key]:
        return {}
    with suppress(BadInput, NotCompiled):
        deck, seats = shell.decks.compiled(record.deck), len(record.players)
        for higher in sorted({card.level for card in deck.cards if card.level > int(level)}):
            changes = {LEVEL.key: str(higher)}
            if record.settings.get(DICE.key) == DICE.gentle:
                changes[DICE.key] = usual[DICE.key]
            if not obstacles_to(game, deck, {**record.settings, **changes}, seats):
                return changes
    return {}


def take_step_up(shell: Shell, saved: SavedMatch) -> dict[str, str]:
    """The set-up follows, if it stands at the level that was played."""
    changes, last = step_up(shell, saved), remembered_keys(shell, saved.record.game)
    if last.get(LEVEL.key) == saved.record.settings[LEVEL.key]:
        remember(shell, {**last, **changes})
    return changes


def _seats_as_many(shell: Shell, gentle: Deal, usual: Deal) -> bool:
    """A7: a deck with too few easy cards has no gentle game."""
    with suppress(BadInput, NotCompiled):
        game, deck = usual.game, shell.decks.named(usual.deck)
        return all(
            not obstacles_to(game, deck, gentle.settings, count)
            or obstacles_to(game, deck, usual.settings, count)
            for count in game.players
        )
    return False
