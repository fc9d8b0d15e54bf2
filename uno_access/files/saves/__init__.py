"""Saved matches, in one SQLite database."""
