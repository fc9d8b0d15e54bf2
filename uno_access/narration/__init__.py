"""This package puts events, views and cards into words, and reads typed words as cards."""
