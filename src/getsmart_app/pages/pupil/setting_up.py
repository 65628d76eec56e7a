"""The choices on the set-up screen, which the device remembers for each game."""

from contextlib import suppress

from getsmart_app.actions import Action
from getsmart_app.actions.pages import Choose
from getsmart_app.links import Address, Deal
from getsmart_app.storage.decks import NotCompiled, SavedDecks
from getsmart_app.storage.store import Store
from getsmart_core.faults import BadInput, Fault
from getsmart_core.play.match import set_table
from getsmart_core.play.record import LONGEST_NAME, Player, Record
from getsmart_core.play.registry import AnyGame


class Name(Action):
    seat: int
    name: str = ""


class Support(Action):
    seat: int


class SettingUp:
    def __init__(self, store: Store, saved_decks: SavedDecks, game: AnyGame) -> None:
        self._store, self._decks = store, saved_decks
        self._key = f"setup:{game.id}"
        self.deal = Deal.read({"game": game.id})
        # Names and support are not remembered: the next pupils at this tablet are someone else.
        self.names = [""] * game.players[-1]
        self.supported: set[int] = set()
        with suppress(BadInput):
            last = Deal.read(Address.read(store.choice(self._key) or "").keys)
            if last.game is game and not self._faults(last):
                self.deal = last
        self.choose_deck(self.deal.deck)

    def choose_deck(self, name: str) -> None:
        self.deal = self.deal._replace(deck=self._decks.present_name(name))

    def _faults(self, deal: Deal) -> tuple[Fault, ...]:
        try:
            # A deck that is not compiled yet is looked at when it is dealt.
            with suppress(NotCompiled):
                set_table(deal.game, self._decks.named(deal.deck), deal.settings, deal.players, seed=0)
        except BadInput as bad:
            return bad.faults
        return ()

    @property
    def faults(self) -> tuple[Fault, ...]:
        return self._faults(self.deal)

    @property
    def players(self) -> tuple[Player, ...]:
        seated = self.deal.seated([" ".join(name.split())[:LONGEST_NAME] for name in self.names])
        return tuple(player._replace(support=seat in self.supported) for seat, player in enumerate(seated))

    @property
    def record(self) -> Record | None:
        """The match as it would be dealt, but for its luck. None while its deck cannot be read."""
        deal = self.deal
        with suppress(BadInput, NotCompiled):
            return Record(deal.game.id, deal.settings, self.players, self._decks.named(deal.deck).text, 0)
        return None

    def act(self, action: Action) -> None:
        match action:
            case Choose(key, choice):
                self.deal = Deal.read(self.deal.keys() | {key: choice})
                self._store.choose(self._key, str(Address("play", self.deal.keys())))
            case Name(seat, name):
                self.names[seat] = name
            case Support(seat):
                self.supported ^= {seat}
