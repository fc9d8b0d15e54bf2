"""The command line: arguments, and wiring the rest together."""
