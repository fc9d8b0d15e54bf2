"""This package draws the view `cards`, with pictures of cards, the seats and a log."""
