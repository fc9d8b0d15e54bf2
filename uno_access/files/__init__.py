"""Rules, position and settings files, as people really save them."""
