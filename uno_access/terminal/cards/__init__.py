"""The view `cards`: drawn cards, the seats and a log."""
