"""This package speaks from a queue that a key can cut, with drivers to fall back on."""
