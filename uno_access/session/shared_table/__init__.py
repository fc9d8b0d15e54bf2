"""This package seats a session at a table that is served, from this computer or another."""
