"""P6: "Øv på disse" deals a practice match that begins with the cards that one player missed."""

from getsmart_app.links import Address, Deal, whole_number
from getsmart_app.pages.page import Page, Shell
from getsmart_app.pages.pupil.match.dealing import dealt
from getsmart_app.pages.pupil.match.history import start_after
from getsmart_app.pages.pupil.match.playing import Playing
from getsmart_app.pages.pupil.setup import SetUp
from getsmart_core.faults import refusal
from getsmart_core.games.practice.rules import GAME, GOAL
from getsmart_core.play.record import Player
from getsmart_core.play.registry import find_game
from getsmart_core.play.settings import DICE, LEVEL


def practise_missed(shell: Shell) -> Page:
    """An address whose match is gone, or is on another device, leads to the set-up of practice."""
    keys = shell.address.keys
    language = {key: value for key, value in keys.items() if key == "lang"}
    if shell.matches.text(keys.get("id", "")) is None:
        shell.readdress(Address("setup", {"game": GAME.id, **language}))
        return SetUp(shell)
    saved, seat = shell.matches.load(keys["id"]), whole_number("seat", keys.get("seat", "0"))
    record = saved.record
    if seat >= len(record.players):
        raise refusal("unknown-page")
    start = start_after(shell.matches, shell.decks.compiled(record.deck), saved, seat)
    # A teacher's limits stand, but a gentle first game's would keep the level from following the pupil.
    gentle = {} if saved.link else {each.key: each.gentle for each in find_game(record.game).settings}
    kept = {
        key: choice
        for key, choice in record.settings.items()
        if key in (LEVEL.key, DICE.key) and choice != gentle.get(key)
    }
    deal = Deal(GAME, shell.decks.name_of(record.deck), 1, {GOAL.key: "10", **kept})
    pupil = Player(record.players[seat].name, support=record.players[seat].support)
    table = Playing(shell, dealt(shell, deal, (pupil,), "", start))
    # So that a reload goes on with this match, and Back leads to the summary.
    shell.readdress(Address("match", {"id": table.live.id, **language}))
    return table
