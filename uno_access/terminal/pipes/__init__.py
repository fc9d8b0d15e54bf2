"""Typed play: one command a line in, and what would be spoken out."""
