"""What a control does: a small dataclass, spelled as words into `data-do` and read back here.

The first word is the class's name and the others are its fields. The last takes the rest of the text,
so a script finishes an action that has an empty last field, as in `data-input`, by adding to it.

>>> class PutAway(Action):
...     heap: int
...     why: str = ""
>>> str(PutAway(3, "too late")), read("put-away 3 too late") == PutAway(3, "too late")
('put-away 3 too late', True)
"""

import re
from dataclasses import dataclass
from types import UnionType
from typing import Any, ClassVar, dataclass_transform, get_args, get_origin

from markupsafe import escape

NAMED_IN = "data-do"
_BY_VERB: dict[str, type["Action"]] = {}


@dataclass_transform(frozen_default=True)
class Action:
    verb: ClassVar[str]
    __dataclass_fields__: ClassVar[dict[str, Any]]
    __match_args__: ClassVar[tuple[str, ...]]

    def __init_subclass__(cls, verb: str = "") -> None:
        dataclass(frozen=True, repr=False)(cls)
        cls.verb = verb or re.sub("(?<=.)(?=[A-Z])", "-", cls.__name__).lower()
        assert cls.verb not in _BY_VERB, f"two actions are spelled {cls.verb}"
        _BY_VERB[cls.verb] = cls

    def __repr__(self) -> str:
        fields = (_spelled(getattr(self, name)) for name in self.__match_args__)
        return " ".join([self.verb, *fields]).rstrip(" ")

    def __html__(self) -> str:
        return escape(str(self))

    @property
    def attribute(self) -> str:
        """For markup that is not drawn with htpy."""
        return f' {NAMED_IN}="{self.__html__()}"'


def read(text: str) -> Action | None:
    """None for an action of a page that has never been open, which can only be a stray one."""
    verb, _, rest = text.partition(" ")
    if verb not in _BY_VERB:
        return None
    action = _BY_VERB[verb]
    kinds = [action.__dataclass_fields__[name].type for name in action.__match_args__]
    words = [*rest.split(" ", len(kinds) - 1), *[""] * len(kinds)]
    return action(*map(_value, kinds, words))


def _spelled(value: object) -> str:
    if value is None or value is False:
        return ""
    if type(value) is tuple:
        return ",".join(map(str, value))
    return "yes" if value is True else str(value)


def _value(kind: Any, word: str) -> Any:
    """A field is text, a number, an enum, a flag, a type with a `read`, a tuple of one, or one or None."""
    if isinstance(kind, UnionType):
        return _value(get_args(kind)[0], word) if word else None
    if get_origin(kind) is tuple:
        return tuple(_value(get_args(kind)[0], part) for part in word.split(",") if part)
    return getattr(kind, "read", kind)(word)
