"""A table that people come to and go from: its lobby, its host and its chat.

Requests come in and notices go out. It knows no network and has no clock.
"""
