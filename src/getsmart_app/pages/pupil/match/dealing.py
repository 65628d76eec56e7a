"""Dealing a new match."""

from getsmart_app.links import Deal
from getsmart_app.pages.page import Shell
from getsmart_app.pages.pupil.match.live_match import LiveMatch
from getsmart_core.play.match import Match, set_table
from getsmart_core.play.record import Player, Record


def dealt(shell: Shell, deal: Deal, players: tuple[Player, ...] | None, made_from: str) -> LiveMatch:
    device, deck = shell.device, shell.decks.named(deal.deck)
    seed = device.random() if deal.seed is None else deal.seed
    table = set_table(deal.game, deck, deal.settings, deal.players, seed)
    record = Record(deal.game.id, table.settings, players or deal.seated(), deck.text, seed)
    live = LiveMatch(
        device, shell.matches, Match(record, deck), f"{device.date():x}-{device.random():x}", made_from
    )
    live.save()
    return live
