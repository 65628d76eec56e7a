"""What the three wars' tables share."""
