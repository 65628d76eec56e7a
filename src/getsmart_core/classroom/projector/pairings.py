"""Who meets whom. All play all, so no round can need a rematch, however many are played."""

from typing import NamedTuple

Pair = tuple[int, int]


class Round(NamedTuple):
    pairs: tuple[Pair, ...]
    bye: int | None


def most_rounds(teams: int) -> int:
    return teams - 1 + teams % 2


def pairings(teams: int, number: int) -> Round:
    """Teams and rounds count from 0. The teams stand in a ring, which is folded at a new team each round.

    The one at the fold sits out, or with an even number meets the last team, which stands outside the ring.

    >>> pairings(5, 0), pairings(4, 1)
    (Round(pairs=((0, 3), (1, 2)), bye=4), Round(pairs=((0, 2), (1, 3)), bye=None))
    """
    ring = most_rounds(teams)
    fold = ring - 1 - number
    pairs = [((fold - away) % ring, (fold + away) % ring) for away in range(1, ring // 2 + 1)]
    if ring < teams:
        pairs.append((fold, ring))
    return Round(tuple(sorted((min(pair), max(pair)) for pair in pairs)), fold if ring == teams else None)
