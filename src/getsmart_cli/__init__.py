"""The `getsmart` command."""
