"""Speech: a queue that a key can cut, over drivers that fall back to one another."""
