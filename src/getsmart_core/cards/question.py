"""What a card asks."""

from typing import NamedTuple


class Throw(NamedTuple):
    """A2: the red die is x and the white is y."""

    x: int
    y: int = 0
