"""This package plays by typed lines: it reads commands, and writes what would be spoken."""
