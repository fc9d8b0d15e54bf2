"""`learn` gives short lessons, each a set position that is played at a real table."""
