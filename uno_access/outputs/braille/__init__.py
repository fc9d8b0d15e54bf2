"""This package translates braille through liblouis, and shows it on a display through BRLTTY."""
