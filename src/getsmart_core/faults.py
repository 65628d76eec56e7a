"""What is wrong with some input, as data. `getsmart_text` puts it into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Fault:
    """`cause` names the text `fault.<cause>`, and `details` fill its placeholders."""

    cause: str
    details: Mapping[str, "str | int | Fault"] = field(default_factory=dict)

    @staticmethod
    def from_data(data: Mapping[str, Any]) -> "Fault":
        """Reads what `dataclasses.asdict` made of one."""
        details = data["details"].items()
        nested = {name: Fault.from_data(part) if isinstance(part, dict) else part for name, part in details}
        return Fault(data["cause"], nested)


class BadInput(ValueError):
    """Input that is refused, with every fault that was found in it."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults


def refusal(cause: str, **details: "str | int | Fault") -> BadInput:
    return BadInput(Fault(cause, details))
