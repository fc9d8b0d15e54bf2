"""This package reads keys and draws the game at a terminal, or plays it through a pipe."""
