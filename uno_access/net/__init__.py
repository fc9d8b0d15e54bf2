"""This package serves rooms over a network, connects to them and finds them. It holds no rule."""
