"""A room is a table that people come to and go from, with a lobby, a host and a chat.

Requests come in and notices go out. It knows no network and has no clock.
"""
