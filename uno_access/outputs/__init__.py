"""Speech and braille: one driver to a module. Nothing here knows about UNO."""
