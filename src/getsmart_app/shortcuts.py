"""Whether a letter, a digit or a sign acts wherever the focus is. Dictation sets them off by accident."""

from getsmart_app.device import PREFIX, Device

_KEY = f"{PREFIX}shortcuts"


def are_on(device: Device) -> bool:
    return device.read(_KEY) != "off"


def switch(device: Device, choice: str) -> None:
    device.write(_KEY, choice)
