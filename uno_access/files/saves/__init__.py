"""This package keeps saved matches in one SQLite database."""
