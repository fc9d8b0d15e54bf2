"""Keys in and a screen out, at a terminal or through a pipe. No sentence is worded here."""
