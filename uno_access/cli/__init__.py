"""This package reads the command line, and wires the other packages together."""
