"""Whom the name or number in a hand-in stands for, and changes to the list that keep that true."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from getsmart_core.classroom.classes import NOBODY, Member, SchoolClass
from getsmart_core.classroom.term.gists import Signature
from getsmart_core.classroom.term.pasted_names import Listed

_NUMBER = re.compile("(?:nr|no|nummer|elev)?0*([0-9]+)")
_ACCENTS = re.compile("[\u0300-\u0309\u030b-\u036f]")
# What `told_apart` adds to namesakes at one table. It says nothing of which is which.
_SEAT = re.compile(r"(?<=\S) \([1-4]\)$")
ONCE = "@"
"""Begins an answer that holds for one pupil in one hand-in."""


@lru_cache(maxsize=4096)
def _words(name: str) -> tuple[str, ...]:
    """Accents go, but the ring stays, since å is a letter of its own."""
    plain = _ACCENTS.sub("", unicodedata.normalize("NFKD", name.casefold()))
    return tuple(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain)))


@lru_cache(maxsize=4096)
def spelling(label: str) -> str:
    """The same whatever the case, spacing and accents.

    >>> spelling(" Anne-Líse  "), spelling("Nr. 07")
    ('annelise', '7')
    """
    joined = "".join(_words(label)) or "".join(label.replace(ONCE, "").split())
    return number[1] if (number := _NUMBER.fullmatch(joined)) else joined


def _as_typed(label: str) -> str:
    return spelling(_SEAT.sub("", label))


class Signed(NamedTuple):
    """One pupil in one hand-in."""

    table: int
    seat: int
    label: str

    @property
    def once(self) -> str:
        return f"{ONCE}{self.table}:{self.seat}:{spelling(self.label)}"


class Roll:
    def __init__(self, school_class: SchoolClass) -> None:
        self.school_class = school_class
        self._candidates: dict[str, list[str]] = {}
        self._placed = any(asked.startswith(ONCE) for asked in school_class.answers)

    def candidates(self, label: str) -> list[str]:
        """The ids of those whom the label fits: wholly, or failing that as a first name does."""
        if label not in self._candidates:
            pupils, typed, words = self.school_class.pupils, _as_typed(label), _words(_SEAT.sub("", label))
            self._candidates[label] = (
                [id for id, number, name in pupils if typed and typed in (str(number), spelling(name))]
                or [id for id, _, name in pupils if words and sorted(words) == sorted(_words(name))]
                or [id for id, _, name in pupils if _is_short_for(words, _words(name))]
            )
        return self._candidates[label]

    def find(self, label: str) -> str | None:
        """A member's id or `NOBODY`, and None where the teacher must be asked."""
        if not (typed := spelling(label)):
            return NOBODY
        if typed in self.school_class.answers:
            return self.school_class.answers[typed]
        return found[0] if len(found := self.candidates(label)) == 1 else None

    def find_all(self, pupils: Sequence[Signature]) -> list[str | None]:
        """For one lesson."""
        twice, answers = self.used_twice(pupils), self.school_class.answers
        found = [None if twice and spelling(each[2]) in twice else self.find(each[2]) for each in pupils]
        if self._placed:
            once = (Signed(*each[:3]).once for each in pupils)
            return [answers.get(key, usual) for key, usual in zip(once, found, strict=True)]
        return found

    def is_shared(self, label: str) -> bool:
        """Whether it fits several on the list, or was typed by two at one table."""
        return len(self.candidates(label)) > 1 or (label.endswith(")") and bool(_SEAT.search(label)))

    def used_twice(self, pupils: Sequence[Signature]) -> set[str]:
        """The shared names for which no lasting answer can do in this lesson.

        Two have used the name, or the pupil whom it usually means has handed in under another.
        """
        labels = [each[2] for each in pupils]
        shared = [label for label in labels if self.is_shared(label)]
        if not shared:
            return set()
        uses, found = Counter(map(_as_typed, shared)), Counter(map(self.find, labels))
        return {
            spelling(label)
            for label in shared
            if uses[_as_typed(label)] > 1 or ((id := self.find(label)) and id != NOBODY and found[id] > 1)
        }

    def likeliest(self, label: str) -> list[str]:
        """A few whom a misspelt or ambiguous name may stand for."""
        # It is slow to import, and only a question needs it.
        from difflib import SequenceMatcher

        def likeness(member: Member) -> float:
            words = _words(member.name)
            pairs = [(spelling(label), each) for each in ("".join(words), *words)]
            pairs += zip(_words(label)[:1], words, strict=False)
            return max(SequenceMatcher(None, *pair).ratio() for pair in pairs)

        ranked = sorted((-likeness(each), each.number, each.id) for each in self.school_class.pupils)
        near = (id for unlike, _, id in ranked[:3] if -unlike >= max(0.6, -ranked[0][0] - 0.15))
        return self.candidates(label) or [*near]


