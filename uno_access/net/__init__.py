"""Rooms across a network: the server, the way to it, and finding it. It holds no rule."""
