"""Speech, braille, sounds and screen readers: one driver to a module. Nothing here knows UNO."""
