"""What the editor's controls do."""

from enum import StrEnum

from getsmart_app.actions import Action


class Title(Action):
    text: str = ""


class Cell(Action):
    column: str
    key: str
    """Its row's."""
    text: str = ""


class Reading(Action):
    """One of the things that a doubtful row may mean."""

    key: str
    text: str


class Undo(Action):
    pass


class Redo(Action):
    pass


class Where(StrEnum):
    HERE = "here"
    APART = "apart"
    NOWHERE = "nowhere"


class Place(Action):
    """The cards of the file that has been opened."""

    where: Where


class Check(Action):
    pass


class Keep(Action):
    pass
