"""This package runs a match. It decides who is told what, and when the next move may come."""
