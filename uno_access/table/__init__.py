"""The one authority over a match: who is told what, and when the next move may come."""
