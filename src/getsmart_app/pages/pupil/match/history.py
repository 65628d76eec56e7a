"""P5, P6: what this device knows of a pupil when their practice is dealt."""

from itertools import islice

from getsmart_app.storage.matches import SavedMatches
from getsmart_app.storage.saved_match import SavedMatch
from getsmart_core.cards.card import Deck
from getsmart_core.play.record import Start
from getsmart_core.progress.knowledge import Sitting, known_from, most_missed, start_from
from getsmart_core.progress.summary import summarise

# Older matches say little of what a pupil can do now, and each one takes time to read.
MATCHES_READ = 8


def sittings(matches: SavedMatches, deck: Deck, name: str) -> dict[str, Sitting]:
    """By match. Where two at a table had the name, nobody knows which this pupil was."""
    found = {}
    for saved in islice(matches.finished_by(name, deck.text), MATCHES_READ) if name else ():
        players = enumerate(saved.record.players)
        seats = [seat for seat, player in players if player.name.casefold() == name.casefold()]
        if len(seats) == 1:
            found[saved.id] = Sitting.of(saved.date, deck, saved.answers, seats[0])
    return found


def start_for(matches: SavedMatches, deck: Deck, name: str) -> Start:
    return start_from(known_from(sittings(matches, deck, name).values()))


def start_after(matches: SavedMatches, deck: Deck, saved: SavedMatch, seat: int) -> Start:
    """With the cards that this seat missed. That match counts whether or not the pupil gave a name."""
    summary = summarise(deck, saved.answers, seat)
    before = sittings(matches, deck, saved.record.players[seat].name)
    known = known_from((before | {saved.id: Sitting(saved.date, summary.levels)}).values())
    return start_from(known, most_missed(summary))
