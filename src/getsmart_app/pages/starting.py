"""What the set-up and the hand-out page start with. A link, a code or a record never comes this way."""

from collections.abc import Mapping
from contextlib import suppress

from getsmart_app.links import Deal
from getsmart_app.pages.page import Shell
from getsmart_app.storage.decks import NotCompiled
from getsmart_core.faults import BadInput
from getsmart_core.play.match import obstacles_to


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
