"""Function war is played as war is: by answering whatever the card asks."""

from getsmart_core.games.war.bot import plan

__all__ = ["plan"]
