"""This package shows the game on a braille display that it drives itself, through BRLTTY."""
