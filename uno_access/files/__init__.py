"""This package reads and writes rules, positions, settings and saves."""
