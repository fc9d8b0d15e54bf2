"""Keys in and a screen out: at a terminal, on a braille display or through a pipe.

No sentence of the game is worded here, only notices about its own routes.
"""
