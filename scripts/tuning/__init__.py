"""Learning the `hard` bot's weights from play. scripts/tune.py runs it."""
