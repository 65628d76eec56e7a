"""Every slip has a number, which stands for it in a hand-in and so never changes."""

SLIP_AT: dict[int, str] = {}


def numbered(number: int, slip: str) -> str:
    """Gives a slip its number, where the slip is defined."""
    if SLIP_AT.setdefault(number, slip) != slip:
        raise ValueError(f"{slip} cannot be slip {number}, which is {SLIP_AT[number]}")
    return slip
