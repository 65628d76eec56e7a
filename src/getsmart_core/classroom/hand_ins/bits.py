"""Numbers and texts as a row of bits, the highest first."""

from collections.abc import Sequence

_MOST_BITS = 64


def fixed(value: int, width: int) -> str:
    if value < 0 or value >> width:
        raise ValueError(f"{value} does not fit {width} bits")
    return f"{value:0{width}b}" if width else ""


def number(value: int, order: int = 0) -> str:
    """The exponential Golomb code, in which a number below 2 to the `order` takes `order` + 1 bits.

    >>> number(0), number(3), number(3, order=2), number(4, order=2)
    ('1', '00100', '111', '01000')
    """
    if value < 0:
        raise ValueError(f"{value} is below 0")
    digits = f"{value + (1 << order):b}"
    return "0" * (len(digits) - order - 1) + digits


def place(thing: str, among: Sequence[str]) -> str:
    return fixed(among.index(thing), (len(among) - 1).bit_length())


def word(letters: str, alphabet: str) -> str:
    return number(len(letters), 3) + "".join(place(letter, alphabet) for letter in letters)


def text(words: str) -> str:
    data = words.encode(errors="replace")
    return number(len(data), 3) + "".join(fixed(byte, 8) for byte in data)


def as_bytes(bits: str) -> bytes:
    size = -(-len(bits) // 8)
    return int(bits.ljust(8 * size, "0"), 2).to_bytes(size)


class Reader:
    """Takes back what the functions above wrote. Raises ValueError or IndexError."""

    def __init__(self, data: bytes) -> None:
        self._bits, self._at = fixed(int.from_bytes(data), 8 * len(data)), 0

    def fixed(self, width: int) -> int:
        start, self._at = self._at, self._at + width
        if self._at > len(self._bits):
            raise ValueError("the bits ran out")
        return int(self._bits[start : self._at] or "0", 2)

    def number(self, order: int = 0) -> int:
        zeros = self._bits.index("1", self._at, self._at + _MOST_BITS) - self._at
        return self.fixed(2 * zeros + order + 1) - (1 << order)

    def place(self, among: Sequence[str]) -> str:
        return among[self.fixed((len(among) - 1).bit_length())]

    def word(self, alphabet: str) -> str:
        return "".join([self.place(alphabet) for _ in range(self.number(3))])

    def text(self) -> str:
        size = self.number(3)
        return self.fixed(8 * size).to_bytes(size).decode()

    def end(self) -> None:
        rest = self._bits[self._at :]
        if len(rest) > 7 or "1" in rest:
            raise ValueError("bits are left over")
