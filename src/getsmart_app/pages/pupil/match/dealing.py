"""Dealing a new match."""

from getsmart_app.links import Deal
from getsmart_app.pages.page import Shell
from getsmart_app.pages.pupil.match.live_match import LiveMatch
from getsmart_core.play.match import Match, set_table
from getsmart_core.play.record import AFRESH, Player, Record, Start


def dealt(
    shell: Shell, deal: Deal, players: tuple[Player, ...] | None, made_from: str, start: Start = AFRESH
) -> LiveMatch:
    device, deck = shell.device, shell.decks.named(deal.deck)
    seed = device.random() if deal.seed is None else deal.seed
    table = set_table(deal.game, deck, deal.settings, deal.players, seed)
    players = players or deal.seated()
    if deal.game.remembers and players[0].name and start == AFRESH:
        # Imported here so that the page can start without it.
        from getsmart_app.pages.pupil.match.history import start_for

        start = start_for(shell.matches, deck, players[0].name)
    record = Record(deal.game.id, table.settings, players, deck.text, seed, start=start)
    live = LiveMatch(
        device, shell.matches, Match(record, deck), f"{device.date():x}-{device.random():x}", made_from
    )
    live.save()
    return live
