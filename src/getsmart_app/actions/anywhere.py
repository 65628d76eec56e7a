"""The actions that the shell carries out, whichever page is open."""

from getsmart_app.actions import Action


class Go(Action):
    address: str


class Reopen(Action):
    pass


class Language(Action):
    language: str


class Seating(Action):
    seating: str


class Shortcuts(Action):
    choice: str


class StayInFrame(Action):
    pass


class Fold(Action):
    """Unfolds a part of the page, or folds it away again."""

    part: str


class Agree(Action):
    pass


class Decline(Action):
    pass
