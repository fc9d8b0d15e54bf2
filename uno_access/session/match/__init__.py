"""This package is one player's side of a match: their cards, their keys and their news."""
