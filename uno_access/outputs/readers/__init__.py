"""This package finds and follows the player's screen reader, and on Windows talks to it."""
