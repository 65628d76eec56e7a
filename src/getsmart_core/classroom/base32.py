"""Bytes as letters and digits. Letter case means nothing, and a QR code packs the capitals tightly."""

from base64 import b32decode, b32encode


def to_letters(data: bytes) -> str:
    return b32encode(data).decode().rstrip("=")


def from_letters(letters: str) -> bytes:
    """Raises ValueError."""
    return b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
