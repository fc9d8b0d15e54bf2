"""This package learns the `hard` bot's weights from play. scripts/tune.py runs it."""
