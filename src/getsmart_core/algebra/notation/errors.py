"""What the algebra raises."""

from getsmart_core.faults import BadInput, Fault


class NotationError(BadInput):
    """A text that cannot be a card.

    `place` counts characters from 1. Where people read the text in two ways, `readings` has the whole text
    written out in each of them.
    """

    def __init__(
        self, cause: str, text: str, place: int, readings: tuple[str, ...] = (), **details: str | int
    ) -> None:
        self.cause = f"notation.{cause}"
        self.text = text
        self.place = place
        self.readings = readings
        self.details = details | dict(zip(("first", "second"), readings, strict=False))
        super().__init__(Fault(self.cause, {"text": text, "place": place, **self.details}))

    def __str__(self) -> str:
        details = "".join(f", {name}: {detail}" for name, detail in self.details.items())
        return f"{self.cause} at character {self.place} of {self.text!r}{details}"


class NotRational(ArithmeticError):
    """A value was asked for that no fraction equals, such as √8."""
