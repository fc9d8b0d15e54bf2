"""The player's screen reader: finding it, following it, and on Windows talking to it."""