def _is_short_for(typed: Sequence[str], name: Sequence[str]) -> bool:
    """Such as "Ida", "Ida B" and "Ida Berg" for Ida Marie Berg."""
    if not typed or not name:
        return False
    if any("".join(typed) == "".join(name[:count]) for count in range(1, len(name))):
        return True
    later = iter(name[1:])
    return typed[0] == name[0] and all(any(word.startswith(each) for word in later) for each in typed[1:])


def answered(school_class: SchoolClass, asked: str, member: str | None) -> SchoolClass:
    """`asked` is a spelling, or a `Signed.once`. With None, the answer is taken back."""
    answers = {key: id for key, id in school_class.answers.items() if key != asked}
    return replace(school_class, answers=answers if member is None else {**answers, asked: member})


def _spelled_out(school_class: SchoolClass, listed: Sequence[Listed]) -> SchoolClass:
    """A class of first names or numbers alone, which is now pasted whole, gets no second set of pupils."""
    pupils, names = school_class.pupils, [each.name for each in listed]
    if not any(each.name for each in pupils):
        in_order = len(pupils) == len(listed) > 1 and not any(each.number for each in listed)
        found = dict(zip((each.id for each in pupils), names, strict=True)) if in_order else {}
    else:
        anew = Roll(SchoolClass("", "", tuple(Member(name, 0, name) for name in names)))
        fitting = {each.id: anew.candidates(each.name) for each in pupils}
        uses = Counter(name for its in fitting.values() for name in its)
        found = {id: its[0] for id, its in fitting.items() if len(its) == 1 == uses[its[0]]}
        # One "Ida Dahl" is a newcomer, and not the Ida who is there.
        found = found if len(found) > max(1, len(pupils) // 2) else {}
    longer = {each.id for each in pupils if len(found.get(each.id, "")) > len(each.name)}
    return replace(
        school_class,
        pupils=tuple(each._replace(name=found[each.id]) if each.id in longer else each for each in pupils),
    )


def with_listed(school_class: SchoolClass, listed: Sequence[Listed], ids: Iterator[str]) -> SchoolClass:
    """Those who are on the list already are passed over, so a longer list can be pasted over a shorter."""
    school_class = _spelled_out(school_class, listed)
    pupils = {each.id: each for each in school_class.pupils}
    there = Counter(frozenset(_words(each.name)) for each in school_class.pupils)
    answers = dict(school_class.answers)
    for number, name in listed:
        holder = next((each for each in pupils.values() if number and each.number == number), None)
        if name and there[words := frozenset(_words(name))]:
            there[words] -= 1
        elif holder and not (name and holder.name):
            pupils[holder.id] = holder._replace(name=name or holder.name)
        else:
            new = Member(next(ids), number, name)
            pupils[new.id] = new
            if answers.get(typed := spelling(name or str(number))) == NOBODY:
                del answers[typed]
    return replace(school_class, answers=answers).with_pupils(pupils.values())


def with_name(school_class: SchoolClass, member: Member, name: str, labels: Iterable[str]) -> SchoolClass:
    """`labels` are those in the class's hand-ins. What was handed in under the old name stays theirs."""
    pupils = (member._replace(name=name) if each.id == member.id else each for each in school_class.pupils)
    return _following(school_class, school_class.with_pupils(pupils), labels, member.id, member.id)


def merged(school_class: SchoolClass, gone: Member, kept: Member, labels: Iterable[str]) -> SchoolClass:
    """Two on the list were one pupil."""
    answers = {asked: kept.id if id == gone.id else id for asked, id in school_class.answers.items()}
    after = replace(school_class, answers=answers).with_pupils(
        each for each in school_class.pupils if each.id != gone.id
    )
    return _following(school_class, after, [*labels, gone.name], gone.id, kept.id)


def _following(
    before: SchoolClass, after: SchoolClass, labels: Iterable[str], was: str, now: str
) -> SchoolClass:
    earlier, later = Roll(before), Roll(after)
    strayed = (label for label in labels if earlier.find(label) == was and later.find(label) != now)
    return replace(after, answers={**after.answers, **dict.fromkeys(map(spelling, strayed), now)})


def united(
    kept: SchoolClass, gone: SchoolClass, whose: Mapping[Signed, str | None], ids: Iterator[str]
) -> SchoolClass:
    """Two classes were one. `whose` is for the hand-ins of `gone`, which stay their pupils' own."""
    listed = [Listed(number, name) for _, number, name in gone.pupils]
    both = with_listed(kept, listed, ids)
    roll, same = Roll(both), {NOBODY: NOBODY}
    for id, number, name in gone.pupils:
        # Namesakes are paired in the order of the lists.
        fitting = roll.candidates(name or str(number))
        if found := next((each for each in fitting if each not in same.values()), None):
            same[id] = found
    brought = {asked: same[id] for asked, id in gone.answers.items() if id in same and not asked.isdecimal()}
    roll = Roll(both := replace(both, answers={**brought, **both.answers}))
    strayed = {
        signed.once: same[id]
        for signed, id in whose.items()
        if id and id in same and roll.find(signed.label) != same[id]
    }
    return replace(both, answers={**both.answers, **strayed})
